"""The types of traced values: fields of the tower, records of them, and flags."""

from dataclasses import dataclass

from pairsmith.algebra.field import Element, Field
from pairsmith.memo import memoized, memoized_in

# A factor up to this size costs additions; a larger one costs a product.
SMALL = 1 << 15


@dataclass(frozen=True)
class Flag:
    """A secret truth value: in C, a mask of all ones or all zeros."""

    name: str = "mask"


FLAG = Flag()


@dataclass(frozen=True)
class Record:
    """A C struct. A public one is declared in the public header, with the prefix."""

    name: str
    members: tuple[tuple[str, "Field | Record"], ...]
    summary: str = ""
    public: bool = False

    def __str__(self) -> str:
        return self.name


Type = Field | Record | Flag


@memoized
def members(kind: Type) -> tuple[tuple[str, Field | Record], ...]:
    """The names and types one level down: a record's members, or a field's coefficients."""
    if isinstance(kind, Record):
        return kind.members
    if isinstance(kind, Field) and kind.base is not None:
        return tuple((f"c{i}", kind.base) for i in range(kind.step))
    return ()


@memoized
def coefficient_count(kind: Type) -> int:
    """How many Fp coefficients a value has. A flag counts as one."""
    return sum(coefficient_count(member) for _, member in members(kind)) or 1


@memoized_in(lambda factor: factor.field)
def product_matrix(factor: Element) -> tuple[tuple[Element, ...], ...]:
    """Row i holds what each part of x contributes to part i of factor * x."""
    field = factor.field
    columns = [(factor * field.generator**j).parts for j in range(field.step)]
    return tuple(zip(*columns, strict=True))


@memoized_in(lambda factor: factor.field)
def coefficient_matrix(factor: Element) -> list[tuple[int, ...]]:
    """Row i holds the signed coefficients in Fp of factor * x, where x has only coefficient i."""
    field = factor.field
    return [tuple((factor * field([0] * i + [1])).signed) for i in range(field.degree)]


@memoized_in(lambda factor: factor.field)
def is_small(factor: Element) -> bool:
    """Whether a product by this constant needs only additions."""
    if any(abs(c) >= SMALL for c in factor.signed):
        return False
    if factor.field.base is None or not any(factor.coeffs[1:]):
        return True
    return all(is_small(entry) for row in product_matrix(factor) for entry in row)
