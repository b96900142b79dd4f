"""SHA-2, message expansion and hashing to each group, with known answers from the reference."""

from flint import fmpz

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.encoding import byte_length, tower_bytes
from pairsmith.curve.hashing.reference import hash_to_curve, map_to_curve
from pairsmith.curve.model import Group
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.field_tools import (
    coefficient_paths,
    sample_element,
    suite_pages,
)
from pairsmith.emit.parts.groups import wanted_groups
from pairsmith.formulas.maps import candidates as maps
from pairsmith.formulas.maps import sswu
from pairsmith.formulas.roots import Roots
from pairsmith.ir.trace import Function
from pairsmith.plan.roots import plan_roots

# The harness builds the same bytes: 0, 1, 2 and so on, modulo 256.
_PATTERN = bytes(i % 256 for i in range(300))
# Message and tag lengths: an empty message, and tags on either side of being hashed down.
_EXPANSIONS = ((0, 1), (3, 255), (300, 256))
_MESSAGE, _TAG = _PATTERN[:70], _PATTERN[:20]
# FIPS 180-4, by the size of a word: the number of rounds, and the counts in each function sigma.
_SHA2 = {
    32: (64, ((7, 18, 3), (17, 19, 10)), ((2, 13, 22), (6, 11, 25))),
    64: (80, ((1, 8, 7), (19, 61, 6)), ((28, 34, 39), (14, 18, 41))),
}


def component(setting: Setting) -> Component:
    if "hash" not in setting.features:
        return Component()
    curve = setting.curve
    groups = wanted_groups(setting)
    expander = curve.expander
    scalar_bytes = (curve.r.bit_length() + expander.security_bits + 7) // 8
    block, word_bits = expander.block_bytes, expander.block_bytes // 2
    shared = {
        "groups": groups,
        "expander": expander,
        "word_bits": word_bits,
        "scalar_hash_bytes": scalar_bytes,
    }
    scalar = int.from_bytes(expander.expand(_MESSAGE, _TAG, scalar_bytes)) % curve.r
    # The padding takes a block of its own from this length on.
    spills = block - word_bits // 4
    expanded_bytes = expander.digest_bytes + 13
    tests = {
        **shared,
        "digests": {n: expander.digest(_PATTERN[:n]) for n in (0, spills - 1, spills, block, 300)},
        "expansions": {
            (m, t): expander.expand(_PATTERN[:m], _PATTERN[:t], expanded_bytes)
            for m, t in _EXPANSIONS
        },
        "lengths": {"PATTERN": len(_PATTERN), "MESSAGE": len(_MESSAGE), "TAG": len(_TAG)},
        "expanded_bytes": expanded_bytes,
        "scalar": scalar.to_bytes(byte_length(curve.r)),
        "answers": {to.name: _answers(to) for to in groups},
    }
    return Component(
        exports=[
            function
            for to in groups
            for function in _formulas(to, plan_roots(to.field, setting.profile))
        ],
        pages=[
            Page(
                f"src/{expander.hash}.c",
                f"src/hash/{expander.family}.c.j2",
                shared | _sha2_constants(word_bits),
            ),
            Page("src/expand.h", f"src/hash/{expander.construction}.h.j2", shared),
            Page("src/expand.c", f"src/hash/{expander.construction}.c.j2", shared),
            *map(_page, groups),
            *suite_pages("hash", tests),
        ],
        api=[Fragment("api/hashing.h.j2", shared)],
        suites=["hash"],
        facts={"hash_suites": {to.name: to.suite.suite_id() for to in groups}},
    )


def _page(to: Group) -> Page:
    field = to.field
    values = {"G": to.name, "field": field, "suite": to.suite, "members": coefficient_paths(field)}
    if to.suite.takes_two_elements:
        variant, elements = "two_elements", 2
    else:
        variant, elements = f"{to.suite.map}_isogeny" if to.suite.isogeny else to.suite.map, 1
    template = f"src/hash/maps/{variant}.c.j2"
    return Page(f"src/{to.name}_hash.c", template, values | {"elements": elements})


def _formulas(to: Group, roots: Roots) -> list[Function]:
    if to.suite.map != "sswu":
        return [maps.candidates(to), maps.witness(to), maps.ordinate(to, roots), maps.placement(to)]
    if to.suite.isogeny is None:
        return [sswu.sswu(to, roots), maps.placement(to)]
    return [sswu.sswu(to, roots), sswu.domain_sum(to), sswu.isogeny_image(to)]


def _sha2_constants(word_bits: int) -> dict[str, object]:
    rounds, sigma, big_sigma = _SHA2[word_bits]
    primes = [n for n in range(410) if fmpz(n).is_prime()]

    def fractions(degree: int, how_many: int) -> list[str]:
        """The first word after the point, in roots of the first primes."""
        roots = (int(fmpz(n << word_bits * degree).root(degree)) for n in primes[:how_many])
        return [f"0x{root % 2**word_bits:0{word_bits // 4}x}" for root in roots]

    start, added = fractions(2, 8), fractions(3, rounds)
    return {"start": start, "rounds": added, "sigma": sigma, "big_sigma": big_sigma}


def _answers(to: Group) -> dict[str, object]:
    def cleared(point: Point) -> bytes:
        return to.parent.wire.encode(clear_cofactor(to, point), compressed=True)

    sign = b"\1" * to.suite.takes_two_elements
    hashed = cleared(hash_to_curve(to.curve, to.suite, _MESSAGE, _TAG))
    single = hashed if sign else cleared(hash_to_curve(to.curve, to.suite, _MESSAGE, _TAG, False))
    return {
        "hash": hashed,
        "hash_nonuniform": single,
        "maps": [
            (
                tower_bytes(*inputs) + sign,
                cleared(map_to_curve(to.curve, to.suite, inputs, bool(sign))),
            )
            for inputs in _exceptional_inputs(to)
        ],
    }


def _exceptional_inputs(to: Group) -> list[list[Element]]:
    """Inputs at which a denominator of the map vanishes, as far as the field has any."""
    field, z = to.field, to.suite.z
    sample = sample_element(field, "map")
    if z is None:
        return [[field.zero, sample], [sample, field.zero], [sample, field.one]]
    squares = [-1 / z] if to.suite.map == "sswu" else [s / to.curve.y_squared(z) for s in (1, -1)]
    return [[u] for u in (field.zero, *(square.sqrt() for square in squares)) if u is not None]
