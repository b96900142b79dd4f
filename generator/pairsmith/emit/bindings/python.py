"""The package for Python: classes written by hand, over declarations that cffi compiles."""

import keyword
import sys
import textwrap
from collections.abc import Iterator

from pairsmith.emit.page import Page
from pairsmith.emit.prefix import refusal
from pairsmith.plan.setting import Setting

# The package's own dependencies, and those of its build and its tests.
_TAKEN = {"cffi", "pycparser", "pip", "pytest", "setuptools", "test", "wheel"}
_PAIRING = "G2Prepared Miller miller_loop pairing pairing_check pairing_each pairing_product"
_DIGITS_PER_LINE = 80


def pages(setting: Setting) -> Iterator[Page]:
    name, exports = setting.prefix, _exports(setting.features)
    if keyword.iskeyword(name) or name in sys.stdlib_module_names or name.lower() in _TAKEN:
        raise refusal(name, "Python has a keyword or a module of that name")
    modules = [f"{module}.py" for module in ("__init__", *exports)]
    modules += ["bls.py"] * ("bls" in setting.features) + ["_native.pyi", "py.typed"]
    paths = ["pyproject.toml", "setup.py", "python/README.md", "python/declarations.h"]
    paths += [f"python/src/{name}/{module}" for module in modules]
    values = {"exports": exports, "distribution": name.rstrip("_"), "digits": _digits}
    for path in (*paths, "python/tests/test_package.py"):
        yield Page(path, f"bindings/python/{path.rpartition('/')[2]}.j2", values)


def _exports(features: tuple[str, ...]) -> dict[str, list[str]]:
    """The public names of each private module that these features need."""
    groups = [name.upper() for name in ("g1", "g2") if name in features]
    tables = [f"{group}Table" for group in groups if "msm" in features]
    modules = {
        "_core": ["kernels", "self_test"],
        "_fields": ["Fp", "Scalar"],
        "_groups": groups + tables,
        "_gt": ["Gt"] * ("gt" in features),
        "_hashing": ["HashState", "expand_message"] * ("hash" in features),
        "_pairing": _PAIRING.split() * ("pairing" in features),
    }
    return {module: names for module, names in modules.items() if names}


def _digits(value: int | bytes) -> str:
    """In hexadecimal, as a string literal for each line."""
    text = value.hex() if isinstance(value, bytes) else f"{value:x}"
    return "\n".join(f'"{line}"' for line in textwrap.wrap(text, _DIGITS_PER_LINE))
