"""Expressions as they are pasted from papers, standards and LaTeX, respelled in plain ASCII.

Only what has one meaning is respelled. Whatever could be read as another number is refused here,
or left for the grammar to refuse.
"""

import re
import unicodedata

_SUPERSCRIPTS = re.compile("[\u2070\u00b9\u00b2\u00b3\u2074-\u2079\u207a-\u207e]+")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
# Unicode's names for forms that differ only in shape. Subscripts, circled digits and fractions
# also decompose into plain characters, but mean something else.
_SHAPES = ("<wide>", "<small>", "<font>", "<noBreak>")
_MATH_MODE = re.compile(r"(\$\$?)([^$]+)\1")
_SIGNS = (
    (re.compile("[\u2010-\u2015\u2212]"), "-"),
    (re.compile(r"\*\*|" + "\u02c6"), "^"),
    (re.compile(r"\\cdot|\\times|" + "[\u00b7\u00d7\u2217\u22c5]"), "*"),
    (re.compile(r"\\left ?(?=[(\[])|\\right ?(?=[)\]])"), ""),
)
_BRACKETS = str.maketrans("{[}]", "(())")
# A lone number with its digits in groups, as standards print it.
_GROUPED = re.compile(
    r"[-+]? ?(0[xX] ?[0-9a-fA-F]+( [0-9a-fA-F]{2,})+|[1-9][0-9]{0,2}((,[0-9]{3})+|( [0-9]{3})+))"
)
_POWER_ADVICE = "Write a power as 2^63, and a product as 2*63."
_REFUSALS = (
    (
        re.compile(r"[0-9]\.|\.[0-9]|(?<![0-9A-Za-z_])[0-9]+[eE][-+]?[0-9]"),
        "a floating-point number is not exact",
        "Write the integer in full, in hexadecimal, or as a sum of powers of two.",
    ),
    (
        re.compile("[\u2080-\u208e]|[0-9]_ ?[({]"),
        "a subscript has no meaning in an expression",
        _POWER_ADVICE,
    ),
    (
        re.compile(r"[\w)] ?[{\[] ?[0-9]+ ?[}\]]"),
        "a sign is missing before the number in brackets",
        _POWER_ADVICE,
    ),
)


class ExpressionError(ValueError):
    """The cause, and what to do about it."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(cause)
        self.advice = advice


def plain_spelling(text: str) -> str:
    text = " ".join(_INVISIBLE.sub("", text).split())
    if not text.isascii():
        text = _SUPERSCRIPTS.sub(_exponent, "".join(map(_plain_shape, text)))
    if formula := _MATH_MODE.fullmatch(text):
        text = formula[2].strip()
    for spelling, plain in _SIGNS:
        text = spelling.sub(plain, text)
    if _GROUPED.fullmatch(text):
        return re.sub("[, ]", "", text)
    # Spaces separate the digits on either side of a dollar sign.
    text = " ".join(_MATH_MODE.sub(r" \2 ", text).split())
    for pattern, cause, advice in _REFUSALS:
        if pattern.search(text):
            raise ExpressionError(cause, advice)
    return text.translate(_BRACKETS)


def _plain_shape(character: str) -> str:
    is_shape = unicodedata.decomposition(character).startswith(_SHAPES)
    return unicodedata.normalize("NFKC", character) if is_shape else character


def _exponent(run: re.Match[str]) -> str:
    rest = run.string[run.end() :].lstrip()
    if rest.startswith("^") or _SUPERSCRIPTS.match(rest):
        raise ExpressionError("an exponent is written in two pieces", _POWER_ADVICE)
    return f"^({unicodedata.normalize('NFKC', run[0])})"
