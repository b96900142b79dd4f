"""`compare`, against the papers' tables and the libraries' own counts."""

import csv
import json

import pytest

from pairsmith.errors import InputError
from pairsmith.tools.compare.table import OPERATIONS, read_workload, word_products
from support import library
from support.commands import invoke, report


def test_word_ratios_are_those_of_table_11():
    sizes = 426, 509, 575, 638, 670, 766, 894, 1150
    ratios = [word_products(bits) / word_products(512) for bits in sizes]
    assert ratios == pytest.approx([0.772, 1, 1.257, 1.544, 1.86, 2.205, 2.986, 4.897], abs=1e-3)


def test_workloads():
    wanted = {"g1_mul": 6, "pairing": 1}
    assert read_workload("6 G1 multiplications and 1 pairing") == wanted
    assert read_workload("2*g1_mul, pairing + 4 g1_mul") == wanted
    assert read_workload("+".join(OPERATIONS)) == dict.fromkeys(OPERATIONS, 1)
    for text in ("", "6", "-1 pairing", "6 g3_mul", "pairing +"):
        with pytest.raises(InputError):
            read_workload(text)


def test_the_workload_decides_the_ranking():
    def order(workload):
        result = invoke("compare", "bls12-446", "bw13-310", "--workload", workload, "--json")
        return [column["name"] for column in json.loads(result.stdout)["curves"]]

    assert order("1 pairing") == ["bls12-446", "bw13-310"]
    assert order("6 g1_mul") == ["bw13-310", "bls12-446"]


def test_counts_and_sizes_are_the_librarys():
    (column,) = json.loads(invoke("compare", "bls12-381", "--json").stdout)["curves"]
    cost = json.loads((library("bls12-381") / "manifest.json").read_text())["cost"]
    assert column["counts"]["pairing"] == cost["miller"] + cost["final_exp"]
    assert column["bytes"] == {"scalar": 32, "g1": 48, "g2": 96, "gt": 576}


def test_each_format_has_the_same_figures():
    def printed(form):
        return invoke("compare", "bn254", "bls12-381", "--format", form).stdout

    head, *rows = csv.reader(printed("csv").splitlines())
    assert head[2:] == ["bn254", "bls12-381"] and ["bits", "p", "254", "381"] in rows
    markdown, latex = printed("markdown"), printed("latex")
    for _, label, *figures in rows:
        cells = [label.replace("_", r"\_"), *(f"{int(figure):,}" for figure in figures)]
        assert f"| {' | '.join(cells)} |\n" in markdown
        assert " & ".join(cells) + " \\\\\n" in latex
    assert latex.startswith("\\begin{tabular}{lrr}") and latex.endswith("\\end{tabular}\n")


def test_table_and_plot(tmp_path):
    pytest.importorskip("matplotlib")
    result = invoke(
        "compare", "bn254", "bls12-381", "--workload", "pairing", "--plot", tmp_path / "a.svg"
    )
    assert result.stdout.split()[:2] == ["bn254", "bls12-381"]
    assert "<svg" in (tmp_path / "a.svg").read_text()
    assert invoke("compare", "bn254", "--plot", tmp_path / "a.txt").exit_code == 2


@pytest.mark.exhaustive
def test_measured_times():
    (column,) = json.loads(invoke("compare", "bn254", "--measure", "--json").stdout)["curves"]
    assert set(column["times"]["operations"]) == set(OPERATIONS)


def test_the_rows_of_the_papers_and_a_workload_of_protocols():
    workload = "2 daa_sign + g1_add + gt_in_subgroup + g2_hash"
    columns = report("compare", "ss3-97", "mnt6-160", "--workload", workload)["curves"]
    for column in columns:
        counts = column["normalised_counts"]
        rest = counts["g1_add"] + counts["gt_in_subgroup"] + counts["g2_hash"]
        assert column["workload"]["cost"] == 12 * counts["g1_mul"] + rest
        assert column["protocols"]["bls_minsig_sign"] == counts["g1_hash"] + counts["g1_mul"]
    assert {column["name"]: column["bytes"]["g2"] for column in columns} == {
        "ss3-97": 21,
        "mnt6-160": 61,
    }
