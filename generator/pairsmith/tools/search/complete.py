"""Complete families, such as BN and BLS, where all seeds share one discriminant.

Seeds are tried lightest first, positive before negative, then by size. A unit of work fixes the
highest terms of the seed, walks through the next, and sieves the last one or two.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from pairsmith.errors import InputError
from pairsmith.tools.search.request import Request
from pairsmith.tools.search.seeds import Prefix, Span, spans, tail_count, tails
from pairsmith.tools.search.sieve import Rule, Sieve, rules
from pairsmith.tools.search.units import Find, Outcome

# Up to this size, the last two terms of a seed are sieved together; beyond it, only the last.
_PAIRED_BITS = 112
# Below this size, p or r may be one of the primes that the sieve would divide by.
_TINY_BITS = 40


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


# A worker gets a fresh copy of the request with each unit, so these caches go by its value.
@lru_cache(maxsize=2)
def _seeds_of_weight(request: Request, weight: int) -> int:
    return sum(span.count(span.root, weight) for span in spans(request))


@lru_cache(maxsize=2)
def _rules(request: Request) -> list[Rule]:
    family = request.family
    least = min(abs(f(s.sign * s.low)) for s in spans(request) for f in (family.p, family.r))
    return rules(request, tiny=least < 1 << _TINY_BITS)


@lru_cache(maxsize=2)
def _sieve(request: Request, depth: int) -> Sieve:
    top = max(span.root.top for span in spans(request))
    return Sieve(_rules(request), tails(top, depth) or [0])


def seed_units(request: Request) -> Iterator[SeedUnit]:
    """Raises InputError at once if no seed can meet the request."""
    family, found = request.family, spans(request)
    if not found:
        spare = f" with {request.spare_bits} spare bits" if request.spare_bits else ""
        raise InputError(
            f"no seed of {family.name} gives these sizes of p and r{spare}. In this family p has "
            f"about {family.p.degree() / family.r.degree():.3g} times the bits of r"
        )
    for letter, f, bits in (
        ("p", family.p, request.p_two_adicity),
        ("r", family.r, request.two_adicity),
    ):
        if all(abs(f(span.sign * span.high)) < 1 << bits for span in found):
            raise InputError(f"{letter} is too small for 2^{bits} to divide {letter} - 1")
        if sum(times for _, times in f.factor()[1]) > 1:
            raise InputError(f"{letter}(x) of {family.name} is reducible, so it is never prime")
    _rules(request)
    return _units(request, found)


def rising_units(request: Request) -> Iterator[SeedUnit]:
    """Those of the least size of p that the request allows, then of the next, and so on."""
    seed_units(request)
    low, high = request.p_bits
    sizes = (replace(request, p_bits=(bits, bits)) for bits in range(low, high + 1))
    return (unit for sized in sizes if spans(sized) for unit in _units(sized, spans(sized)))


def _units(request: Request, found: list[Span]) -> Iterator[SeedUnit]:
    heaviest = max(span.heaviest for span in found)
    depth = 2 if max(span.root.top for span in found) <= _PAIRED_BITS else 1
    for weight in range(1, min(request.max_weight or heaviest, heaviest) + 1):
        missing = min(weight - 1, depth + 1)
        for span in found:
            for head in span.extend(span.root, weight - missing, missing):
                yield SeedUnit(request, span, weight, head, missing)
