"""harness/peers on a toy curve, beside a stand-in for a peer. No time is asserted."""

import importlib
import json

import pytest

from support import ROOT, curve

TOY = "bls12:4"
STAND_IN = """
#include "contender.h"
static volatile size_t sink;
const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count)
{ return "%d"; }
int peer_run(const char *operation, size_t first, size_t count)
{ OPERATION("pairing", for (size_t j = 0; j < 1000000; j++) sink = j) return 0; }
"""


@pytest.fixture
def compare(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "harness" / "peers")
    return importlib.import_module("compare")


@pytest.mark.exhaustive
def test_a_peer_is_timed_only_on_our_prime(compare, tmp_path, monkeypatch, capsys):
    comparison = compare.Comparison("bn254", "mcl", ("pairing", "g2_hash"), "portable")
    peer, results = tmp_path / "peer.c", tmp_path / "results.json"
    monkeypatch.setattr(compare, "COMPARISONS", [comparison])
    monkeypatch.setattr(compare, "load_curve", lambda _: curve(TOY))
    monkeypatch.setitem(compare.BUILDERS, "mcl", lambda _: [f"-I{compare.HERE}", str(peer)])
    arguments = ["--work", str(tmp_path), "--rounds", "3", "--json", str(results)]

    peer.write_text(STAND_IN % curve(TOY).p)
    assert compare.main([*arguments, "--plot", str(tmp_path / "plot.svg")]) == 0
    assert [row["operation"] for row in json.loads(results.read_text())["results"]] == ["pairing"]
    assert "| bn254 " in capsys.readouterr().out
    assert "pairing" in (tmp_path / "plot.svg").read_text()

    peer.write_text(STAND_IN % (curve(TOY).p + 2))
    assert compare.main(arguments) == 3
    assert "built for another prime" in capsys.readouterr().err


def test_ratios_are_taken_round_by_round(compare):
    rounds = [(1000, 2000), (3000, 4000), (9000, 9000)]
    result = compare.report.summarise("curve", "target", "peer", "pairing", rounds)
    assert (result.ours, result.theirs) == (3, 4)
    assert (result.low, result.ratio, result.high) == (0.5, 0.75, 1)


def test_a_relic_without_its_assembly_is_refused(compare, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/librelic_s.a").touch()
    (tmp_path / "CMakeCache.txt").write_text("ARITH:STRING=easy\n")
    with pytest.raises(compare.Skipped, match="not built with an x64 assembly preset"):
        compare.contenders.relic(tmp_path)


@pytest.mark.parametrize("arguments", [["bn255"], ["--relic", "bn254=x"], ["--rounds", "1"]])
def test_bad_arguments(compare, arguments):
    with pytest.raises(SystemExit, match="2"):
        compare.main(arguments)
