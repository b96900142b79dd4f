"""The fields' hand-written code: comparisons, bytes, inversion, signs and square roots."""

from collections.abc import Iterator
from dataclasses import dataclass

from pairsmith.algebra.field import Field
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Curve
from pairsmith.curve.wire import Layout
from pairsmith.emit.page import Page, chain_page
from pairsmith.formulas.roots import Roots
from pairsmith.lower.library import LoweredLibrary
from pairsmith.plan.library import LibraryPlan


@dataclass(frozen=True)
class PrimeField:
    """Fp or Fr, as the templates see it. A lazy one stores values a little above its prime."""

    name: str
    letter: str
    prime: int
    lazy: bool
    # How the wire format writes an element, if not as coordinates do.
    wire: Layout | None

    @property
    def bits(self) -> int:
        return self.prime.bit_length()

    @property
    def size(self) -> int:
        return byte_length(self.prime)

    @property
    def chunk(self) -> int:
        """The most bytes that are always below the prime."""
        return (self.bits - 1) // 8


def prime_fields(curve: Curve) -> list[PrimeField]:
    def unusual(*layouts: Layout) -> Layout | None:
        return next((layout for layout in layouts if not layout.is_plain), None)

    wire = curve.wire
    return [
        PrimeField("fp", "p", curve.p, lazy=True, wire=unusual(wire.long.layout, wire.gt)),
        PrimeField("fr", "r", curve.r, lazy=False, wire=unusual(wire.scalar)),
    ]


def coefficient_paths(field: Field) -> list[str]:
    """Each Fp coefficient as a C member, such as c1.c0, in tower order."""
    if field.base is None:
        return [""]
    inner = coefficient_paths(field.base)
    return [f"c{i}.{path}".rstrip(".") for i in range(field.step) for path in inner]


def pages(plan: LibraryPlan, lowered: LoweredLibrary) -> Iterator[Page]:
    setting, fields = plan.setting, plan.fields
    curve = setting.curve
    values = {
        "subfields": fields.top.subfields,
        "coordinates": fields.coordinate_fields,
        "paths": coefficient_paths(fields.coordinate_fields[-1]),
        "canonical": lowered.strategy.storage_bound == curve.p,
        "moduli": prime_fields(curve),
        "bits": max(curve.p, curve.r).bit_length(),
    }
    yield Page("src/base.h", "src/base.h.j2", values)
    sources = ("field.c", "field_bytes.c", "field_squares.c", "divsteps.c")
    for name in ("field.h", "divsteps.h", *sources):
        yield Page(f"src/{name}", f"src/field/{name}.j2", values)
    for name, field in zip(("fp", "scalar"), prime_fields(curve), strict=True):
        yield Page(f"src/{name}_api.c", "src/field/residues.c.j2", {"name": name, "m": field})
    roots: Roots | None = fields.roots[fields.coordinate_fields[-1]]
    while roots:
        if roots.chain:
            name = f"{roots.field.name}_root"
            yield chain_page(name, roots.chain, f"{name}_power: f -> f^e, for roots")
        roots = roots.below
