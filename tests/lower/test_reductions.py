"""The minimum cut that places reductions, against a search of every cut."""

import random
from collections import defaultdict
from itertools import combinations, permutations
from math import inf

import pytest

from pairsmith.lower.reductions import minimum_cut

SOURCE, SINK, *INNER = range(8)


@pytest.mark.parametrize("density", [0.15, 0.3, 0.6])
def test_the_cut_is_the_cheapest_and_of_those_the_nearest_to_the_source(density):
    rng = random.Random(density)
    subsets = (each for size in range(len(INNER) + 1) for each in combinations(INNER, size))
    sides = [{SOURCE, *subset} for subset in subsets]
    for _ in range(100):
        # Small capacities make ties. Those into the sink are finite, so some cut is.
        edges = {
            (tail, head): rng.choice([1, 2, 3, 5, 4 if head == SINK else inf])
            for tail, head in permutations(range(8), 2)
            if rng.random() < density
        }
        prices = [
            sum(price for (tail, head), price in edges.items() if tail in side and head not in side)
            for side in sides
        ]
        cheapest = [side for side, price in zip(sides, prices, strict=True) if price == min(prices)]

        network = defaultdict(lambda: defaultdict(float))
        for (tail, head), price in edges.items():
            network[tail][head] = price
        assert minimum_cut(network, SOURCE, SINK) == set.intersection(*cheapest)
