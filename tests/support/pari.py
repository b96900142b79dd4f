"""A curve's pairing as PARI/GP computes it, from the manifest's facts alone."""

import json
import subprocess

from support.programs import need

_SCRIPT = """
p = {p}; r = {r}; k = {k}; c = {vector};
one = ffgen(ffinit(p, k), 't)^0; basis = [one];
{tower}
element(list) = sum(i = 1, #list, list[i] * basis[i]);
scale = one * ({element})^{sign};
P = [element({px}), element({py})];
Q = [element({qx}) * scale^2, element({qy}) * scale^3];
E = ellinit([{a}, {b}] * one);
if(!ellisoncurve(E, P) || !ellisoncurve(E, Q), error("off the curve"));
if(ellmul(E, P, r) != [0] || ellmul(E, Q, p) != [Q[1]^p, Q[2]^p], error("off the groups"));
m = sum(i = 1, #c, c[i] * p^(i - 1)) / r; power = (p^k - 1) / r;
n = lift(Mod(m, r) - Mod(power * sum(i = 2, #c, (i - 1) * c[i] * p^(i - 2)), r) / (k * p^(k - 1)));
e = (elltatepairing(E, Q, P, r)^power)^(n * {pairing_power});
if(e == 1, error("degenerate"));
column(value) = Mod(Colrev(value.pol, k), p);
print(Vec(lift(matsolve(matconcat(apply(column, basis)), column(e)))));
"""
_STEP = """step = one * ({step}); {name}_ = polrootsmod(step)[1];
basis = concat(vector(poldegree(step), i, basis * {name}_^(i - 1)));"""


def pari_pairing(facts):
    """The coefficients of e(g1, g2), by way of PARI's Tate pairing."""
    need("gp")
    names = [step[0] for step in facts["tower"]]

    def in_roots(text, unknown=None):
        return "".join("X" if c == unknown else f"{c}_" if c in names else c for c in text)

    def numbers(texts):
        return [int(text, 0) for text in texts]

    g1, g2, twist = facts["generators"]["g1"], facts["generators"]["g2"], facts["twist"]
    script = _SCRIPT.format(
        **{key: int(facts[key], 0) for key in ("p", "r", "a", "b", "pairing_power")},
        k=facts["k"],
        vector=numbers(facts["miller_vector"]),
        tower="\n".join(
            _STEP.format(step=in_roots(step, step[0]), name=step[0]) for step in facts["tower"]
        ),
        element=in_roots(twist["element"] or "1"),
        sign=-1 if twist["type"] == "M" else 1,
        px=numbers(g1["x"]),
        py=numbers(g1["y"]),
        qx=numbers(g2["x"]),
        qy=numbers(g2["y"]),
    )
    command = ["gp", "-q", "-f", "-s", "256M"]
    result = subprocess.run(command, input=script, capture_output=True, text=True, timeout=600)
    assert not result.stderr, result.stderr
    return tuple(json.loads(result.stdout))


def check_against_pari(lib):
    """A loaded library pairs its generators as PARI/GP does."""
    generators = lib.manifest["generators"]
    assert tuple(lib.pairing(generators["g1"], generators["g2"])) == pari_pairing(lib.manifest)
