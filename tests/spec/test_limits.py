"""Within the limits an input gets a result, and past them a quick refusal that names one."""

import json
import re
import resource
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pairsmith.cli import progress
from pairsmith.cli.main import cli
from pairsmith.curve.load import derive_curve
from pairsmith.ir.exponent import exponents
from pairsmith.plan.pairing.hard_part import plan_hard_part
from pairsmith.plan.prices import GroupPrices
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Catalogue
from support import curve
from support.libraries import check_harness
from support.native import load
from support.pari import check_against_pari

MEMORY, SECONDS = 2 << 30, 5
BN = {"family": "bn", "seed": 5}
P, R = 27631, 27481
HARD = "(p^3 + p^2*(6x^2+1) + p*(1-12x-18x^2-36x^3) - 2-18x-30x^2-36x^3)"


def chained(step, first="x"):
    """A multiple of the hard part by a factor that has as many definitions as may be."""
    last = limits.DEFINITIONS - 1
    lines = [f"a{i + 1} = {step.replace('@', f'a{i}')}" for i in range(last)]
    return BN | {"final_exp": [f"a0 = {first}", *lines, f"{HARD}*a{last}"]}


def nested(step, depth):
    return step.replace("@", nested(step, depth - 1)) if depth else "@"


def in_family(**polynomials):
    return {"families": {"f": polynomials}, "curves": {"c": {"family": "f", "seed": 1}}}


def alone(keys):
    return {"curves": {"c": keys}}


_DENSE_R, _DENSE_T = "(3^4000*x^128 + (7x + 5)^127)", "5^2000*(x + 3)^127"
REFUSED = {
    "step of degree 47": alone({"k": 47, "p": 252157, "r": 283, "t": 571}),
    "k = 127 is over": alone({"k": 127, "p": 523, "r": 509, "t": 15}),
    "field of GT": alone({"family": "bls48", "seed": 0x40000000001A901}),
    "field of G2": alone({"family": "bw13", "seed": 0x40000CA3C}),
    "vector miller is too long": alone(BN | {"short_vectors": {"miller": [f"{R}*3^6000"]}}),
    "final_exp is too long": alone(BN | {"final_exp": f"{HARD}*3^7000"}),
    "final_exp is too large": alone(chained("@*@ + 1")),
    "degree of p": in_family(k=2, p="x^200", r="x", t="1"),
    "does not divide Phi_61": in_family(
        k=61, p=f"{_DENSE_R} + {_DENSE_T} - 1", r=_DENSE_R, t=_DENSE_T
    ),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


@pytest.mark.parametrize(
    ("cause", "command"),
    [(cause, "generate") for cause in REFUSED]
    + [("step of degree 47", command) for command in ("info", "compare", "audit")],
)
def test_an_input_past_a_limit_is_refused_at_once(cause, command, tmp_path):
    (tmp_path / "curves.json").write_text(json.dumps(REFUSED[cause]))
    program = [sys.executable, "-c", "from pairsmith.cli.main import main; main()"]
    done = subprocess.run(
        [*program, command, "c", "--curves", "curves.json"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=capped,
    )
    assert done.returncode == 2, done.stderr[-1000:]
    assert re.search(rf"curves\.json:1:\d+: error: .*{cause}", done.stderr)


def test_a_final_exponent_with_the_most_definitions():
    compiled = load(json.dumps(chained("@ + 1")), "-O0", features=["pairing"])
    assert int(compiled.manifest["pairing_power"], 0) == 5 + limits.DEFINITIONS - 1
    check_against_pari(compiled)


@pytest.mark.parametrize(
    ("step", "factor"),
    [
        (nested("(@ + p)", 5), 5 + 199 * 5 * P),
        ("(2*@ + 2*p)/2", 5 + 199 * P),
    ],
    ids=["brackets", "fractions"],
)
def test_depth_costs_no_stack(step, factor):
    prices = GroupPrices(1, 0.8, frobenius=lambda _: 0.1, max_table=0)
    plan = plan_hard_part(curve(json.dumps(chained(step))), prices)
    order = P**4 - P**2 + 1
    assert plan.method == "the given formula"
    assert plan.program.run(1, exponents(P, order)) % order == factor * (order // R) % order


def test_a_family_of_the_highest_degree():
    """BN in disguise, whose formulas by Horner's rule are over a hundred brackets deep."""
    polynomials = {"p": "36@^4+36@^3+24@^2+6@+1", "r": "36@^4+36@^3+18@^2+6@+1", "t": "6@^2+1"}
    seed = f"(x^{limits.FAMILY_DEGREE // 4} + 4)"
    keys = {key: text.replace("@", seed) for key, text in polynomials.items()}
    found = derive_curve(Catalogue.of(in_family(k=12, **keys), "test").describe("c"))
    prices = GroupPrices(1, 0.8, frobenius=lambda _: 0.1, max_table=0)
    order = P**4 - P**2 + 1
    reached = plan_hard_part(found, prices).program.run(1, exponents(P, order))
    assert reached % order == found.pairing_power * (order // R)


def test_a_split_by_a_vector_that_is_longer_than_r():
    name = json.dumps(BN | {"short_vectors": {"glv": [f"{R}*3^100", f"{R}*5^70"]}})
    check_harness(name, features=["g1"])


@pytest.mark.parametrize("command", ["generate", "info"])
def test_long_work_names_its_stage_on_standard_error(command, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "FIRST_PAUSE_SECONDS", 0.01)
    monkeypatch.chdir(tmp_path)
    options = ["--features", "g2", "--field", "builtin"] * (command == "generate")
    result = CliRunner().invoke(cli, [command, "--family", "bn", "--seed", "5", *options])
    assert result.exit_code == 0
    assert re.search(r"^  \d+ s: (planning|lowering|proving)", result.stderr, re.MULTILINE)
    assert " s: " not in result.stdout
