"""The crate for Rust: types written by hand, over safe functions that follow from the table."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from pairsmith.c_text import WIDTH
from pairsmith.curve.unity import Unity
from pairsmith.emit.api import records
from pairsmith.emit.bindings.rust_signatures import Rust
from pairsmith.emit.c.types import Struct
from pairsmith.emit.page import Page
from pairsmith.emit.prefix import refusal, stand_in
from pairsmith.ir.kernel import Modulus
from pairsmith.ir.words import split_words
from pairsmith.plan.setting import Setting

# Keywords, the crates of the language, and those that ours depends on.
_TAKEN = """
    Self abstract as async await become box break const continue crate do dyn else enum extern false
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self
    static struct super trait true try type typeof unsafe unsized use virtual where while yield
    alloc core proc_macro std test
    bellman cc ff groth16 group pairing rand rand_core subtle zeroize
"""
# Objects are always valid here, ffi.rs wraps two by hand, and prepared keys are for firmware.
_NOT_WRAPPED = re.compile(r".*_is_valid|wipe|kernels|bls_.*_prepare.*")
# The smallest proof has three constraints, and bellman wants one root of unity to spare.
_GROTH16_ADICITY = 3


def pages(setting: Setting, api: records.Api, structs: Sequence[Struct]) -> Iterator[Page]:
    if setting.prefix in _TAKEN.split():
        raise refusal(setting.prefix, "Rust has a keyword or a crate of that name")
    features, rust = setting.features, Rust(stand_in(setting.prefix))
    functions = [f for f in api.functions if not (f.replaced_by or _NOT_WRAPPED.fullmatch(f.name))]
    proves = "pairing" in features and Unity(setting.curve.r).adicity >= _GROTH16_ADICITY
    values = {
        "rust": rust,
        "wrappers": list(map(rust.wrapper, functions)),
        "structs": [struct for struct in structs if struct.public],
        "not_wrapped": _NOT_WRAPPED.fullmatch,
        "proves": proves,
        "montgomery": _montgomery,
        "items": _items,
        "listed": _listed,
        "field_constants": _field_constants(setting.curve.r),
    }

    def page(path: str, template: str = "", **own: object) -> Page:
        return Page(path, f"bindings/rust/{template or path.rpartition('/')[2]}.j2", values | own)

    yield from map(page, ("Cargo.toml", "rust/README.md", "rust/build.rs", "rust/tests/api.rs"))
    modules = ["lib", "error", "ffi", "operators", "traits", "types"]
    optional = {"gt": "gt", "hash": "hashing", "pairing": "pairings", "bls": "bls"}
    modules += [module for feature, module in optional.items() if feature in features]
    yield from (page(f"rust/src/{module}.rs") for module in modules)
    for name, modulus in ("scalar", setting.fr), ("fp", setting.fp):
        yield page(f"rust/src/{name}.rs", "field.rs", f=name, modulus=modulus)
    yield from (page(f"rust/src/{g}.rs", "group.rs", g=g) for g in ("g1", "g2") if g in features)
    yield page("rust/tests/traits.rs", "test_traits.rs")


def _field_constants(r: int) -> dict[str, int]:
    """Those of `ff::PrimeField`."""
    unity = Unity(r)
    return {
        "TWO_INV": pow(2, -1, r),
        "MULTIPLICATIVE_GENERATOR": unity.generator,
        "ROOT_OF_UNITY": unity.top_root,
        "ROOT_OF_UNITY_INV": pow(unity.top_root, -1, r),
        "DELTA": pow(unity.generator, 1 << unity.adicity, r),
    }


def _montgomery(value: int, modulus: Modulus) -> str:
    """The limbs in which the library keeps a value."""
    limbs = split_words(value * modulus.radix % modulus.value, modulus.limbs, modulus.word)
    return _items(limbs, modulus.word // 4)


def _listed(opening: str, items: Sequence[str], closing: str, indent: int = 0) -> str:
    """On one line if that fits, and else with the items in a block of their own."""
    if indent + len(line := opening + ", ".join(items) + closing) <= WIDTH:
        return line
    block = [", ".join(items)] if indent + len(", ".join(items)) + 5 <= WIDTH else items
    return "\n".join([opening, *(f"    {each}," for each in block), closing])


def _items(numbers: Sequence[int], digits: int = 2) -> str:
    """The lines inside an array's brackets."""
    return "\n".join(textwrap.wrap(" ".join(f"0x{number:0{digits}x}," for number in numbers), 88))
