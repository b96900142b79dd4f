"""BLS signatures, with keys in either group."""

from dataclasses import dataclass

from pairsmith.curve.encoding import byte_length
from pairsmith.curve.hashing.reference import derive_key, key_bytes
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.field_tools import suite_pages


@dataclass(frozen=True)
class _Variant:
    name: str
    key: str
    signature: str


_VARIANTS = (_Variant("minpk", "g1", "g2"), _Variant("minsig", "g2", "g1"))


def component(setting: Setting) -> Component:
    if "bls" not in setting.features:
        return Component()
    r, expander, pairs = setting.curve.r, setting.curve.expander, setting.profile.signature_batch
    keygen = {"key_bytes": key_bytes(r), "expander": expander}
    seed, info = bytes(range(32)), b"info"
    tests = {
        "variants": _VARIANTS,
        "seed": seed,
        "info": info,
        "secret": derive_key(expander, r, seed, info).to_bytes(byte_length(r)),
        # In a tiny group a wrong signature is right too often for a test to count on refusals.
        "refusals": r.bit_length() > 24,
    }
    return Component(
        pages=[
            Page("src/bls_keygen.c", "src/bls/bls_keygen.c.j2", keygen),
            *(
                Page(
                    f"src/bls_{variant.name}.c", "src/bls/bls.c.j2", {"v": variant, "pairs": pairs}
                )
                for variant in _VARIANTS
            ),
            *suite_pages("bls", tests),
        ],
        api=[Fragment("api/bls.h.j2", {"variants": _VARIANTS})],
        suites=["bls"],
    )
