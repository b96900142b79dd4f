"""harness/papers: its verdicts, and that the page is what the measured times give."""

import importlib
import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from support import ROOT

RESULTS = ROOT / "docs" / "results"


@pytest.fixture
def papers(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "harness" / "papers")
    return importlib.import_module("measure")


def test_each_figure_on_the_page_comes_from_the_measured_times(papers):
    studies, results = papers.read_studies(), (RESULTS / "conclusions/times.json").read_text()
    assert list(json.loads(results)["times"]) == [study.name for study in studies]
    assert (RESULTS / "conclusions.md").read_text() == papers.page_text(
        studies, json.loads(results)
    )


@pytest.mark.parametrize(
    ("times", "word"),
    [
        ((50, 80), "holds"),
        ((50, 98), "holds, within the noise"),
        ((50, 103), "too close to call"),
        ((50, 120), "holds in part"),
        ((110, 120), "does not hold"),
    ],
)
def test_a_verdict_follows_the_times(papers, times, word):
    claim = replace(papers.read_studies()[0].claims[0], pairs=[("a", "c"), ("b", "c")], bound=1)
    measured = {name: {"pairing": time} for name, time in zip("abc", (*times, 100), strict=True)}
    assert claim.verdict(measured).word == word
    reverse = replace(claim, pairs=[("c", "a"), ("c", "b")], is_upper=False)
    assert reverse.verdict(measured).word == word


def test_a_slow_spell_of_the_machine_leaves_the_times(papers, monkeypatch):
    runs = iter([17, 34, 10, 34, 17, 20])

    def measured(_build, names):
        return SimpleNamespace(operations={names[0]: next(runs)})

    monkeypatch.setattr(papers, "measure_costs", measured)
    times = papers.time_all({"a": None, "b": None}, ["pairing"], rounds=3)
    assert times == {"a": {"pairing": 10}, "b": {"pairing": 20}}


@pytest.mark.exhaustive
def test_a_study_is_measured_and_drawn(papers, tmp_path):
    papers.main(["--only", "mnt", "--rounds", "1", "--out", str(tmp_path)])
    assert "## MNT against characteristic 3" in (tmp_path / "conclusions.md").read_text()
    assert "ss3-353 / mnt6-307" in (tmp_path / "conclusions/mnt.svg").read_text()
