"""The user's own mathematics: chains, and what `info` sets beside the derived ones."""

from pathlib import Path

import pytest

from support.commands import manifest, report, run

pytestmark = pytest.mark.usefixtures("elsewhere")

SEED = 0x20180
# By the binary method, which is dearer than what the planner finds.
BINARY = [1]
for bit in f"{SEED:b}"[1:]:
    BINARY += [2 * BINARY[-1], 2 * BINARY[-1] + 1][: 1 + int(bit)]
WASTEFUL = """|
        _10 = 2*1
        _11 = 1 + _10
        i4 = (_11 + 1) << 8 + _11
        return i4 << 7"""
FOTIADIS_MARTINDALE = """
families:
  fm12:
    k: 12
    D: 3
    p: 1728x^6 + 2160x^5 + 1548x^4 + 756x^3 + 240x^2 + 54x + 7
    r: 36x^4 + 36x^3 + 18x^2 + 6x + 1
    t: -6x^2 + 1
curves:
  fm:
    family: fm12
    seed: -2^72 - 2^71 - 2^36
"""


def toy(keys):
    Path("c.yaml").write_text(
        f"curves:\n  toy:\n    family: bls12\n    seed: -{SEED}\n    {keys}\n"
    )
    return "toy", "--curves", "c.yaml"


@pytest.mark.parametrize(
    ("chain", "counts"),
    [
        (BINARY, "17 sqr, 2 mul"),
        (WASTEFUL, "16 sqr, 3 mul"),
        ("[a = 2^2*1 - 1, b = 2^10 + a, return b << 7]", "17 sqr, 2 mul, 1 inv"),
    ],
    ids=["numbers", "addchain", "signed"],
)
def test_a_chain_is_used_as_it_is_given(chain, counts):
    arguments = toy(f"chains:\n      x: {chain}")
    run("generate", *arguments, "--field", "builtin", "--features", "pairing")
    assert f"cost: {counts}\n" in Path("out/toy/plans/cyclotomic_pow_seed.txt").read_text()
    assert manifest("out/toy")["plans"]["chains"] == {"x": True}
    run("generate", "--from", "out/toy", "--check")
    if chain is WASTEFUL:
        run("test", "out/toy", "--cflags", "-O0")
        assert "the chain for x, in final_exp: the derived" in run("info", *arguments).stdout


def test_a_chain_for_square_roots_and_one_for_nothing():
    p = int(report("info", *toy(""))["p"], 0)
    bits = f"{(p - 3) // 4:b}"[1:]
    lines = ["a = 1", *(f"a = 2*a{' + 1' * int(bit)}" for bit in bits)]
    arguments = toy(f"chains: {{(p - 3)/4: {lines}, 7: [1, 2, 4, 8, 7]}}")
    result = run("generate", *arguments, "--field", "builtin", "--features", "pairing")
    assert "the chain for 7 is not used" in result.stderr
    listing = Path("out/toy/plans/fp_root.txt").read_text()
    assert f"cost: {len(bits)} sqr, {bits.count('1')} mul" in listing
    assert "for 7: NOT USED" in run("info", *arguments).stdout

    signed = ["a = 2*1 + 1", "b = (a << 1) - 1", "a = b - (1 << 2)", *lines[1:-1]]
    signed += ["c = 2*a + 1 + 1", f"c - 1{' - 1' * (bits[-1] == '0')}"]
    assert "subtracts" in run("info", *toy(f"chains: {{(p - 3)/4: {signed}}}"), status=2).stderr


@pytest.mark.parametrize(
    ("chains", "cause"),
    [
        ("{x: [1, 2, 4]}", "ends at 4"),
        ("{7: [1, 2, 7]}", "number 3 is no sum"),
        ("{x/7: [1, 2]}", "no integer"),
        ("{5: return 5}", "no step of a chain"),
        ("{9: [a = 2*1 + 1, return a*a]}", "no step of a chain"),
        ("{2: return 1 - 2*1}", "positive"),
        ("{2: return b}", "unknown name"),
        ("{2: return 1 << 6000}", "over the limit"),
        ("{p^9000: [1]}", "too large"),
        ("{2: [1, 2], 1 + 1: [1, 2]}", "a chain already"),
        ("[1, 2]", "a mapping is needed"),
    ],
)
def test_a_wrong_chain_is_refused_at_its_line(chains, cause):
    message = run("info", *toy(f"chains: {chains}"), "--pin", status=2).stderr
    assert cause in message and message.startswith("c.yaml:5:")


def test_a_given_decomposition_stands_beside_the_derived_one():
    formula = "[T = -6x^2, (48x^2+12x+7)*(p+T)*(p^2+T^2-1) + 36x^4-36x^3+18x^2-6x+1]"

    def cost(keys):
        Path("c.yaml").write_text(f"{FOTIADIS_MARTINDALE}    {keys}\n")
        return report("compare", "fm", "--curves", "c.yaml")["curves"][0]["counts"]["final_exp"]

    bare, cheapest = cost(""), cost(f"final_exp: {formula}\n    cheapest_final_exp: true")
    given = cost(f"final_exp: {formula}")
    text = run("info", "fm", "--curves", "c.yaml").stdout.partition("the derived one is cheaper")[2]
    rows = [line.split() for line in text.splitlines()]
    totals = [int(row[1]) for row in rows if row and row[0] in ("given", "derived")]
    assert totals == [given, cheapest, given, bare] and bare < cheapest < given


def test_given_vectors_stand_beside_the_derived_ones():
    vectors = (
        "{miller: [x^2, 0, -1], gt_membership: [x, -1], glv: [x^4 - x^2 + 1], "
        "g1_cofactor: [7 - 7x]}"
    )
    facts = report("info", *toy(f"short_vectors: {vectors}"))
    found = {each["key"]: each for each in facts["given"]}
    assert found.keys() == {"miller", "gt_membership", "glv", "g1_cofactor"}
    for key, each in found.items():
        assert each["given"]["cost"] == facts["operations"][each["operation"]]
        assert (each["given"]["cost"]["mul"] > each["derived"]["cost"]["mul"]) == (
            key != "gt_membership"
        )
        assert each["changes_identity"] == (key in ("miller", "g1_cofactor"))
    assert facts["two_adicity"] == {"p": 1, "r": 14}
