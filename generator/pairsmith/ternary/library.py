"""A curve in characteristic 3 as the files of a library."""

from importlib.metadata import version
from itertools import count

from pairsmith.curve.encoding import byte_length, is_odd
from pairsmith.curve.hashing.expander import uniform_bytes
from pairsmith.emit.binder import Binder
from pairsmith.emit.library import Library
from pairsmith.emit.manifest import cost_keys, recorded
from pairsmith.emit.page import Page, Suite
from pairsmith.emit.parts.hashing import expander_pages
from pairsmith.emit.prefix import stand_in
from pairsmith.emit.samples import TEXT, can_refuse, sample_scalar
from pairsmith.emit.suites.harness import with_runner
from pairsmith.manifest import Manifest
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.source import BUILTIN
from pairsmith.ternary import reference
from pairsmith.ternary.api import ternary_api, twins
from pairsmith.ternary.curve import WARNING, TernaryCurve, number
from pairsmith.ternary.plan import OFFERED, RADIX, TernaryPlan, plan_ternary

_HEADERS = ("types.h", "field.h", "group.h")
_SOURCES = ("fq.c", "tower.c", "scalar.c", "group.c", "codec.c", "hash.c", "gt.c", "pairing.c")


def build_ternary(curve: TernaryCurve, options: BuildOptions) -> Library:
    plan = plan_ternary(curve, options)
    manifest = _manifest(plan, options)
    api = ternary_api(manifest, stand_in(plan.prefix))
    common = {"setting": plan, "plan": plan, "curve": curve, "api": api, "RADIX": RADIX}
    common |= {"dispatched": False, "has_lanes": False}
    binder = Binder(manifest, api, {"FQ_LIMBS": 2 * plan.words(curve.n)}, common)
    values = {"twins": twins(api), "hash_bytes": reference.hash_bytes(curve)}

    binder.add([Page(f"include/{plan.prefix}.h", "ternary/header.h.j2")])
    binder.add([Page("src/base.h", "src/base.h.j2")])
    names = *_HEADERS, *_SOURCES, "bls.c", "twins.c"
    binder.add(Page(f"src/{name}", f"ternary/{name}.j2", values) for name in names)
    scalar_bytes = uniform_bytes(curve.r, curve.expander.security_bits)
    binder.add(expander_pages(curve.expander, scalar_bytes, plan.word))
    binder.add(with_runner([Suite("ternary", _known_answers(curve))]))
    binder.close_sources("ternary/README.md.j2")
    files, manifest = binder.bound()
    return Library(files, manifest, (), (), (), binder.outlines)


def _manifest(plan: TernaryPlan, options: BuildOptions) -> Manifest:
    """Where a prime field has p, this has 3^n. The curve is its own twist of degree 6."""
    curve = plan.curve
    generator = {axis: [hex(number(getattr(curve.generator, axis)))] for axis in "xy"}
    suite = {"id": curve.suite, "map": "sswu"}
    resolved = {"target": plan.target.name, "field": BUILTIN, "prefix": plan.prefix}
    return Manifest(
        generator_version=version("pairsmith"),
        name=curve.name,
        family=None,
        seed=None,
        k=curve.k,
        p=hex(curve.q),
        r=hex(curve.r),
        t=hex(curve.trace),
        a=hex(2),
        b=hex(curve.b % 3),
        h1=hex(curve.cofactor),
        h2=hex(curve.cofactor),
        D=3,
        tower=curve.tower,
        twist={"degree": curve.k, "type": None, "element": None},
        generators={"g1": generator, "g2": generator},
        miller_vector=[hex(curve.r)],
        pairing_power="1",
        hash={"g1": suite, "g2": suite},
        encoding="sec1",
        security_bits=curve.security_bits,
        p_bits=curve.q.bit_length(),
        r_bits=curve.r.bit_length(),
        hash_expander=curve.expander.name,
        hash_security_bits=curve.expander.security_bits,
        word=plan.word,
        scalar_field=BUILTIN,
        **cost_keys(plan.costs()),
        plans={"ternary": {"n": curve.n, "warning": WARNING}},
        **recorded(options, resolved | {"features": list(OFFERED), "optimize": plan.optimize}),
        definition=curve.description.as_file(),
        files={},
    )


def _known_answers(curve: TernaryCurve) -> dict[str, object]:
    generator, text = curve.generator, TEXT.encode()
    k = sample_scalar(curve)
    multiple, hashed = k * generator, reference.hash_to_group(curve, text, text)
    missing = next(x for x in map(curve.element, count()) if not curve.equation.lift_x(x))
    points = {"generator": generator, "multiple": multiple, "hash": hashed}
    if curve.cofactor > 1:
        lifted = filter(None, map(curve.equation.lift_x, map(curve.element, count())))
        points["stray"] = next(point for point in lifted if not (curve.r * point).is_identity)
    value = reference.pairing(curve, generator, multiple)
    known = {name: reference.as_bytes(curve, point.x, point.y) for name, point in points.items()}
    known |= {
        "text": text,
        "k": k.to_bytes(byte_length(curve.r)),
        "q": curve.q.to_bytes(byte_length(curve.q)),
        "compressed": reference.compressed(curve, multiple),
        "no_point": reference.as_bytes(curve, missing),
        "pairing": reference.as_bytes(curve, *value),
        "trace": reference.as_bytes(curve, *(2 * c for c in value[:3]), *[curve.field.zero] * 3),
    }
    return {"known": known, "odd": is_odd(multiple.y), "refusals": can_refuse(curve)}
