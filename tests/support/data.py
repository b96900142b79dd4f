"""Test data: our own files, and the published vectors that lie outside the repository."""

import json
import os
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"


def vectors(path):
    """A file of published test vectors. They are not ours to include, so tests skip without."""
    if str(path).startswith("derived/"):
        return json.loads((DATA / path).read_text())
    if not (folder := os.environ.get("PAIRSMITH_VECTORS")):
        pytest.skip("set PAIRSMITH_VECTORS to the folder of published test vectors")
    return json.loads((Path(folder) / path).read_text())


def known_answers(name):
    """Points and pairings that PARI/GP computed for a catalogue curve."""
    return json.loads((DATA / "known-answers" / f"{name}.json").read_text())


@cache
def catalogue_facts():
    """The checked parameters of each catalogue curve, by name."""
    return {
        entry["name"]: entry for entry in json.loads((DATA / "curves.json").read_text())["curves"]
    }


def flat(value):
    """The numbers of a point or a field element, as the data files write them."""
    if isinstance(value, dict):
        return flat(value["x"]) + flat(value["y"])
    return [int(c, 0) for c in ([value] if isinstance(value, str) else value)]
