"""Sums as a person writes them, for listings, comments and curve files."""

from collections.abc import Callable, Iterable
from typing import Any


def signed_sum(terms: Iterable[tuple[Any, str]], show: Callable[[Any], str] = str) -> str:
    """The sum of coefficient * monomial over the terms, in their order.

    A coefficient is an integer or a field element, and `show` prints its size. The monomial of a
    constant is "". So [(-1, "x^2"), (0, "x"), (3, "")] gives "-x^2 + 3".
    """
    text = ""
    for coefficient, monomial in terms:
        if not coefficient:
            continue
        is_negative = show(coefficient).startswith("-")
        size = show(-coefficient if is_negative else coefficient)
        if " " in size:
            size = f"({size})"
        term = monomial if monomial and size == "1" else "*".join(filter(None, (size, monomial)))
        if text:
            text += f" - {term}" if is_negative else f" + {term}"
        else:
            text = f"-{term}" if is_negative else term
    return text or "0"


def monomial(base: str, exponent: int) -> str:
    """base^exponent, as `signed_sum` takes it."""
    return {0: "", 1: base}.get(exponent, f"{base}^{exponent}")


def polynomial_text(coefficients: Iterable[Any], variable: str) -> str:
    """The polynomial with these coefficients, which run from degree 0 up."""
    terms = [(c, monomial(variable, i)) for i, c in enumerate(coefficients)]
    return signed_sum(reversed(terms))
