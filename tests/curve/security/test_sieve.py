"""The estimate of the number field sieve's cost, against published figures."""

from math import exp, log

import pytest

from pairsmith.curve.parameters import parameters
from pairsmith.curve.security.sieve import log_rho
from pairsmith.spec.catalogue import Catalogue
from support import curve

# Table 5 of "A short-list of pairing-friendly curves".
TABLE_5 = {
    **{"bls12-1150": 193, "bls15-894": 190, "fm15-762": 191, "kss16-766": 194, "fm16-765": 196},
    **{"afg16-766": 196, "kss18-638": 193, "sg18-638": 187, "sg18-669": 191, "sg18-704": 194},
    **{"fm18-768": 197, "fm20-574": 182, "fm20-636": 189, "fm20-670": 193, "sg20-670": 203},
    **{"gg20b-575": 196, "bls24-509": 193, "bls24-505": 193, "bls24-509-snark": 193},
    **{"bls21-511": 199, "bls27-426": 212, "bls27-427": 212, "fst28-510": 208, "gg28-500": 223},
}


def test_dickman():
    assert exp(log_rho(2)[0]) == pytest.approx(1 - log(2), rel=0.01)
    assert exp(log_rho(10)[0]) == pytest.approx(2.77017e-11, rel=0.02)


@pytest.mark.parametrize(("name", "published"), TABLE_5.items())
def test_field_estimate(name, published):
    c = parameters(Catalogue().describe(name))
    tolerance = 0.15 if c.family.p.degree() >= 16 else 0.05
    assert curve(name).security.sieve.bits == pytest.approx(published, rel=tolerance)


def test_weak_curves_are_told_from_sound_ones():
    assert 95 < curve("bn254").security.sieve.bits < 110
    assert 120 < curve("bls12-381").security.sieve.bits < 128
    assert curve("bls12:4").security_bits < 10
