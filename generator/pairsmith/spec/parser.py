"""The grammar of expressions, as papers and programs print them.

shift   = sum ["<<" sum]
sum     = ["+" | "-"] product {("+" | "-") product}
product = power {["*"] power | "/" power}
power   = atom ["^" ["+" | "-"] power]
atom    = number | name | "(" shift ")"
"""

import re
import unicodedata
from collections.abc import Mapping

from pairsmith.spec import limits
from pairsmith.spec.expression import (
    Expression,
    Name,
    Negate,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    evaluate,
    size_bound,
)

SEED_NAMES: Mapping[str, str] = {"x": "x", "u": "x", "z": "x"}

_SUPERSCRIPTS = re.compile("[\u2070\u00b9\u00b2\u00b3\u2074-\u2079\u207a\u207b]+")
_SPELLINGS = (
    (re.compile("[\u2010-\u2015\u2212]"), "-"),
    (re.compile(r"\*\*|" + "\u02c6"), "^"),
    (re.compile(r"\\cdot|\\times|" + "[\u00b7\u00d7\u2217\u22c5]"), "*"),
    (re.compile(r"\\left|\\right|\$|" + "[\u200b\ufeff]"), ""),
    (re.compile(r"[{\[]"), "("),
    (re.compile(r"[}\]]"), ")"),
)
_TOKEN = re.compile(
    r"0[xX]_?[0-9a-fA-F][0-9a-fA-F_]*|0[bB][01][01_]*|[0-9][0-9_]*|[A-Za-z][A-Za-z0-9_]*|<<|\S"
)
_FLOAT = re.compile(r"[0-9]\.|\.[0-9]|(?<![0-9A-Za-z_])[0-9]+[eE][-+]?[0-9]")
# A lone number with its digits in groups, as standards print it.
_GROUPED = re.compile(
    r"-? ?(0[xX] ?[0-9a-fA-F]+(\s+[0-9a-fA-F]{2,})+|[0-9]{1,3}(,[0-9]{3})+|[0-9]{1,3}( [0-9]{3})+)"
)
_LONGEST_DECIMAL = 4000


class ExpressionError(ValueError):
    """The cause, and what to do about it."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(cause)
        self.advice = advice


def parse(text: str, names: Mapping[str, str] | None = None) -> Expression:
    """`names` maps each spelling of a variable to its name. None admits every name."""
    if len(text) > limits.EXPRESSION_LENGTH:
        raise ExpressionError(f"the expression is over {limits.EXPRESSION_LENGTH} characters long")
    text = _SUPERSCRIPTS.sub(lambda run: f"^({run[0]})", text)
    for spelling, plain in _SPELLINGS:
        # Folding turns superscript and full-width characters into plain ones.
        text = spelling.sub(plain, unicodedata.normalize("NFKC", text))
    if _GROUPED.fullmatch(text.strip()):
        text = re.sub(r"[,\s]", "", text)
    if _FLOAT.search(text):
        raise ExpressionError(
            "a floating-point number is not exact",
            "Write the integer in full, in hexadecimal, or as a sum of powers of two.",
        )
    parser = _Parser(_TOKEN.findall(text), names)
    expression = parser.shift(0)
    if parser.ahead:
        raise ExpressionError(f"unexpected {parser.ahead!r} in the expression")
    return expression


def rational_value(expression: Expression) -> tuple[int, int]:
    """The numerator and denominator of an expression without names."""
    try:
        bits = max(size_bound(expression, {}))
    except KeyError as name:
        raise ExpressionError(f"a number is needed here, and {name} is a variable") from None
    if bits > limits.NUMBER_BITS:
        raise ExpressionError(f"the number is too large: the limit is {limits.NUMBER_BITS} bits")
    value = evaluate(expression, {})
    return int(value.p), int(value.q)


def integer_value(expression: Expression) -> int:
    numerator, denominator = rational_value(expression)
    if denominator != 1:
        raise ExpressionError("an integer is needed here, not a fraction")
    return numerator


class _Parser:
    def __init__(self, tokens: list[str], names: Mapping[str, str] | None) -> None:
        self.tokens = tokens[::-1]
        self.names = names

    @property
    def ahead(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self, token: str) -> bool:
        return self.ahead == token and bool(self.tokens.pop())

    def take_signs(self) -> bool:
        """Whether a run of signs, which may be empty, negates."""
        negative = False
        while self.ahead in ("+", "-"):
            negative ^= self.tokens.pop() == "-"
        return negative

    def shift(self, depth: int) -> Expression:
        value = self.sum(depth)
        if not self.take("<<"):
            return value
        return Product((value, Power(Number(2), _exponent(self.sum(depth + 1)))))

    def sum(self, depth: int) -> Expression:
        terms: list[Expression] = []
        while not terms or self.ahead in ("+", "-"):
            negative = self.take_signs()
            term = self.product(depth)
            terms.append(Negate(term) if negative else term)
        return terms[0] if len(terms) == 1 else Sum(tuple(terms))

    def product(self, depth: int) -> Expression:
        factors, divisor = [self.power(depth)], 1
        while True:
            if self.take("/"):
                divisor *= integer_value(self.power(depth))
                if divisor <= 0 or divisor.bit_length() > limits.NUMBER_BITS:
                    raise ExpressionError("a divisor must be a positive integer of moderate size")
            elif self.take("*") or self.ahead == "(" or self.ahead[:1].isalpha():
                factors.append(self.power(depth))
            else:
                whole = factors[0] if len(factors) == 1 else Product(tuple(factors))
                return whole if divisor == 1 else Quotient(whole, divisor)

    def power(self, depth: int) -> Expression:
        if depth > limits.NESTING:
            raise ExpressionError(f"the expression is nested over {limits.NESTING} deep")
        if self.take_signs():
            return Negate(self.power(depth + 1))
        base = self.atom(depth)
        if not self.take("^"):
            return base
        return Power(base, _exponent(self.power(depth + 1)))

    def atom(self, depth: int) -> Expression:
        if not self.tokens:
            raise ExpressionError("the expression ends too early")
        token = self.tokens.pop()
        if token == "(":
            inner = self.shift(depth + 1)
            if not self.take(")"):
                raise ExpressionError("a bracket is not closed")
            return inner
        if not token.isascii() or not token[0].isalnum():
            raise ExpressionError(f"unexpected {token!r} in the expression")
        return Number(_number(token)) if token[0].isdigit() else self.name(token)

    def name(self, token: str) -> Name:
        if self.names is None:
            return Name(token)
        if token in self.names or token.lower() in self.names:
            return Name(self.names.get(token) or self.names[token.lower()])
        advice = f"The names known here are {', '.join(self.names)}."
        raise ExpressionError(
            f"unknown name {token[:40]!r}",
            advice if self.names else "Only numbers may stand here. Hexadecimal starts with 0x.",
        )


def _exponent(expression: Expression) -> int:
    if not 0 <= (exponent := integer_value(expression)) <= limits.NUMBER_BITS:
        raise ExpressionError(
            f"the exponent is too large or negative: the limit is {limits.NUMBER_BITS}"
        )
    return exponent


def _number(token: str) -> int:
    digits = token.replace("_", "").lower()
    if digits.startswith(("0x", "0b")):
        return int(digits, 0)
    if len(digits) > _LONGEST_DECIMAL:
        raise ExpressionError(f"the number is too large: the limit is {_LONGEST_DECIMAL} digits")
    return int(digits)
