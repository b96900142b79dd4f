"""What sums and variants are called, and what their comments say.

A name gives the role of a factor and never its coefficients, so that it survives a new seed:
fp2_mul_by_3b, fp2_a_add_b_times_nonresidue. Only small integers stand for themselves, as in
fp_3a_sub_2b. A sum that neither describes is named after the formula that first needs it.
"""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pairsmith.algebra.field import Element
from pairsmith.algebra.printing import signed_sum
from pairsmith.ir.names import operand_name

_SHORT_NAMES = {"a": "copy", "neg_a": "neg", "2a": "dbl", "a_add_b": "add", "a_sub_b": "sub"}
_LONGEST_NAME = 40
# Up to here, an integer says more than a role could.
_PLAIN_INTEGER = 12


@dataclass(frozen=True)
class Use:
    """The formula that asks for a sum, and the roles of constants there, in their lowest fields."""

    formula: str = ""
    roles: Mapping[Element, str] = dataclasses.field(default_factory=dict)

    def split(self, factor: Element) -> tuple[int, str] | None:
        """The factor as an integer times a role, which is "" for 1. None if it is no such thing."""
        factor = factor.lowest()
        if factor.field.base is None and abs(factor.signed[0]) <= _PLAIN_INTEGER:
            return factor.signed[0], ""
        for sign in (1, -1):
            if role := self.roles.get(sign * factor):
                return sign, role
        if factor.field.base is None:
            return factor.signed[0], ""
        for unit, role in {factor.field.generator: factor.field.variable, **self.roles}.items():
            multiple = max(map(abs, factor.signed)) // max(map(abs, unit.signed))
            for integer in (multiple, -multiple):
                if unit.field is factor.field and integer * unit == factor:
                    return integer, role
        return None


def sum_name(factors: Sequence[Element], use: Use) -> str:
    """The name of a sum, between its field and its suffixes."""
    fallback = f"sum_for_{use.formula}" if use.formula else f"sum_of_{len(factors)}"
    words = []
    for index, factor in enumerate(factors):
        if (split := use.split(factor)) is None:
            return fallback
        integer, role = split
        if len(factors) > 1 and abs(integer) > _PLAIN_INTEGER:
            return fallback
        size = "" if abs(integer) == 1 else str(abs(integer))
        if len(factors) == 1 and (role or integer not in (-1, 1, 2)):
            return "_".join(filter(None, ["mul_by", "minus" if integer < 0 else "", size, role]))
        if integer < 0 or index:
            words.append("add" if integer > 0 else "sub" if index else "neg")
        words.append(size + operand_name(index) + (f"_times_{role}" if role else ""))
    name = "_".join(words)
    return _SHORT_NAMES.get(name, name) if len(name) <= _LONGEST_NAME else fallback


def sum_equation(factors: Sequence[Element]) -> str:
    return "out = " + signed_sum((factor, operand_name(i)) for i, factor in enumerate(factors))


def magnitude_suffix(magnitudes: Sequence[int]) -> str:
    """Nothing for stored inputs, and else as in fp_add_in_2_1."""
    return "" if set(magnitudes) <= {1} else "_in_" + "_".join(map(str, magnitudes))


def bounds_text(magnitudes: Mapping[str, int]) -> str:
    """Such as "a < 2 B, b < B", where B is the storage bound. Nothing if all are below B."""
    if set(magnitudes.values()) <= {1}:
        return ""
    return ", ".join(
        f"{name} < {n} B" if n > 1 else f"{name} < B" for name, n in magnitudes.items()
    )
