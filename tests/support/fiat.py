"""A stand-in for fiat-crypto: a stored program of the same size, with another prime's constants."""

import lzma
import re
import sys

from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat import store


def _constants(modulus):
    radix = 1 << modulus.word
    limbs = [modulus.value // radix**i % radix for i in range(modulus.limbs)]
    return [*limbs, pow(-modulus.value, -1, radix)]


def program_for(modulus):
    """fiat-crypto's program has one shape for all primes of a length whose limbs are ordinary."""

    def is_ordinary(other):
        constants = _constants(other)
        are_plain = all(
            1 << 16 < c < (1 << other.word) - 1 and c.bit_count() > 1 for c in constants
        )
        return are_plain and len(set(constants)) == len(constants)

    def distance(other):
        return abs(other.value - modulus.value)

    alike = [m for m in store.shipped_files() if (m.word, m.limbs) == (modulus.word, modulus.limbs)]
    model = min((m for m in alike if is_ordinary(m) and m.value > modulus.value), key=distance)
    text = lzma.decompress(store.shipped_files()[model].read_bytes()).decode()
    new = dict(zip(map(hex, _constants(model)), map(hex, _constants(modulus)), strict=True))
    return re.sub(r"0x[0-9a-f]+", lambda found: new.get(found[0], found[0]), text)


def save_programs(folder, curve, word):
    folder.mkdir(parents=True, exist_ok=True)
    for modulus in Modulus(curve.p, word), Modulus(curve.r, word):
        (folder / store.file_name(modulus)).write_text(program_for(modulus))


def stand_in():
    """The bytes of a program that answers as `fiat_crypto` does."""
    return (
        f"#!{sys.executable}\nimport sys\nsys.path[:0] = {sys.path!r}\n"
        "from support.fiat import Modulus, program_for\n"
        "print(program_for(Modulus(int(sys.argv[7], 16), int(sys.argv[6]))))\n"
    ).encode()
