"""Curve files as people write them, the faults that they make, and the limits."""

import json
import random

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from pairsmith import load_curve
from pairsmith.curve.identity import facts
from pairsmith.curve.load import derive_curve
from pairsmith.errors import InputError
from pairsmith.resources import CATALOGUE
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.curve_file import json_schema
from pairsmith.spec.document import parse_document
from pairsmith.spec.expression import evaluate, show
from pairsmith.spec.parser import integer_value, parse, rational_value
from pairsmith.spec.place import Problems
from pairsmith.spec.render import as_yaml
from pairsmith.spec.spelling import ExpressionError

SEED = -0xD201000000010000
TOY = "curves:\n  toy:\n    family: bls12\n    seed: 4\n"
SENSOR = f"curves:\n  toy:\n    family: bls12\n    seed: {SEED}\n"
MINUS = "\N{MINUS SIGN}"
seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@pytest.fixture
def load(tmp_path):
    def from_text(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_curve("toy", path)

    return from_text


@pytest.mark.parametrize(
    "spelling",
    [
        "-15132376222941642752",
        "-0xd201_0000_0001_0000",
        "-0XD201000000010000",
        "-(2**63 + 2**62 + 2**60 + 2**57 + 2**48 + 2**16)",
        "-2^{63}-2^{62}-2^{60}-2^{57}-2^{48}-2^{16}",
        f"{MINUS}(2⁶³ + 2⁶² + 2⁶⁰ + 2⁵⁷ + 2⁴⁸ + 2¹⁶)",
        "'-0xd201000000010000'",
        "-(1<<63) - (1<<62) - (1<<60) - (1<<57) - (1<<48) - (1<<16)",
        "u = -0xd201000000010000",
        "-15,132,376,222,941,642,752",
        "-0xd2010000 00010000",
    ],
)
def test_seed_spellings(tmp_path, spelling):
    path = tmp_path / "mine.yaml"
    path.write_text(TOY.replace("seed: 4", f"seed: {spelling}"), encoding="utf-8")
    assert Catalogue.open(path).describe("toy").curve["seed"] == SEED


@pytest.mark.parametrize(
    "content",
    [
        TOY.encode("utf-8-sig"),
        TOY.replace("\n", "\r\n").encode(),
        TOY.encode("utf-16"),
        TOY.encode("utf-16-be"),
        TOY.replace("    ", "\t\t").replace("  toy", "\ttoy"),
        json.dumps({"curves": {"toy": {"family": "bls12", "seed": 4}}}, indent="\t"),
        "Curves: {TOY: {Family: BLS12, Seed: 4}}",
        "families:\n  f: {k: 12, p: (u-1)^2 (u^4-u^2+1)/3 + u, r: z^4-z^2+1, t: x+1}\n"
        + TOY.replace("bls12", "f"),
    ],
)
def test_file_forms(load, content):
    curve = load(content)
    assert (curve.p, curve.r) == (727, 241)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("BLS12_381", "bls12-381"), ("alt_bn128", "bn254"), ("bls12381", "bls12-381")],
)
def test_names(typed, name):
    assert Catalogue().describe(typed).name == name


def test_ambiguous_and_unknown_names():
    with pytest.raises(InputError, match=r"(?s)ambiguous.*bn254.*fp256bn.*sm9-bn256"):
        Catalogue().describe("bn256")
    with pytest.raises(InputError, match="Did you mean bls12-383 or bls12-381"):
        Catalogue().describe("bls12-318")


FAMILY = "families:\n  f:\n    k: 12\n    D: 3\n    p: (x-1)^2*(x^4-x^2+1)/3+x\n"
FAMILY += "    r: x^4-x^2+1\n    t: x+1\n" + TOY.replace("bls12", "f")
EXPLICIT = "curves:\n  toy:\n    k: 12\n    p: 727\n    r: 241\n    t: 5\n    a: 0\n    b: 7\n"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (TOY.replace("4", "1.5e19"), 4, "floating-point"),
        (TOY.replace("4", "7"), 4, "r is not prime: 13 divides it"),
        (TOY.replace("4", "5"), 4, "must be 1 mod 3"),
        (TOY.replace("4", "10"), 4, "p is not prime"),
        (TOY.replace("4", "1"), 4, "must be a prime"),
        (SENSOR.replace(str(SEED), str(-SEED)), 4, "differs in one place"),
        (TOY + "    seed: 4\n", 5, "duplicate key"),
        (TOY + "    towr: [u^2+1]\n", 5, "Did you mean tower"),
        (TOY.replace("bls12", "bsl12"), 3, "Did you mean bls12"),
        (SENSOR + "    b: 5\n", 5, "b = 4 gives that order"),
        (SENSOR + "    a: 0\n    b: 0\n", 5, "singular"),
        (SENSOR + "    tower: [u^2 - 1, v^3 - u, w^2 - v]\n", 5, "reducible over Fp"),
        (SENSOR + "    tower: [u^2 + 1, v^3 - u, w^2 - v]\n", 5, "reducible over Fp2"),
        (SENSOR + "    tower: [u^2 + 1, v^3 - (u+1)]\n", 5, "degree is 6"),
        (SENSOR + "    tower: [v^3 - (u+1), u^2 + 1]\n", 5, "one new variable"),
        (SENSOR + "    tower: [w^12 - 2*w^6 + 2]\n", 5, "no subfield of degree 2"),
        (SENSOR + "    twist: D\n", 5, "twist: M"),
        (SENSOR + "    twist_element: v\n", 5, "twist element"),
        (SENSOR + "    final_exp: (x-1)^2*(x+p)*(x^2+p^2-1) + 2\n", 5, "not a multiple"),
        (SENSOR + "    final_exp: p^4 - p^2 + 1\n", 5, "multiple of r"),
        (SENSOR + "    pairing_power: x^4 - x^2 + 1\n", 5, "0 mod r"),
        (SENSOR + "    short_vectors: {miller: [x, 1]}\n", 5, "0 mod r"),
        (SENSOR + "    short_vectors: {miller: [x^2, -2x, 1]}\n", 5, "degenerate"),
        (SENSOR + "    short_vectors: {g1_cofactor: [3]}\n", 5, "onto G1"),
        (SENSOR + "    generators: {g1: {x: 1, y: 2}}\n", 5, "not on the curve"),
        (SENSOR + "    generators: {g1: {x: 0, y: 2}}\n", 5, "order r"),
        (SENSOR + "    hash: {g1: {map: sswu}}\n", 5, "isogeny"),
        (FAMILY.replace("x+1", "x-1"), 5, r"r\(x\) does not divide p"),
        (FAMILY.replace("k: 12", "k: 6"), 3, "embedding degree is not 6"),
        (FAMILY.replace("D: 3", "D: 1"), 4, "D = 3"),
        (EXPLICIT.replace("727", "729"), 4, "not prime"),
        (EXPLICIT.replace("t: 5", "t: -5"), 6, "does not divide"),
        (EXPLICIT.replace("k: 12", "k: 24"), 3, "embedding degree is 12"),
        ("curves:\n  toy: {family: mnt6, seed: -0x5ecf0cb24c7a405a7495}", 2, "missing a and b"),
        ("curves:\n  toy: {family: bn}", 2, "missing seed"),
        ("curves:\n  ../toy: {family: bn, seed: 1}", 2, "cannot be a name"),
        (TOY.replace("4", "__import__('os').getpid()"), 4, "unexpected"),
        (TOY.replace("4", "9^9^9^9"), 4, "exponent|too large"),
        (TOY.replace("4", "2^16000"), 4, "too large"),
        (TOY.replace("4", "(" * 99 + "4" + ")" * 99), 4, "nested"),
        (TOY.replace("4", "[" * 999 + "]" * 999), 4, "nested"),
        (TOY + "    final_exp: (p^9999)^9999\n", 5, "too large"),
        (FAMILY.replace("k: 12", "k: 1000000"), 3, "between 2 and"),
        (FAMILY.replace("x+1", "(x^99)^99"), 7, "degree"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else None,
)
def test_faults_are_placed_and_explained(load, content, line, cause):
    with pytest.raises(InputError, match=rf"(?s)mine.yaml:{line}:\d+: error: .*({cause})"):
        facts(load(content))


def test_all_faults_of_a_file_come_together(load):
    with pytest.raises(InputError) as caught:
        load(
            TOY
            + "    twsit: M\n  b: {family: nope, seed: 1.0}\n  c: {seed: 1, seed: 2}\nbuild: 1\n"
        )
    for cause in ("twsit", "nope", "floating", "duplicate", "missing family", "builds"):
        assert cause in str(caught.value)


def test_size_limits(load):
    with pytest.raises(InputError, match="limit"):
        load(TOY + "#" * (1 << 20))
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(30))
    with pytest.raises(InputError, match="aliases"):
        load(bomb)


@seeded
@given(st.text("0123456789^*/+-(){}_xub<=, .e²" + MINUS, max_size=24) | st.text(max_size=8))
def test_any_text_is_a_number_or_a_message(text):
    try:
        expression = parse(text, {})
        value = rational_value(expression)
    except ExpressionError:
        return
    assert rational_value(parse(show(expression), {})) == value


def _grow(inner):
    operations = {"+": int.__add__, "-": int.__sub__, "*": int.__mul__}
    binary = st.tuples(inner, st.sampled_from(sorted(operations)), inner).map(
        lambda t: (f"({t[0][0]} {t[1]} {t[2][0]})", operations[t[1]](t[0][1], t[2][1]))
    )
    powers = st.tuples(inner, st.sampled_from(["^{}", "**{}", "^{{{}}}"]), st.integers(0, 3)).map(
        lambda t: (f"(-({t[0][0]}){t[1].format(t[2])})", -(t[0][1] ** t[2]))
    )
    return binary | powers


_LITERALS = st.tuples(st.sampled_from(["{}", "{:#x}", "{:_}"]), st.integers(0, 1 << 40))


@seeded
@given(st.recursive(_LITERALS.map(lambda t: (t[0].format(t[1]), t[1])), _grow, max_leaves=6))
def test_expressions_have_their_values(sample):
    text, value = sample
    assert evaluate(parse(text, {}), {}) == value


def test_precedence():
    values = [integer_value(parse(text, {})) for text in ("-2^2", "2^3^2", "12/2*3", "1 << 2 + 1")]
    assert values == [-4, 512, 18, 8]


def test_damaged_files_give_a_curve_or_a_message():
    rng = random.Random(9)
    curve = {"family": "f", "seed": "4", "b": "7", "tower": ["u^2+1", "v^3-(u+2)", "w^2-v"]}
    curve |= {"twist_element": "w", "final_exp": "(x-1)^2*(x+p)*(x^2+p^2-1)+3", "D": "3"}
    curve |= {"short_vectors": {"miller": ["x", "-1"]}, "hash": {"g1": {"map": "svdw"}}}
    family = {"k": "12", "p": "(x-1)^2*(x^4-x^2+1)/3+x", "r": "x^4-x^2+1", "t": "x+1"}
    values = ["0", "1", "-1", "2", "x", "0*x", "u", "p", "1/727", "x/2", "w^2", [], ["0"], {}, None]
    values += [["0", "0"], ["u^2+1", "0*v"], {"g2": {"x": "u", "y": ["1"]}}, {"miller": ["0"]}]
    derive_curve(
        Catalogue.of({"curves": {"toy": curve}, "families": {"f": family}}, "").describe("toy")
    )
    for _ in range(400):
        entries = [dict(curve), dict(family)]
        for _ in range(rng.randint(1, 2)):
            entry = rng.choice(entries)
            entry[rng.choice([*entry, "r", "pairing_power", "generators"])] = rng.choice(values)
        content = {"curves": {"toy": entries[0]}, "families": {"f": entries[1]}}
        try:
            found = derive_curve(Catalogue.of(content, "test").describe("toy"))
        except InputError:
            continue
        assert (found.g1 * found.r).is_identity and (found.g2 * found.r).is_identity


@seeded
@given(st.text(max_size=12))
def test_any_note_survives_rendering(note):
    content = {"note": note, "list": [note]}
    assert parse_document(as_yaml(content), "test", Problems()).plain() == content


def test_the_schema_accepts_the_catalogue_and_refuses_a_misspelt_key():
    schema = json_schema()
    jsonschema.validate(YAML(typ="safe").load(CATALOGUE), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"curves": {"toy": {"family": "bn", "sed": 1}}}, schema)


@pytest.mark.parametrize("typed", ["x86-64,aarch64", "AArch64, x86_64"])
def test_a_target_of_two_processors_may_name_them_in_any_order(tmp_path, typed):
    path = tmp_path / "curves.yaml"
    path.write_text(f"builds:\n  both:\n    curve: bn254\n    target: {typed}\n")
    assert Catalogue.open(path).builds["both"]["target"] == "x86-64,aarch64"
