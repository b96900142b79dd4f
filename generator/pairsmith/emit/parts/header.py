"""The public header."""

from collections.abc import Iterator, Mapping

from pairsmith.curve.encoding import byte_length
from pairsmith.emit.page import Page
from pairsmith.emit.parts.formulas import type_values
from pairsmith.emit.parts.selftest import answers
from pairsmith.emit.render import render
from pairsmith.lower.library import LoweredLibrary
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.scalar.buckets import WIDEST_DIGIT
from pairsmith.plan.setting import Setting


def page(plan: LibraryPlan, lowered: LoweredLibrary, marked: Setting) -> Page:
    setting = plan.setting
    sections = [render(marked, f"api/{name}.h.j2", values) for name, values in _sections(plan)]
    values = {
        "curve": setting.curve,
        "fp_bytes": byte_length(setting.curve.p),
        "fp_limbs": setting.fp.limbs,
        "fr_limbs": setting.fr.limbs,
        "sections": [section.strip("\n") for section in sections],
    }
    values |= type_values(plan, lowered)
    return Page(f"include/{setting.prefix}.h", "api/header.h.j2", values)


def _sections(plan: LibraryPlan) -> Iterator[tuple[str, Mapping[str, object]]]:
    curve = plan.setting.curve
    size, groups = byte_length(curve.p), [each.group for each in plan.groups]
    yield "scalar", {"scalar_bytes": byte_length(curve.r)}
    for group in groups:
        names = {"G": group.name, "F": group.field.name, "field_bytes": group.field.degree * size}
        yield (
            "group",
            names | {"holds_origin": not group.curve.b, "twisted": curve.twist.degree > 1},
        )
    if plan.gt:
        yield "gt", {"F": curve.fpk.name, "field_bytes": curve.k * size}
    for msm in plan.msms:
        yield "msm", {"G": msm.group.name, "widest": WIDEST_DIGIT}
    if groups:
        fields = {group.name: group.field for group in groups}
        yield "codec", {"flags_in_x": curve.wire.name == "zcash", "groups": fields}
    if plan.hashing:
        sizes = {
            "word_bits": curve.expander.block_bytes // 2,
            "scalar_hash_bytes": plan.hashing.scalar_bytes,
        }
        yield "hashing", {"groups": groups, "expander": curve.expander, **sizes}
    if plan.pairing:
        lines = plan.pairing.loop.line_count
        yield "pairing", {"F": curve.fpk.name, "power": curve.pairing_power, "line_count": lines}
    if plan.bls:
        yield "bls", {"variants": plan.bls.variants}
    yield "selftest", {"answers": answers(plan)}
