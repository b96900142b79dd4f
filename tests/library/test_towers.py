"""Any valid tower gives a right library, however large its constants and however p fills a word."""

import json
from random import Random

import pytest

from pairsmith.spec.options import GOALS, TARGET_NAMES
from support import curve
from support.libraries import check_harness
from support.native import load
from support.pari import check_against_pari
from support.random_towers import random_definition

LARGE_NON_RESIDUE = json.dumps(
    {
        "family": "bn",
        "seed": 0x4000000031,
        "tower": ["u^2 + 3^100", "v^3 - (3 + u/3^50)", "w^2 - v"],
    }
)
# Primes of 33, 62, 64, 65, 96, 97, 128 and 129 bits, and then every kind of twist.
MODELS = [
    *(f"bn:{seed}" for seed in (123, 18915, 26642, 26776, 6849189, 6849291)),
    *(f"bn:{seed}" for seed in (1753412886, 1753413172)),
    *(f"unseen/{name}" for name in ("bls9", "kss8", "freeman10", "fst5-2", "mnt3", "mnt4")),
]


@pytest.mark.parametrize(
    "target",
    [pytest.param(t, marks=() if t == "x86-64" else pytest.mark.exhaustive) for t in TARGET_NAMES],
)
@pytest.mark.exhaustive
def test_a_large_non_residue(target):
    check_harness(LARGE_NON_RESIDUE, target=target, field="builtin", features=["g2"])


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=() if n == 2 else pytest.mark.exhaustive) for n in range(42)]
)
def test_a_random_tower(number):
    rng, model = Random(number), curve(MODELS[number % len(MODELS)])
    keys = {"k": model.k, "p": model.p, "r": model.r, "t": model.t}
    name = json.dumps(keys | random_definition(model, number))
    options = {"target": rng.choice(TARGET_NAMES[:3]), "optimize": rng.choice(("speed", *GOALS))}
    options |= {"field": "builtin", "features": ["pairing"]}
    check_against_pari(load(name, "-O0", **options))
    check_harness(name, **options)
