"""The search for seeds: lightest first, positive before negative, then by size.

The seeds are cut into units of work in that order, and results are read back in that order, so
they do not depend on who does the work or when.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from pairsmith.errors import InputError
from pairsmith.tools.search.request import Request
from pairsmith.tools.search.seeds import Prefix, Span, spans, tail_count, tails
from pairsmith.tools.search.sieve import Rule, Sieve, rules

# Up to this size, the last two terms of a seed are sieved together; beyond it, only the last.
_PAIRED_BITS = 112
_TINY_BITS = 40


@dataclass(frozen=True)
class Find:
    seed: int
    # Only for a sparse family, where each curve has its own.
    discriminant: int | None = None


@dataclass(frozen=True)
class Outcome:
    """What one unit of work found, and how many candidates it covered."""

    finds: tuple[Find, ...]
    covered: int


@dataclass(frozen=True)
class SeedUnit:
    """The seeds of one weight that start with `head`, which lacks `missing` terms."""

    request: Request
    span: Span
    weight: int
    head: Prefix
    missing: int

    @property
    def stage(self) -> tuple[str, int]:
        """The stage that the unit belongs to, and how many candidates that has."""
        return f"weight {self.weight}", _seeds_of_weight(self.request, self.weight)

    def run(self) -> Outcome:
        span, depth = self.span, max(0, self.missing - 1)
        sieve = _sieve(self.request, depth)
        finds = []
        for prefix in span.extend(self.head, self.missing - depth, depth):
            survivors = sieve.survivors(span.sign * prefix.value, tail_count(prefix.top, depth))
            inside = (seed for seed in survivors if span.low <= span.sign * seed <= span.high)
            finds += [Find(seed) for seed in sorted(inside, key=abs) if self.request.accepts(seed)]
        return Outcome(tuple(finds), span.count(self.head, self.missing))


@cache
def _spans(request: Request) -> list[Span]:
    return spans(request)


@cache
def _seeds_of_weight(request: Request, weight: int) -> int:
    return sum(span.count(span.root, weight) for span in _spans(request))


@cache
def _rules(request: Request) -> list[Rule]:
    family = request.family
    least = min(abs(f(s.sign * s.low)) for s in _spans(request) for f in (family.p, family.r))
    return rules(request, tiny=least < 1 << _TINY_BITS)


@lru_cache(maxsize=2)
def _sieve(request: Request, depth: int) -> Sieve:
    top = max(span.root.top for span in _spans(request))
    return Sieve(_rules(request), tails(top, depth) or [0])


def seed_units(request: Request) -> Iterator[SeedUnit]:
    """Raises InputError at once if no seed can meet the request."""
    family, found = request.family, _spans(request)
    if not found:
        raise InputError(
            f"no seed of {family.name} gives these sizes of p and r"
            + f" with {request.spare_bits} spare bits" * bool(request.spare_bits)
            + f". In this family p has about {family.p.degree() / family.r.degree():.3g} times "
            "the bits of r"
        )
    for letter, f, bits in (
        ("p", family.p, request.p_two_adicity),
        ("r", family.r, request.two_adicity),
    ):
        if all(abs(f(span.sign * span.high)) < 1 << bits for span in found):
            raise InputError(f"{letter} is too small for 2^{bits} to divide {letter} - 1")
        if len(f.factor()[1]) > 1 or f.factor()[1][0][1] > 1:
            raise InputError(f"{letter}(x) of {family.name} is reducible, so it is never prime")
    _rules(request)
    return _units(request, found)


def _units(request: Request, found: list[Span]) -> Iterator[SeedUnit]:
    heaviest = max(span.heaviest for span in found)
    depth = 2 if max(span.root.top for span in found) <= _PAIRED_BITS else 1
    for weight in range(1, min(request.max_weight or heaviest, heaviest) + 1):
        missing = min(weight - 1, depth + 1)
        for span in found:
            for head in span.extend(span.root, weight - missing, missing):
                yield SeedUnit(request, span, weight, head, missing)
