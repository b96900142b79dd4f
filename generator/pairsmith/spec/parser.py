"""The grammar of expressions, as papers and programs print them.

shift   = sum ["<<" sum]
sum     = ["+" | "-"] product {("+" | "-") product}
product = power {["*"] power | "/" power}
power   = atom ["^" ["+" | "-"] power]
atom    = number | name | "(" shift ")"
"""

import re
from collections.abc import Mapping

from pairsmith.spec import expression as tree
from pairsmith.spec import limits
from pairsmith.spec.expression import Expression, evaluate, variables
from pairsmith.spec.spelling import ExpressionError, plain_spelling

SEED_NAMES: Mapping[str, str] = {"x": "x", "u": "x", "z": "x"}

_TOKEN = re.compile(
    r"0[xX]_?[0-9a-fA-F][0-9a-fA-F_]*|0[bB][01][01_]*|0[oO][0-7][0-7_]*|[0-9][0-9_]*"
    r"|[A-Za-z][A-Za-z0-9_]*|<<|\S"
)
_LONGEST_DECIMAL = 4000


def parse(text: str, names: Mapping[str, str] | None = None, in_field: bool = False) -> Expression:
    """`names` maps each spelling of a variable to its name. None admits every name.

    In a field, any value may be a divisor, and an exponent may be negative.
    """
    if len(text) > limits.EXPRESSION_LENGTH:
        raise ExpressionError(
            f"the expression is over {limits.EXPRESSION_LENGTH} characters long", "Shorten it."
        )
    parser = _Parser(_TOKEN.findall(plain_spelling(text)), names, in_field)
    expression = parser.shift(0)
    if parser.ahead:
        raise _unexpected(parser.ahead)
    return expression


def rational_value(expression: Expression) -> tuple[int, int]:
    """The numerator and denominator of an expression without names."""
    try:
        bits = max(tree.size_bound(expression, {}))
    except KeyError as name:
        raise ExpressionError(f"a number is needed here, and {name} is a variable") from None
    if bits > limits.NUMBER_BITS:
        raise ExpressionError(f"the number is too large: the limit is {limits.NUMBER_BITS} bits")
    try:
        value = evaluate(expression, {})
    except ZeroDivisionError:
        raise ExpressionError("a divisor is 0") from None
    return int(value.p), int(value.q)


def integer_value(expression: Expression) -> int:
    numerator, denominator = rational_value(expression)
    if denominator != 1:
        raise ExpressionError("an integer is needed here, not a fraction")
    return numerator


class _Parser:
    """Recursive descent, with one method for each rule of the grammar."""

    def __init__(self, tokens: list[str], names: Mapping[str, str] | None, in_field: bool) -> None:
        self.tokens = tokens[::-1]
        self.names = names
        self.in_field = in_field

    @property
    def ahead(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    @property
    def at_factor(self) -> bool:
        """Whether a factor follows with no sign, as in 6x."""
        return self.ahead == "(" or self.ahead[:1].isalpha()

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
        return tree.Product((value, tree.Power(tree.Literal(2), _exponent(self.sum(depth + 1)))))

    def sum(self, depth: int) -> Expression:
        terms: list[Expression] = []
        while not terms or self.ahead in ("+", "-"):
            negative = self.take_signs()
            term = self.product(depth)
            terms.append(tree.Negate(term) if negative else term)
        return terms[0] if len(terms) == 1 else tree.Sum(tuple(terms))

    def product(self, depth: int) -> Expression:
        factors, divisors = [self.power(depth)], []
        while True:
            if self.take("/"):
                divisors.append(self.power(depth))
                if self.at_factor and variables(divisors[-1]):
                    raise ExpressionError(
                        "it is not clear where this divisor ends", "Write a/(b*c) or (a/b)*c."
                    )
            elif self.take("*") or self.at_factor:
                factors.append(self.power(depth))
            elif divisors:
                return self.quotient(_product(factors), divisors)
            else:
                return _product(factors)

    def quotient(self, dividend: Expression, divisors: list[Expression]) -> Expression:
        divisor = _product(divisors)
        if self.in_field:
            return tree.Ratio(dividend, divisor)
        if variables(divisor) or (value := integer_value(divisor)) <= 0:
            raise ExpressionError(
                "a divisor must be a positive integer here", "Carry out the division first."
            )
        return dividend if value == 1 else tree.Ratio(dividend, tree.Literal(value))

    def power(self, depth: int) -> Expression:
        if depth > limits.NESTING:
            raise ExpressionError(f"the expression is nested over {limits.NESTING} deep")
        if self.take_signs():
            return tree.Negate(self.power(depth + 1))
        base = self.atom(depth)
        if not self.take("^"):
            return base
        exponent = self.power(depth + 1)
        if self.in_field and integer_value(exponent) < 0:
            return tree.Ratio(tree.Literal(1), tree.Power(base, _exponent(tree.Negate(exponent))))
        return tree.Power(base, _exponent(exponent))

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
            raise _unexpected(token)
        return tree.Literal(_number(token)) if token[0].isdigit() else self.name(token)

    def name(self, token: str) -> tree.Name:
        if self.names is None:
            return tree.Name(token)
        if token in self.names or token.lower() in self.names:
            return tree.Name(self.names.get(token) or self.names[token.lower()])
        advice = f"The names known here are {', '.join(self.names)}."
        raise ExpressionError(
            f"unknown name {token[:40]!r}",
            advice if self.names else "Only numbers may stand here. Hexadecimal starts with 0x.",
        )


def _unexpected(token: str) -> ExpressionError:
    return ExpressionError(
        f"unexpected {token[:40]!a} in the expression",
        "Write numbers and names with + - * / ^ and brackets between them, as in 2^63 + 0x1f.",
    )


def _product(factors: list[Expression]) -> Expression:
    return factors[0] if len(factors) == 1 else tree.Product(tuple(factors))


def _exponent(expression: Expression) -> int:
    if not 0 <= (exponent := integer_value(expression)) <= limits.NUMBER_BITS:
        raise ExpressionError(
            f"the exponent is too large or negative: the limit is {limits.NUMBER_BITS}"
        )
    return exponent


def _number(token: str) -> int:
    digits = token.replace("_", "").lower()
    if digits.startswith(("0x", "0b", "0o")):
        return int(digits, 0)
    if len(digits) > _LONGEST_DECIMAL:
        raise ExpressionError(f"the number is too large: the limit is {_LONGEST_DECIMAL} digits")
    return int(digits)
