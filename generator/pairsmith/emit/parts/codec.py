"""The wire forms of points, with a harness suite of the ways in which bytes can be wrong."""

from itertools import count

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.curve.encoding import byte_length, encode_point
from pairsmith.curve.model import Curve
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.field_tools import coefficient_paths, sample_element, suite_pages


def curves_of(setting: Setting) -> dict[str, EllipticCurve]:
    """The curve of each group that the library has."""
    curves = {"g1": setting.curve.e1, "g2": setting.curve.e2}
    return {group: e for group, e in curves.items() if group in setting.features}


def component(setting: Setting) -> Component:
    curves = curves_of(setting)
    if not curves:
        return Component()
    curve = setting.curve
    shared = {
        "flags_in_x": curve.wire_format == "zcash",
        "groups": {group: e.field for group, e in curves.items()},
    }
    sources = [
        Page(
            f"src/{group}_codec.c",
            "src/codec/codec.c.j2",
            {**shared, "G": group, "field": e.field, "members": coefficient_paths(e.field)},
        )
        for group, e in curves.items()
    ]
    answers = {group: _answers(curve, group, e) for group, e in curves.items()}
    tests = {**shared, "answers": answers, "prime": curve.p.to_bytes(byte_length(curve.p))}
    fuzzed = {
        **shared,
        **{f"has_{feature}": feature in setting.features for feature in ("gt", "pairing", "hash")},
        "order": curve.r.to_bytes(byte_length(curve.r)),
    }
    return Component(
        pages=[
            *sources,
            *suite_pages("codec", tests),
            Page("test/fuzz/decoders.c", "fuzz_decoders.c.j2", fuzzed),
        ],
        api=[Fragment("api/codec.h.j2", shared)],
        suites=["codec"],
    )


def _answers(curve: Curve, group: str, e: EllipticCurve) -> dict[str, bytes]:
    generator, cofactor = (curve.g1, curve.h1) if group == "g1" else (curve.g2, curve.h2)
    abscissas = (sample_element(e.field, f"codec {i}") for i in count())
    missing = next(x for x in abscissas if not e.y_squared(x).is_square())
    points = {"generator": generator, "negated": -generator, "identity": e.identity}
    if cofactor > 1:
        lifted = filter(None, map(e.lift_x, abscissas))
        points["outsider"] = next(point for point in lifted if not (point * curve.r).is_identity)
    answers = {
        f"{name}_{form}": encode_point(point, form == "short")
        for name, point in points.items()
        for form in ("short", "long")
    }
    answers["no_point"] = encode_point(Point(e, missing, e.field.one), compressed=True)
    ordinates = (generator.y + step for step in count(1))
    wrong = next(y for y in ordinates if not e.contains(generator.x, y))
    answers["off_curve"] = encode_point(Point(e, generator.x, wrong), compressed=False)
    return answers
