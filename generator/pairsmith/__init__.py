"""A compiler for pairing-friendly elliptic curves.

The names below are the public API. Every module of this package is internal, and may change in
any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pairsmith.errors import CheckError, InputError, PairsmithError, UnavailableError

__all__ = [
    "CheckError",
    "Curve",
    "InputError",
    "PairsmithError",
    "UnavailableError",
    "generate",
    "load_curve",
    "pairing",
]

if TYPE_CHECKING:
    from pairsmith.api import Curve, generate, load_curve, pairing
else:

    def __getattr__(name):
        # On first use, so that importing one stage does not import the whole compiler.
        if name == "__version__":
            return import_module("importlib.metadata").version("pairsmith")
        if name not in __all__:
            raise AttributeError(f"module 'pairsmith' has no attribute {name!r}")
        return getattr(import_module("pairsmith.api"), name)

    def __dir__():
        return [*__all__, "__version__"]
