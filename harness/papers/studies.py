"""The comparisons of studies.yaml, and what measured times say of their claims."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from pairsmith.tools.compare.protocols import PROTOCOLS, cost_of

HERE = Path(__file__).resolve().parent
# On a noisy machine, most ratios of two runs agree within this. A smaller gap decides nothing.
NOISE = 1.05

Pair = tuple[str, str]
# Nanoseconds, by curve and then by operation.
Times = Mapping[str, Mapping[str, float]]


def time_of(times: Times, row: str, curve: str) -> float:
    return cost_of(PROTOCOLS.get(row, {row: 1}), times[curve])


def ratio(times: Times, row: str, pair: Pair) -> float:
    return time_of(times, row, pair[0]) / time_of(times, row, pair[1])


@dataclass(frozen=True)
class Verdict:
    """`failures` are the ratios that break the claim by more than the noise, the worst first."""

    word: str
    least: float
    most: float
    cases: int
    failures: Sequence[tuple[str, Pair, float]]


@dataclass(frozen=True)
class Claim:
    says: str
    rows: Sequence[str]
    pairs: Sequence[Pair]
    bound: float
    is_upper: bool

    def verdict(self, times: Times) -> Verdict:
        cases = [
            (row, pair, ratio(times, row, pair)) for row, pair in product(self.rows, self.pairs)
        ]
        cases.sort(key=lambda case: -self._excess(case[2]))
        failures = [case for case in cases if self._excess(case[2]) > NOISE]
        if failures:
            word = "does not hold" if len(failures) == len(cases) else "holds in part"
        else:
            word = "holds" if self._excess(cases[0][2]) <= 1 / NOISE else "holds, within the noise"
            word = "too close to call" if self._excess(cases[0][2]) > 1 else word
        ratios = [case[2] for case in cases]
        return Verdict(word, min(ratios), max(ratios), len(cases), failures)

    def _excess(self, value: float) -> float:
        return value / self.bound if self.is_upper else self.bound / value


@dataclass(frozen=True)
class Study:
    name: str
    title: str
    paper: str
    note: str
    shown: str
    curves: Sequence[str]
    pairs: Sequence[Pair]
    rows: Mapping[str, Sequence[float | None] | None]
    plotted: Sequence[str]
    claims: Sequence[Claim]

    @property
    def operations(self) -> list[str]:
        """Those that must be timed."""
        return list(dict.fromkeys(name for row in self.rows for name in PROTOCOLS.get(row, [row])))

    def published(self, row: str, pair: Pair) -> float | None:
        """The paper's ratio, if it has both figures."""
        figures = dict(zip(self.curves, self.rows[row] or (), strict=bool(self.rows[row])))
        first, second = map(figures.get, pair)
        return first / second if first and second else None


def read_studies() -> list[Study]:
    content = YAML(typ="safe").load(HERE / "studies.yaml")
    return [_study(name, keys) for name, keys in content.items()]


def _study(name: str, keys: Mapping[str, Any]) -> Study:
    """Without `pairs`, each curve is set against the last."""
    *others, last = keys["curves"]
    pairs = [(a, b) for a, b in keys.get("pairs", ())] or [(other, last) for other in others]
    claims = [
        Claim(
            claim["says"],
            claim.get("rows", list(keys["rows"])),
            [(a, b) for a, b in claim.get("pairs", pairs)],
            claim.get("below") or claim["above"],
            "below" in claim,
        )
        for claim in keys["claims"]
    ]
    return Study(**{"name": name, "shown": "fastest", **keys, "pairs": pairs, "claims": claims})
