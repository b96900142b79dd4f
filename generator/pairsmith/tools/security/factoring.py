"""Partial factorisations, pushed as far as a time budget allows."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from flint import fmpz

# The sizes of prime, in bits, that each round looks for. The first is trial division.
_ROUNDS = (16, 24, 30, 36, 42, 48, 54, 60, 66, 72, 78, 84, 90, 96)
# A round cannot be interrupted, so it starts only if this many times the last one's time is left.
_GROWTH = 6


@dataclass
class Factorisation:
    """Probable primes, and composites that are not split yet. Their product is the number."""

    primes: list[int] = field(default_factory=list)
    composites: list[int] = field(default_factory=list)
    _round: int = 0
    _seconds: float = 0.0

    @staticmethod
    def of(number: int) -> "Factorisation":
        """After trial division, which is always done."""
        found = Factorisation(composites=[number] if number > 1 else [])
        found.advance()
        return found

    def advance(self) -> None:
        """Run the next round on every composite."""
        start, pending, self.composites = time.monotonic(), self.composites, []
        for number in pending:
            for factor, times in fmpz(number).factor_smooth(_ROUNDS[self._round], proved=0):
                known_composite = self._round and factor == number
                prime = not known_composite and factor.is_probable_prime()
                (self.primes if prime else self.composites).extend([int(factor)] * times)
        self._round, self._seconds = self._round + 1, time.monotonic() - start

    @property
    def next_seconds(self) -> float | None:
        """A guess at the time of the next round, or None if there is none to do."""
        return _GROWTH * self._seconds if self.composites and self._round < len(_ROUNDS) else None


def refine(factorisations: Iterable[Factorisation], seconds: float) -> None:
    """Always do the cheapest round next, until none fits in the time that is left."""
    deadline, pending = time.monotonic() + seconds, list(factorisations)
    while pending := [f for f in pending if f.next_seconds is not None]:
        cheapest = min(pending, key=lambda f: f.next_seconds or 0)
        if time.monotonic() + (cheapest.next_seconds or 0) >= deadline:
            return
        cheapest.advance()
