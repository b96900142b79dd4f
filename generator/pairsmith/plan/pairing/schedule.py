"""The schedule of Miller's loop, and its check.

One point T serves the whole vector. It is doubled once for each bit, and each signed digit of
entry i adds psi^i(Q) or its negative. The vector is 0 mod r, so T ends at the identity.

A vector with powers of the seed may run as successive loops, by Horner's rule. Each later loop
multiplies T by the seed: its digits add the point B at which it began, and bring in the value g
that f had then.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from pairsmith.errors import CheckError

# In place of a power of psi, it stands for the point B.
BASE = -1

# The bit, the power of psi or BASE, and the sign.
Digit = tuple[int, int, int]


class Kind(Enum):
    DOUBLE = "f = f^2 * line(T, T); T = 2T"
    START = "T = {0}"
    CHORD = "f = f * line(T, {0}); T = T + {0}"
    VERTICAL = "f = f * vertical({0})"
    OVER_VERTICAL = "f = f / vertical({0})"
    # Those of successive loops.
    KEEP = "B = T; g = f"
    TIMES_KEPT = "f = f * g"
    OVER_KEPT = "f = f / g"
    # These two occur only where r is so small that T meets the point added, or the identity.
    TANGENT = "f = f * line(T, T); T = 2T"
    SQUARE = "f = f^2"


@dataclass(frozen=True)
class Move:
    """A move at `bit`, which may involve the point sign * psi^power(Q), or sign * B."""

    kind: Kind
    bit: int
    power: int = 0
    sign: int = 1

    @property
    def action(self) -> str:
        point = {BASE: "B", 0: "Q", 1: "psi(Q)"}.get(self.power, f"psi^{self.power}(Q)")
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


def schedule_digits(sign: int, loops: Sequence[Sequence[Digit]], p: int, r: int) -> Schedule:
    """The moves for digits that add up to `sign` times the vector.

    The top digit of each later loop is 1 times B, with which T starts that loop.
    """
    moves: list[Move] = []
    multiple = base = 0
    for digits in loops:
        top = max(digits)[0]
        if moves:
            moves.append(Move(Kind.KEEP, top))
            base, digits = multiple, [each for each in digits if each != (top, BASE, 1)]
        columns = defaultdict(list)
        for bit, power, digit in digits:
            columns[bit].append((power, digit))
        for bit in range(top, -1, -1):
            if bit < top:
                moves.append(Move(Kind.DOUBLE if multiple else Kind.SQUARE, bit))
                multiple = 2 * multiple % r
            # A negative digit is cheapest at the very end, where its two verticals cancel.
            for power, digit in sorted(columns[bit], key=lambda term: -term[1]):
                if power == BASE:
                    moves.append(Move(Kind.TIMES_KEPT if digit > 0 else Kind.OVER_KEPT, bit))
                added = digit * (base if power == BASE else pow(p, power, r)) % r
                # B is a multiple of the point that the loop starts from, and has its sign already.
                point = power, digit if power == BASE else sign * digit
                moves += [Move(kind, bit, *point) for kind in _addition(multiple, added, digit, r)]
                multiple = (multiple + added) % r
    return Schedule(sign, tuple(moves))


def _addition(multiple: int, added: int, digit: int, r: int) -> list[Kind]:
    if (multiple + added) % r == 0:
        return [Kind.VERTICAL] if digit > 0 else []
    first = {0: Kind.START, added: Kind.TANGENT}.get(multiple, Kind.CHORD)
    return [first] if digit > 0 else [first, Kind.OVER_VERTICAL]


def check_schedule(schedule: Schedule, vector: Sequence[int], p: int, r: int) -> None:
    """Run the moves on divisors, with [n]Q written as n mod r.

    The divisor of f must be the vector's, and no formula may meet an exceptional case.
    """
    divisor: Counter[int] = Counter()
    kept: Counter[int] = Counter()
    t = base = 0
    for move in schedule.moves:
        point = move.sign * (base if move.power == BASE else pow(p, move.power, r)) % r
        if move.kind in (Kind.DOUBLE, Kind.SQUARE):
            divisor = Counter({n: 2 * order for n, order in divisor.items() if order})
        if move.kind is Kind.START:
            t = point
        elif move.kind is Kind.KEEP:
            _refuse_if(t == 0, move)
            base, kept = t, divisor.copy()
        elif move.kind in (Kind.TIMES_KEPT, Kind.OVER_KEPT):
            (divisor.update if move.kind is Kind.TIMES_KEPT else divisor.subtract)(kept)
        elif move.kind in (Kind.VERTICAL, Kind.OVER_VERTICAL):
            (divisor.update if move.kind is Kind.VERTICAL else divisor.subtract)([point, r - point])
        elif move.kind is not Kind.SQUARE:
            other = point if move.kind is Kind.CHORD else t
            _refuse_if(0 in (t, (t + other) % r) or (move.kind is Kind.CHORD and t == other), move)
            divisor.update([t, other])
            t = (t + other) % r
            divisor[t] -= 1
    for power, entry in enumerate(vector):
        divisor[schedule.sign * pow(p, power, r) % r] -= schedule.sign * entry
    if any(divisor.values()):
        raise CheckError("the Miller schedule does not give the function of the Miller vector")


def _refuse_if(is_exceptional: bool, move: Move) -> None:
    if is_exceptional:
        raise CheckError(f"the Miller schedule meets an exceptional case at bit {move.bit}")
