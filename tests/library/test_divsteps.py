"""Inversion and the Legendre symbol in C, against Python's integers, for many primes."""

import ctypes
from random import Random

import pytest
from flint import fmpz

from support import library
from support.programs import execute

# divsteps.c takes its prime as an argument, so one library serves every prime up to its own.
WRAPPER = """
#include "divsteps.c"
void divide(limb *out, const limb *scale, const limb *a, const limb *prime, size_t bits)
{
    divsteps_divide(out, scale, a, prime, bits);
}
int is_square(const limb *a, const limb *prime, size_t bits)
{
    return divsteps_is_square(a, prime, bits) != 0;
}
"""


@pytest.fixture(scope="module", params=["portable", "portable32"])
def check(request, tmp_path_factory):
    # The prime of bn254 leaves exactly the two spare bits that divsteps needs.
    folder = library("bn254", target=request.param, features=["g1"])
    work = tmp_path_factory.mktemp("divsteps")
    (work / "wrapper.c").write_text(WRAPPER)
    includes = [f"-I{folder / part}" for part in ("include", "src")]
    command = ["cc", "-O1", "-shared", "-fPIC", *includes, "wrapper.c", "-o", "divsteps.so"]
    execute(*command, cwd=work)
    c = ctypes.CDLL(str(work / "divsteps.so"))

    def check_one(a, prime):
        out, bits = ctypes.create_string_buffer(32), ctypes.c_size_t(prime.bit_length())
        scale, value, modulus = (n.to_bytes(32, "little") for n in (prime - 1, a, prime))
        c.divide(out, scale, value, modulus, bits)
        assert int.from_bytes(out.raw, "little") == (a and pow(-a, -1, prime)), (a, prime)
        assert not a or c.is_square(value, modulus, bits) == (fmpz(a).jacobi(prime) == 1), a

    return check_one


def test_every_residue_of_small_primes(check):
    for prime in (n for n in range(3, 400) if fmpz(n).is_prime()):
        for a in range(prime):
            check(a, prime)


@pytest.mark.parametrize("bits", [12, 25, 26, 31, 32, 33, 52, 63, 64, 65, 128, 192, 253, 254])
def test_primes_at_both_ends_of_a_size(check, bits):
    rng = Random(bits)
    for start, step in ((2**bits - 1, -2), (2 ** (bits - 1) + 1, 2)):
        prime = next(n for n in range(start, start + 5000 * step, step) if fmpz(n).is_prime())
        powers = [2**i + d for i in range(bits - 1) for d in (-1, 0)]
        for a in (*powers, *(prime - n for n in powers if n)):
            check(a, prime)
        for _ in range(300):
            check(rng.randrange(prime), prime)
