"""From a file's bytes to its values: encodings, YAML's corners, and the spelling of numbers."""

import json
import os
import subprocess
import sys
import threading
import time

import pytest
from ruamel.yaml import YAML

from pairsmith import load_curve
from pairsmith.compile import build_library
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.document import parse_document
from pairsmith.spec.options import BuildOptions
from pairsmith.spec.parser import integer_value, parse
from pairsmith.spec.place import Problems
from pairsmith.spec.spelling import ExpressionError
from support import curve

TOY = "curves:\n  toy:\n    family: bls12\n    seed: 4\n"
LICENSED = TOY + "builds:\n  b:\n    curve: toy\n    license: Łódź\n"
posix = pytest.mark.skipif(os.name != "posix", reason="this system has no named pipes or devices")


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def values(text):
    problems = Problems()
    root = parse_document(text, "mine.yaml", problems)
    problems.check()
    return root.plain()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_encodings_and_line_endings_agree(saved, encoding, ending):
    path = saved(LICENSED.replace("\n", ending).encode(encoding))
    assert Catalogue.open(path).builds["b"]["license"] == "Łódź"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Łódź", "cp1250"), ("Müller", "cp1252"), ("Москва", "cp1251"), ("東京", "shift_jis")],
)
def test_code_pages_are_not_guessed(saved, text, encoding):
    with pytest.raises(InputError, match=r"(?s)mine.yaml:8:1[45]: .*Save it as UTF-8"):
        Catalogue.open(saved(LICENSED.replace("Łódź", text).encode(encoding)))


@pytest.mark.parametrize(
    "text",
    [
        'note: "a\tb"\n',
        "note: 'a\tb\N{NO-BREAK SPACE}c'\n",
        "note: |\n  a\tb\n  \tc\n",
        "note: >\n  a\N{NO-BREAK SPACE}b\n  c\n",
        "a: &a {x: p, y: q}\nb: &b {x: r, z: s}\nc: {<<: [*a, *b], y: t}\n",
        "a: &a {x: p}\nc:\n  <<: [*a]\n",
        "%YAML 1.2\n---\nnote: !!str null\n...\n",
    ],
)
def test_values_are_those_of_a_yaml_loader(text):
    assert values(text) == YAML(typ="safe", pure=True).load(text)


def test_tabs_may_lay_a_file_out():
    assert values('a:\n\tb:\t"c\td"\t# note\n\te: f\tg\n') == {"a": {"b": "c\td", "e": "f\tg"}}


def test_json_escapes_give_the_character():
    content = {"note": "(c) \U00020bb7\u7530"}
    assert values(json.dumps(content)) == content


def test_a_leading_zero_is_decimal_without_a_directive(saved):
    assert Catalogue.open(saved(TOY + "    b: 040\n")).describe("toy").curve["b"] == (40, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("%YAML 1.3\n---\na: b\n", "1:1: .*version of YAML"),
        ("%YAML 2.0\n---\na: b\n", "1:1: .*version of YAML"),
        ("%YAML 1.1\n---\nb: 040\n", "3:4: .*octal"),
        ("a: {<<: 3}\n", "1:9: .*takes a mapping"),
        ("a: !include other.yaml\n", "1:4: .*tag"),
        ('a: "\\ud842"\n', "1:4: .*surrogate"),
        ('a: "\\U99999999"\n', "1:.*out of range"),
        ("a: b\nc: d\0\n", "2:5: .*U\\+0000"),
        ("a: *b\n", "1:4: .*alias"),
    ],
)
def test_yaml_that_cannot_be_read_as_meant_is_refused(text, message):
    with pytest.raises(InputError, match=f"mine.yaml:{message}"):
        values(text)


@pytest.mark.parametrize(
    "text",
    ["2₆₃", "1$2", "2_{63}", "2{63}", "2①", "1½", "2⁶ ³", "2^6³^2", "1\\right2", "$1$$2$", "٤"],
)
def test_no_spelling_is_read_as_another_number(text):
    with pytest.raises(ExpressionError):
        integer_value(parse(text, {}))


@pytest.mark.parametrize(
    "text", ["$2^{6} + 1$", "$2^6$ + 1", "\\left(2^6\\right) + 1", "\uff16\uff15", "0o101"]
)
def test_spellings_with_one_meaning_are_read(text):
    assert integer_value(parse(text, {})) == 65


PLUTO = "curves:\n  c:\n    family: bn\n    seed: -0x4000000000001000008780000000\n    b: 57\n"


@pytest.mark.parametrize("constant", ["57/(u + 3)", "57*(u + 3)^-1", "57*(3 - u)/14"])
def test_a_tower_step_may_divide_by_an_element(saved, constant):
    found = load_curve("c", saved(PLUTO + f"    tower: [u^2 + 5, v^3 - {constant}, w^2 - v]\n"))
    fp2, fp6 = found.fpk.subfields[1:3]
    assert fp6.generator**3 * (fp6(fp2.generator) + 3) == fp6(57)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("v^3 - 57/(v + 3)", "divides by its own variable"),
        ("v^3 - 57/(u^2 + 5)", "denominator is 0"),
        ("v^3 - 57/(u + 3) u", "where this divisor ends"),
    ],
)
def test_divisions_that_make_no_step(saved, step, message):
    with pytest.raises(InputError, match=f"mine.yaml:6:.*{message}"):
        load_curve("c", saved(PLUTO + f"    tower: [u^2 + 5, {step}, w^2 - v]\n"))


def test_a_licence_stays_text_in_each_file(tmp_path):
    kept = "Łódź\t\U00020bb7\N{IDEOGRAPHIC SPACE}a\N{ZERO WIDTH NON-JOINER}b\N{NO-BREAK SPACE}c"
    notice = f"{kept}\n*/ #error /*\n$(error no)\\\t\N{NO-BREAK SPACE}\n\x1b[2J\u202e"
    options = BuildOptions(field="builtin", features=("g1",), license=notice)
    files = build_library(curve("bn:-41"), options).files
    for name in ("Makefile", "CMakeLists.txt", "include/toy.h"):
        assert kept in files[name].splitlines()[0]
        assert not {"\x1b", "\u202e"} & set(files[name])
    assert files["Makefile"].splitlines()[2] == "# $(error no)"
    assert "#error" not in files["include/toy.h"].partition("*/")[2].partition("#ifndef")[0]


@posix
def test_a_pipe_is_read_to_its_end(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")

    def write():
        with pipe.open("w") as file:
            for piece in (TOY[:20], TOY[20:]):
                file.write(piece)
                file.flush()
                time.sleep(0.1)

    threading.Thread(target=write, daemon=True).start()
    assert Catalogue.open(pipe).describe("toy").curve["seed"] == 4


def _run(*arguments, **options):
    program = "from pairsmith.cli.main import main; main()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=30, **options)


@posix
def test_what_is_no_curve_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for path in (tmp_path, *(tmp_path / n for n in ("pipe", "loop", "n" * 300)), "/dev/zero"):
        result = _run("list", "--curves", path)
        assert result.returncode == 2
        assert result.stderr.startswith(f"{path}: error: ")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
def test_a_full_disk_gets_a_message():
    with open("/dev/full", "w") as full:
        result = _run("schema", stdout=full)
    assert (result.returncode, result.stderr) == (3, "error: No space left on device\n")


@posix
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = _run("schema", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


def _sum(term):
    return "+".join([term] * (19_000 // (len(term) + 1)))


SENSOR = "curves:\n  c:\n    family: bls12\n    seed: -0xd201000000010000\n"
_ISOGENY = "".join(
    f", {key}: [{', '.join(['3^200 + u'] * terms)}]"
    for key, terms in (("x_num", 200), ("x_den", 199), ("y_num", 200), ("y_den", 200))
)
_NESTED = "".join(f"a{i + 1}: &a{i + 1} {'[' * 38}*a{i}{']' * 38}\n" for i in range(20))
EXTREMES = {
    "long aliases": (f"a: &a {_sum('1')}\nb: [{'*a, ' * 100}]", "150000 words and signs"),
    "deep aliases": (f"a0: &a0 x\n{_NESTED}{SENSOR}    tower: *a20\n", "nested over 40"),
    "lines": ("\n" * 1_000_000, "50000 lines"),
    "words": ("note: " + "a " * 500_000, "150000 words"),
    "version": ("%YAML 1." + "1" * 1_000_000 + "\n---\n", "version of YAML"),
    "tower": (f"{SENSOR}    tower: {_sum('(u+3)^12')}\n", "limit of length"),
    "vector": (f"{SENSOR}    short_vectors:\n      glv: {_sum('(x+2^20)^250')}", "limit of length"),
    "final_exp": (f"{SENSOR}    final_exp: {_sum('p^300')}\n", "limit of length"),
    "isogeny": (
        f"{SENSOR}    hash: {{g2: {{isogeny: {{a: 1, b: 1{_ISOGENY}}}}}}}",
        "does not lead",
    ),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_extreme_files_are_refused_quickly(saved, name):
    text, message = EXTREMES[name]
    start = time.process_time()
    with pytest.raises(InputError, match=message):
        load_curve("c", saved(text))
    assert time.process_time() - start < 5
