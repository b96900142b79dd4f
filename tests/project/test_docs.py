"""The manual's pages on curves and review: their files load, and their commands run.

A yaml block that starts with a file's name becomes that file. sh and python blocks are run.
"""

import re
import shlex
import subprocess
import sys

import click
import pytest

from pairsmith.cli.main import cli
from pairsmith.curve.load import derive_curve, load_curve
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.curve_file import BUILD, CURVE, FAMILY, VECTORS
from support import ROOT

QUICK = ("curve-file", "python-api", "catalogue")
SLOW = ("new-seed", "new-family", "review")


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def save(text, folder):
    path = folder / text.split()[1]
    path.write_text(text, encoding="utf-8")
    return path


def catalogue_row(name):
    curve = load_curve(name)
    twist = f"{curve.twist.degree} {curve.twist.type}" if curve.twist.type else "none"
    power = curve.pairing_power if curve.pairing_power < 1000 else "large"
    sizes = curve.p.bit_length(), curve.r.bit_length()
    cells = f"`{name}`", curve.family.name, curve.k, *sizes, twist, power, curve.security_bits
    return f"| {' | '.join(map(str, cells))} |"


def parse(line):
    """Everything short of running the command: its options, their values and its arguments."""
    context = click.Context(cli)
    name, command, arguments = cli.resolve_command(context, shlex.split(line, comments=True))
    command.make_context(name, arguments, context)


def test_every_command_of_the_manual_parses():
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    text = "".join(path.read_text(encoding="utf-8") for path in pages)
    scripts = "".join(re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    lines = re.findall(r"^pairsmith ([^>|\n]*)", scripts.replace("\\\n", ""), re.MULTILINE)
    assert len(lines) > 30
    for line in lines:
        parse(line)


@pytest.mark.parametrize(
    "line", ["generate sensor --no-such-option", "generate sensor --out", "verify a b", "prove a"]
)
def test_a_wrong_command_would_be_noticed(line):
    with pytest.raises(click.UsageError):
        parse(line)


def test_files_load(tmp_path):
    files = [
        text for name in (*QUICK, *SLOW) for language, text in blocks(name) if language == "yaml"
    ]
    assert len(files) > 5
    for text in files:
        catalogue = Catalogue.open(save(text, tmp_path))
        for curve in catalogue.own.curves:
            derive_curve(catalogue.describe(curve))


@pytest.mark.parametrize(
    "name", [*QUICK, *(pytest.param(name, marks=pytest.mark.exhaustive) for name in SLOW)]
)
def test_commands_run(name, tmp_path):
    assert any(language in ("sh", "python") for language, _ in blocks(name))
    main = shlex.join([sys.executable, "-c", "from pairsmith.cli.main import main; main()"])
    for language, text in blocks(name):
        if language == "yaml":
            save(text, tmp_path)
        elif language == "sh":
            script = f'pairsmith() {{ {main} "$@"; }}\n{text}'
            subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
        elif language == "python":
            subprocess.run([sys.executable, "-c", text], cwd=tmp_path, check=True)


def test_every_key_and_limit_is_documented():
    text = page("curve-file")
    for key in (
        *VECTORS,
        *(k for kind in (FAMILY, CURVE, BUILD) for k in kind.schema["properties"]),
    ):
        assert f"`{key}`" in text
    for name, value in vars(limits).items():
        if name.isupper() and value != 1 << 20:
            assert re.search(rf"(?<![\w,.]){value:,}(?!,?\d)", text), name


def test_the_catalogue_page_is_current():
    rows = [line for line in page("catalogue").splitlines() if line.startswith("| `")]
    assert rows == [catalogue_row(name) for name in Catalogue().curve_names]
