"""A family of curves: p, r and t as polynomials in the seed, read from a curve file and checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lcm
from typing import Any

from flint import fmpq_poly

from pairsmith.algebra.cyclotomic import cyclotomic
from pairsmith.algebra.printing import polynomial_text
from pairsmith.spec import limits
from pairsmith.spec.expression import Expression, evaluate
from pairsmith.spec.kinds import Entry


@dataclass(frozen=True, eq=False)
class Family:
    """In the family of a curve, `r` has lost any constant cofactor: r(seed) is the curve's r."""

    name: str
    k: int
    p: fmpq_poly
    r: fmpq_poly
    t: fmpq_poly

    @property
    def polynomials(self) -> tuple[fmpq_poly, fmpq_poly, fmpq_poly]:
        return self.p, self.r, self.t

    @property
    def period(self) -> int:
        """Whether p, r and t are integers depends only on the seed modulo this."""
        return lcm(*(int(f.denom()) for f in self.polynomials))

    def is_integral(self, seed: int) -> bool:
        return all(f(seed).q == 1 for f in self.polynomials)


def polynomial(expression: Expression) -> Any:
    """An expression in the seed as a polynomial over Q."""
    return evaluate(expression, {"x": fmpq_poly([0, 1])}, lambda n: fmpq_poly([n]))


def show_polynomial(value: Any) -> str:
    """Text that a curve file accepts, with one common denominator."""
    text = polynomial_text(value.numer().coeffs(), "x")
    return text if value.denom() == 1 else f"({text})/{value.denom()}"


def read_family(name: str, entry: Entry) -> Family:
    """The family's polynomials, once they are known to agree with each other."""
    k = entry["k"]
    p, r, t = (polynomial(entry[key]) for key in "prt")
    for key, value in (("p", p), ("r", r)):
        if value.degree() < 1:
            raise entry.at(key).error(
                f"{key} does not depend on the seed",
                "For a single curve, give k, p, r, t, a and b under `curves`, with no family.",
            )
    for key, value in zip("prt", (p, r, t), strict=True):
        if value.degree() > limits.FAMILY_DEGREE:
            raise entry.at(key).error(
                f"the degree of {key} is over the limit of {limits.FAMILY_DEGREE}",
                "Give each curve by its k, p, r, t, a and b, with no family.",
            )
    if not _divides(r, fmpq_poly([0, 1]), p + 1 - t):
        raise entry.at("p").error(
            "r(x) does not divide p(x) + 1 - t(x), the number of points",
            "Compare the signs and denominators of p, r and t with their source.",
        )
    if not _divides(r, cyclotomic(k), t - 1):
        raise entry.at("k").error(
            f"r(x) does not divide Phi_{k}(t(x) - 1), so the embedding degree is not {k}",
            "Compare k, r and t with their source.",
        )
    return Family(name, k, p, r, t)


def _divides(r: Any, outer: Any, inner: Any) -> bool:
    """Whether r(x) divides outer(inner(x)), where `outer` has integer coefficients."""
    # Remainders that do not vanish grow enormous. Gauss's lemma finds most of them at one point.
    point = 1 << 64
    multiple = outer(inner(point)) * inner.denom() ** outer.degree()
    if (divisor := r.numer()(point) // r.numer().content()) and multiple.p % divisor:
        return False
    return not evaluate_modulo(outer.coeffs(), inner, r)


def evaluate_modulo(coefficients: Sequence[Any], argument: Any, modulus: Any) -> Any:
    """The sum of coefficients[i] * argument^i, reduced at each step of Horner's rule."""
    residue = fmpq_poly([0])
    for coefficient in reversed(coefficients):
        residue = (residue * argument + coefficient) % modulus
    return residue
