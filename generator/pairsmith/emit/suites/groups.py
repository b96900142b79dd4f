"""The suites of the scalars, G1, G2 and GT."""

from collections.abc import Iterator
from itertools import count
from math import prod

from pairsmith.algebra.cyclotomic import cyclotomic_value
from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.lattice import coordinates
from pairsmith.curve import reference
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.encoding import byte_length, is_odd, tower_bytes
from pairsmith.curve.model import Curve, Group
from pairsmith.curve.unity import Unity
from pairsmith.curve.wire import Layout
from pairsmith.emit.page import Suite
from pairsmith.emit.samples import multiple, sample_element, sample_scalar, stray_point
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.scalar.split import Split
from pairsmith.plan.scalar.sums import MOST_SCRATCH

_SMALL_PRIMES_BELOW = 1 << 14
_SMALL_ORDERS = 3


def suites(plan: LibraryPlan) -> Iterator[Suite]:
    curve = plan.setting.curve
    yield Suite("scalar", _scalar_answers(curve.wire.scalar) | {"copies": plan.scalars.copies})
    yield Suite("fp", _fp_answers(Layout(curve.p)))
    for each in plan.groups:
        yield Suite(
            each.group.name, _group_answers(each.group, each.multiplication.single.split), "group"
        )
    if plan.gt:
        yield Suite("gt", _gt_answers(curve, plan.gt.power.split))
    for each in (each for each in plan.groups if each.has_msm):
        values = {"G": each.group.name, "most_scratch": MOST_SCRATCH}
        yield Suite(f"{each.group.name}_msm", values | {"affine": each.has_affine_buckets}, "msm")


def _residue_answers(layout: Layout) -> tuple[bytes, dict[str, int]]:
    """For the arithmetic that scalars and Fp share: a long input, and integers to be reduced."""
    n = layout.modulus
    long = bytes((37 * i + 251) % 256 for i in range(2 * layout.size + 3))
    a, b = int.from_bytes(long) % n, (2 * n // 3) or 1
    results = {"a": a, "b": b, "sum": a + b, "difference": a - b, "product": a * b}
    results |= {"inverse_of_b": pow(b, -1, n), "largest_u64": 2**64 - 1}
    results |= {"b_to_long": pow(b, int.from_bytes(long), n), "even_root": b if b % 2 == 0 else -b}
    results["no_square"] = next(i for i in count(2) if pow(i, n // 2, n) != 1)
    return long, results


def _encoded(layout: Layout, long: bytes, results: dict[str, int]) -> dict[str, object]:
    n = layout.modulus
    known = {name: layout.integer(value % n) for name, value in results.items()}
    known |= {"order": layout.integer(n), "big_endian_order": n.to_bytes(layout.size)}
    return {"long": long, "numbers": known}


def _scalar_answers(layout: Layout) -> dict[str, object]:
    long, results = _residue_answers(layout)
    a, b = results["a"], results["b"]
    results |= {"top_root": Unity(layout.modulus).top_root, "polynomial": a + b * 5 + a * b * 5**2}
    return _encoded(layout, long, results)


def _fp_answers(layout: Layout) -> dict[str, object]:
    return _encoded(layout, *_residue_answers(layout))


def _edge_scalars(curve: Curve, parts: Split) -> list[bytes]:
    """Scalars at which a split, a recoding or an incomplete addition is most likely to slip.

    They are one byte longer than a scalar, so that some can exceed it.
    """
    r, e, size = parts.r, parts.eigenvalue, curve.wire.scalar.size + 1
    # The first weight steps up between these two; the constant-time code splits (k - all_ones)/2.
    step = min(int(1 / (2 * max(coordinates(parts.basis)))), r)
    rounding = [step, step + 1, (r - 1) // 2]
    numbers = [0, 1, 2, 3, r - 2, r - 1, e, e + 1, e - 1, r - e, 2 * e % r, e * e % r, step + 1]
    numbers += [(2 * k + parts.all_ones) % r for k in (0, *rounding)]
    numbers += [r, r + 1, 4 * r, 256**size - 1]
    return [number.to_bytes(size) for number in dict.fromkeys(numbers)]


def _group_answers(group: Group, parts: Split) -> dict[str, object]:
    curve, generator = group.parent, group.generator
    known = _scalar_and_prime(curve) | {
        "generator": _coords(generator),
        "multiple": _coords(multiple(group, sample_scalar(curve))),
        "off_curve": _off_curve(generator),
    }
    abscissas = (sample_element(group.field, f"no point {i}") for i in count())
    known["x_of_no_point"] = tower_bytes(next(x for x in abscissas if not group.curve.lift_x(x)))
    outside: list[tuple[int, bytes]] = []
    if group.cofactor > 1:
        stray, outside_part = stray_point(group)
        known["stray"] = _coords(stray)
        known["stray_cleared"] = _coords(clear_cofactor(group, stray))
        # A point of order 2 may be (0, 0), which reads as the identity. Its sum never is.
        torsion = _small_orders(outside_part, group.cofactor, curve.r)
        outside = [(order, _coords(point + generator)) for order, point in torsion]
    if group.shares_curve:
        known["point_of_g1"] = _coords(curve.e2.point(curve.g1.x, curve.g1.y))
    values = {"known": known, "outside": outside, "edge_scalars": _edge_scalars(curve, parts)}
    return values | {"G": group.name, "odd": is_odd(multiple(group, sample_scalar(curve)).y)}


def _gt_answers(curve: Curve, parts: Split) -> dict[str, object]:
    """A member of GT with a power of it, and elements that fail each step of its test."""
    member = reference.exact_pairing(curve, curve.g1, curve.g2)
    power = member ** sample_scalar(curve)
    elements = {"member": member, "power": power, "minus_one": -curve.fpk.one}
    elements["trace"] = member + member.inverse()
    # 2 lies in Fp, where the power Phi_k(p) is the power Phi_k(1).
    if pow(2, cyclotomic_value(curve.k, 1), curve.p) != 1:
        elements["not_cyclotomic"] = 2 * member
    cyclotomic = reference.easy_part(curve, sample_element(curve.fpk, "gt") or member)
    if cyclotomic**curve.r != 1:
        elements["only_cyclotomic"] = cyclotomic
    known = {name: curve.wire.gt.element(element) for name, element in elements.items()}
    known |= _scalar_and_prime(curve) | {"prime": curve.wire.gt.integer(curve.p)}
    return {"known": known, "edge_scalars": _edge_scalars(curve, parts)}


def _scalar_and_prime(curve: Curve) -> dict[str, bytes]:
    k, p = sample_scalar(curve), curve.p
    return {"k": k.to_bytes(byte_length(curve.r)), "prime": p.to_bytes(byte_length(p))}


def _coords(point: Point) -> bytes:
    return tower_bytes(point.x, point.y)


def _off_curve(point: Point) -> bytes:
    """The same point on an isomorphic curve, where formulas that never read b work as well."""
    scaled = ((point.x * c**2, point.y * c**3) for c in range(2, 8))
    pairs = (*scaled, (point.x, point.y + 1), (point.x, point.y + 2))
    return tower_bytes(*next(xy for xy in pairs if any(xy) and not point.curve.contains(*xy)))


def _small_orders(point: Point, cofactor: int, r: int) -> list[tuple[int, Point]]:
    """Multiples of the point whose orders are the least primes of the cofactor."""
    powers: dict[int, int] = {}
    for prime in range(2, _SMALL_PRIMES_BELOW):
        while cofactor % prime == 0 and (prime in powers or len(powers) < _SMALL_ORDERS):
            powers[prime] = powers.get(prime, 1) * prime
            cofactor //= prime
    smooth = cofactor * point if powers else point
    found = []
    for prime, power in powers.items():
        part = prod(powers.values()) // power * smooth
        while not (following := prime * part).is_identity:
            part = following
        if prime != r and not part.is_identity:
            found.append((prime, part))
    return found
