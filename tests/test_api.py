"""The Python API checks what it is given, and raises only its own errors."""

import pytest

import pairsmith
from support.commands import manifest
from support.pari import pari_pairing

TOY = pairsmith.load_curve("toy", family="bn", seed=-41)
OTHER = pairsmith.load_curve("other", family="bn", seed=5)
P, Q, X = TOY.g1, TOY.g2, TOY.g1.x

MISUSES = [
    "P + Q",
    "P - OTHER.g1",
    "P * 0 + Q",
    "P + 1",
    "1 - P",
    "P * 1.5",
    "'2' * P",
    "P * P",
    "X * P",
    "X + OTHER.g1.x",
    "X / OTHER.g1.x",
    "X + 0.5",
    "0.5 * X",
    "X * 'a'",
    "None - X",
    "X / 0",
    "1 / (X - X)",
    "(X - X) ** -1",
    "X ** 0.5",
    "int(Q.x)",
    "TOY.e1.point(1, 1)",
    "TOY.e1.point(P.x.coeffs[0] + 0.5, P.y)",
    "TOY.e1.point('x', None)",
    "TOY.e1.point([1, 2], [3, 4])",
    "TOY.e1.point(Q.x, Q.y)",
    "pairsmith.pairing(TOY, Q, P)",
    "pairsmith.pairing(TOY, (1, 2), Q)",
    "pairsmith.pairing('bn254', P, Q)",
    "pairsmith.load_curve(254)",
    "pairsmith.load_curve('bn254', 3)",
    "pairsmith.load_curve('bn254', 'a\\0b')",
    "pairsmith.load_curve('c', family='bn')",
    "pairsmith.load_curve('c', family='bn', seed=1.5)",
    "pairsmith.load_curve('c', family='bn', seed=10**6000)",
    "pairsmith.generate(P)",
    "pairsmith.generate(TOY, None)",
    "pairsmith.generate(TOY, 'a' * 300, features='g1')",
    "pairsmith.generate(TOY, '\\ud800')",
    "pairsmith.generate(TOY, features=3)",
    "pairsmith.generate(TOY, features=[1])",
    "pairsmith.generate(TOY, target=64)",
    "pairsmith.generate(TOY, license=b'MIT')",
    "pairsmith.generate(TOY, license='\\ud800', features='g1')",
    "pairsmith.generate(TOY, force='no')",
]


@pytest.mark.parametrize("text", MISUSES)
def test_a_misuse_raises_our_error(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(pairsmith.InputError):
        eval(text)


def test_pythons_own_handlers_still_apply():
    with pytest.raises(ValueError, match="not on the curve"):
        TOY.e1.point(1, 1)
    with pytest.raises(ZeroDivisionError):
        X / 0


def test_two_loads_of_a_curve_share_their_points():
    again = pairsmith.load_curve("again", family="bn", seed="-41")
    assert P + again.g1 == 2 * P


def test_a_curve_is_loaded_generated_and_paired(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    toy = pairsmith.load_curve("mine", family="bn", seed=-41)
    with pytest.warns(UserWarning):
        folder = pairsmith.generate(toy, "libraries", features=["g1"], field="builtin")
    value = pairsmith.pairing(toy, toy.g1, toy.g2)
    assert pairsmith.pairing(toy, 2 * toy.g1, 3 * toy.g2) == value**6
    with pytest.raises(pairsmith.InputError):
        pairsmith.pairing(toy, toy.g2, toy.g1)
    assert value.coeffs == pari_pairing(manifest(folder))
