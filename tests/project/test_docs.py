"""The manual's form, links and reference tables, against the product. test_pages.py runs it."""

import re
import shlex

import click
import pytest

from pairsmith import load_curve
from pairsmith.cli.main import cli
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.curve_file import BUILD, CURVE, FAMILY, VECTORS
from support import ROOT
from support.commands import manifest
from support.curves import prime_field_curves
from support.manual import Page, all_pages, page

PAGES = all_pages()
SAMPLE = ROOT / "out" / "bls12-381-x86-64"

LIMIT_ROWS = {
    "TERNARY_DEGREE": "n, for a curve over",
    "FILE_BYTES": "Bytes in a file",
    "ANCESTORS": "Ancestors of a curve",
    "LINES": "Lines in a file",
    "VALUES": "Keys and values",
    "TOKENS": "Words, numbers and signs",
    "NESTING": "Nesting",
    "EXPRESSION_LENGTH": "Characters in an expression",
    "POLYNOMIAL_DEGREE": "Degree of an expression",
    "NUMBER_BITS": "Bits in a number",
    "EXPRESSION_WORK": "Operations in an expression",
    "DEFINITIONS": "Definitions in `final_exp`",
    "FINAL_EXP_BITS": "Bits in the value of `final_exp`",
    "FINAL_EXP_STEPS": "Steps of `final_exp`",
    "CHAIN_STEPS": "Steps of a chain",
    "VECTOR_BITS": "Bits in a short vector",
    "COFACTOR_VECTOR_BITS": "Bits in a cofactor's vector",
    "FAMILY_DEGREE": "Degree of a family's",
    "ISOGENY_TERMS": "Coefficients in each polynomial of an isogeny",
    "PRIME_BITS": "Bits in p",
    "EMBEDDING_DEGREE": "k, as written",
    "TOWER_DEGREE": "k, for a curve that is used",
    "PRIME_STEP": "Prime factors of k",
    "GT_BITS": "Bits in the field of GT",
    "G2_BITS": "Bits in the field of G2",
    "DISCRIMINANT": "D, for deriving a and b",
    "CLASS_NUMBER": "Class number",
}


def parse(line):
    """Everything short of running the command: its options, their values and its arguments."""
    context = click.Context(cli)
    name, command, arguments = cli.resolve_command(context, shlex.split(line, comments=True))
    command.make_context(name, arguments, context)


def test_no_command_escapes_being_run():
    """Commands are in `sh` blocks, not under another name for the shell or after a prompt."""
    for each in PAGES:
        for block in each.blocks:
            known = "sh", "python", "yaml", "c", "rust", "asm", "cmake", "text"
            assert block.language in known, each
            assert not re.search(r"(?m)^\$ ", block.text), each


def test_every_command_parses_even_if_it_is_slow():
    lines = [
        found[1]
        for each in PAGES
        for block in each.blocks
        for command in block.commands
        if block.language == "sh" and (found := re.match(r"pairsmith ([^>|]*)", command))
    ]
    assert len(lines) > 30
    for line in lines:
        parse(line)


@pytest.mark.parametrize(
    "line", ["generate sensor --no-such-option", "generate sensor --out", "verify a b", "prove a"]
)
def test_a_wrong_command_would_be_noticed(line):
    with pytest.raises(click.UsageError):
        parse(line)


@pytest.mark.parametrize("source", [*PAGES, Page(ROOT / "CHANGELOG.md")], ids=str)
def test_links_lead_somewhere(source):
    for link in source.links:
        if not link.startswith("https://"):
            path, _, anchor = link.partition("#")
            target = source.path.parent / path if path else source.path
            assert target.exists(), link
            assert not anchor or anchor in Page(target).anchors, link


def test_the_index_lists_every_page():
    pages = {path.relative_to(ROOT / "docs").as_posix() for path in ROOT.glob("docs/*/*.md")}
    assert set(page("README").links) == pages


def test_the_internals_name_only_modules_that_exist():
    for each in PAGES:
        for path in re.findall(r"`([\w/]+\.py)`", each.text):
            homes = path, f"generator/pairsmith/{path}", f"templates/bindings/python/{path}.j2"
            assert any((ROOT / home).exists() for home in homes), path


@pytest.mark.parametrize("name", cli.list_commands(click.Context(cli)))
def test_each_option_has_a_row(name):
    reference = page("reference/command-line")
    command = cli.get_command(click.Context(cli), name)
    parameters = [
        p for c in (command, *getattr(command, "commands", {}).values()) for p in c.params
    ]
    options = {word for each in parameters for word in each.opts if word.startswith("--")}
    own = reference.terms(name)
    assert own <= options <= own | reference.terms("Common options")


def test_each_key_has_a_row():
    reference = page("reference/curve-file")
    shared = reference.terms("Families and curves")
    of_curves = {key.partition(".")[0] for key in reference.terms("Curves")}
    assert reference.terms("Families") | shared == set(FAMILY.schema["properties"])
    assert of_curves | shared == set(CURVE.schema["properties"])
    assert reference.terms("Builds") == set(BUILD.schema["properties"])
    assert reference.terms("Families and curves", 1) == set(VECTORS)


def test_each_limit_has_a_row_with_its_value():
    rows = page("reference/curve-file").table("Limits")
    stated = {
        name: int(value.replace(",", ""))
        for name, start in LIMIT_ROWS.items()
        for label, value in rows
        if label.startswith(start)
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}
    assert len(rows) == len(stated)


def test_the_manifest_has_each_key_that_is_promised():
    promised = page("reference/library").terms("The manifest")
    assert {"format", "files"} < promised <= set(manifest(SAMPLE))


def catalogue_row(name):
    curve = load_curve(name)
    twist = f"{curve.twist.degree} {curve.twist.type}" if curve.twist.type else "none"
    power = curve.pairing_power if curve.pairing_power < 1000 else "large"
    sizes = curve.p.bit_length(), curve.r.bit_length()
    family = curve.family.name if curve.family else "none"
    like = ", ".join(Catalogue().systems_of(name))
    cells = f"`{name}`", family, curve.k, *sizes, twist, power, curve.security_bits, like
    return list(map(str, cells))


def test_the_catalogue_page_is_current():
    rows = page("reference/catalogue").table("The catalogue")
    assert rows == [catalogue_row(name) for name in prime_field_curves()]
