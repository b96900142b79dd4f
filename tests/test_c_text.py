"""The C writer, against text that is written out here."""

import pytest

from pairsmith import c_text
from pairsmith.algebra.field import Field
from pairsmith.ir.kernel import Modulus


@pytest.mark.parametrize(
    ("value", "count", "word", "text"),
    [
        (0, 6, 64, "{0}"),
        (2**32 + 5, 2, 32, "{0x00000005, 0x00000001}"),
        (-2, 2, 32, "{0xfffffffe, 0xffffffff}"),
        (2**64, 2, 64, "{0x0000000000000000, 0x0000000000000001}"),
    ],
)
def test_limbs_are_lowest_first_in_twos_complement(value, count, word, text):
    assert c_text.limbs(value, count, word) == text


def test_an_initialiser_has_rows_of_even_length():
    assert c_text.braced(list("abcde"), per_line=4) == "{a, b, c,\n d, e}"
    assert c_text.byte_array(b"\x00\xff") == "{0x00, 0xff}"


def test_only_short_initialisers_share_a_line():
    assert c_text.nested(["{1}", "{2}"]) == "{{1}, {2}}"
    assert c_text.nested(["{1,\n 2}", "{3}"]) == "{{1,\n  2},\n {3}}"


def test_an_element_is_in_montgomery_form():
    # 2^32 = 4 modulo 7.
    assert c_text.element(Field.prime(7)(3), Modulus(7, 32)) == "{{0x00000005}}"


def test_the_address_of_no_member_is_the_pointer():
    assert c_text.address("a", "c1.c0") == "&a->c1.c0"
    assert c_text.address("a", "") == "a"


def test_a_call_breaks_only_where_the_page_ends():
    first, second = "a" * 47, "b" * 47
    assert c_text.call("f(", [], ");") == "f();"
    assert c_text.call("f(", [first, second], ");") == f"f({first}, {second});"
    assert c_text.call("f(", [first, second], ");", indent=1) == f"f({first},\n  {second});"


def test_an_overlong_call_is_broken_between_its_own_arguments():
    first, second = f"g({'a' * 50}, b)", f"t[h({'c' * 40}, d)]"
    assert c_text.fitted(f"    f({first}, {second});\n") == f"    f({first},\n      {second});\n"


@pytest.mark.parametrize(
    "line",
    ['f("{0}, {0}");', "f({0}, {0}); /* note */", "#define F({0}, {0})", "f({0}) + g(a, {0});"],
)
def test_a_line_that_is_not_one_plain_call_is_left_alone(line):
    overlong = line.format("a" * 60)
    assert c_text.fitted(overlong) == overlong


def test_a_comment_fits_the_page_and_keeps_its_paragraphs():
    assert c_text.comment("one", "", "two") == "/* one\n *\n * two */"
    lines = c_text.comment("word " * 100).splitlines()
    assert max(map(len, lines)) <= 100
    assert " ".join(lines).count("word") == 100


@pytest.mark.parametrize(
    ("text", "harmless"),
    [
        ("a */ b /* c", "a * / b / * c"),
        ("trigraph ??/", "trigraph ? ?/"),
        ("joins the next line \\ ", "joins the next line"),
        ("two\nlines\u202eand a reversal", "two lines and a reversal"),
    ],
)
def test_no_text_escapes_from_a_comment(text, harmless):
    assert c_text.inert(text) == harmless
