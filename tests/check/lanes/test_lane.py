"""Symbolic lanes against Python's integers, on random programs."""

from random import Random

import pytest

from pairsmith.check.lanes.lane import Lane, Unknowns, total
from pairsmith.errors import CheckError
from pairsmith.ir.lanes.representation import Interval

WORD = 1 << 52


def value(lane, known):
    return sum(c * known[unknown] for unknown, c in lane.form.items())


@pytest.mark.parametrize("seed", range(40))
def test_forms_and_intervals_hold_the_true_values(seed):
    """A step brings one new unknown at most, so its value follows. Any later use must agree."""
    rng, unknowns, known, pool = Random(seed), Unknowns(), {0: 1}, []

    def add(lane, number):
        new = [unknown for unknown in lane.form if unknown not in known]
        if new:
            (unknown,) = new
            known[unknown] = 0
            known[unknown], rest = divmod(number - value(lane, known), lane.form[unknown])
            assert rest == 0
        assert value(lane, known) == number
        assert lane.range.least <= number <= lane.range.most
        pool.append((lane, number))
        return lane

    for _ in range(3):
        add(unknowns.fresh(Interval(-WORD, WORD)), rng.choice([-WORD, 0, rng.randrange(WORD)]))
    for _ in range(60):
        (a, x), (b, y), bits = rng.choice(pool), rng.choice(pool), rng.choice([1, 2, 50, 52])
        factor = rng.choice([1, -1, 3, WORD - 1, WORD + 1, 1 << bits - 1])
        offset = rng.choice([0, 1, -1, (1 << bits) - 1])
        add(total([(factor, a), (1, Lane.of(offset))]), factor * x + offset)
        add(total([(1, a), (-1, b)]), x - y)
        add(unknowns.quotient(a, bits), x >> bits)
        add(unknowns.low_bits(a, bits), x % (1 << bits))
        low = [add(unknowns.low_bits(lane, 52), n % WORD) for lane, n in ((a, x), (b, y))]
        add(unknowns.product(*low), (x % WORD) * (y % WORD))


def test_a_lane_that_may_have_wrapped_is_not_shifted():
    unknowns = Unknowns()
    with pytest.raises(CheckError, match="overflowed"):
        unknowns.shift(unknowns.fresh(Interval(0, 1 << 63)), 52)
