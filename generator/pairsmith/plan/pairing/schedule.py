"""The schedule of Miller's loop, and its check.

One point T serves the whole vector. It is doubled once for each bit, and each signed digit of
entry i adds psi^i(Q) or its negative. The vector is 0 mod r, so T ends at the identity.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from pairsmith.errors import CheckError


class Kind(Enum):
    DOUBLE = "f = f^2 * line(T, T); T = 2T"
    START = "T = {0}"
    CHORD = "f = f * line(T, {0}); T = T + {0}"
    VERTICAL = "f = f * vertical({0})"
    OVER_VERTICAL = "f = f / vertical({0})"
    # These two occur only where r is so small that T meets the point added, or the identity.
    TANGENT = "f = f * line(T, T); T = 2T"
    SQUARE = "f = f^2"


@dataclass(frozen=True)
class Move:
    """A move at `bit`, which may involve the point sign * psi^power(Q)."""

    kind: Kind
    bit: int
    power: int = 0
    sign: int = 1

    @property
    def action(self) -> str:
        point = {0: "Q", 1: "psi(Q)"}.get(self.power, f"psi^{self.power}(Q)")
        return self.kind.value.format(point if self.sign > 0 else f"-{point}").replace("+ -", "- ")


@dataclass(frozen=True)
class Schedule:
    """With `sign` -1, the moves are those of the negated vector, and start from -Q.

    Both changes invert the pairing, so together they leave it as it was.
    """

    sign: int
    moves: tuple[Move, ...]

    def runs(self) -> Iterator[tuple[Move, int]]:
        """The moves with their counts. Only doublings repeat, and a run has its last one's bit."""
        for doubling, group in groupby(self.moves, lambda move: move.kind is Kind.DOUBLE):
            moves = list(group)
            yield from [(moves[-1], len(moves))] if doubling else ((move, 1) for move in moves)


def schedule_digits(sign: int, digits: Sequence[tuple[int, int, int]], p: int, r: int) -> Schedule:
    """The moves for digits (bit, power, sign) that add up to `sign` times the vector."""
    moves: list[Move] = []
    multiple = 0
    columns = defaultdict(list)
    for bit, power, digit in digits:
        columns[bit].append((power, digit))
    for bit in range(max(columns), -1, -1):
        if moves:
            moves.append(Move(Kind.DOUBLE if multiple else Kind.SQUARE, bit))
            multiple = 2 * multiple % r
        # A negative digit is cheapest at the very end, where its two verticals cancel.
        for power, digit in sorted(columns[bit], key=lambda term: -term[1]):
            added = digit * pow(p, power, r) % r
            if (multiple + added) % r == 0:
                kinds = [Kind.VERTICAL] if digit > 0 else []
            else:
                first = {0: Kind.START, added: Kind.TANGENT}.get(multiple, Kind.CHORD)
                kinds = [first] if digit > 0 else [first, Kind.OVER_VERTICAL]
            moves += [Move(kind, bit, power, sign * digit) for kind in kinds]
            multiple = (multiple + added) % r
    return Schedule(sign, tuple(moves))


def check_schedule(schedule: Schedule, vector: Sequence[int], p: int, r: int) -> None:
    """Run the moves on divisors, with [n]Q written as n mod r.

    The divisor of f must be the vector's, and no formula may meet an exceptional case.
    """
    divisor: Counter[int] = Counter()
    t = 0
    for move in schedule.moves:
        point = move.sign * pow(p, move.power, r) % r
        if move.kind in (Kind.DOUBLE, Kind.SQUARE):
            divisor = Counter({n: 2 * order for n, order in divisor.items() if order})
        if move.kind is Kind.START:
            t = point
        elif move.kind in (Kind.VERTICAL, Kind.OVER_VERTICAL):
            change = divisor.update if move.kind is Kind.VERTICAL else divisor.subtract
            change([point, r - point])
        elif move.kind is not Kind.SQUARE:
            other = point if move.kind is Kind.CHORD else t
            if t == 0 or (t + other) % r == 0 or (move.kind is Kind.CHORD and t == other):
                raise CheckError(f"the Miller schedule meets an exceptional case at bit {move.bit}")
            divisor.update([t, other])
            t = (t + other) % r
            divisor[t] -= 1
    for power, entry in enumerate(vector):
        divisor[schedule.sign * pow(p, power, r) % r] -= schedule.sign * entry
    if any(divisor.values()):
        raise CheckError("the Miller schedule does not give the function of the Miller vector")
