"""Prove each kernel in lanes against its contract in ir/lanes, from the text of its file.

A kernel runs once on unknown lanes. What it must compute is stated from the moduli and the scales
alone, so a wrong entry in any of its tables shows as a wrong coefficient.
"""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import prod

from pairsmith.check.lanes.lane import Lane, total
from pairsmith.check.lanes.source import Pointer, Program
from pairsmith.errors import CheckError
from pairsmith.ir.lanes.kernel import Kind, LaneKernel
from pairsmith.ir.lanes.representation import (
    FACTOR_BITS,
    FACTOR_LIMIT,
    LANE_LIMIT,
    LANES,
    Bounds,
    Interval,
    Representation,
)
from pairsmith.ir.lanes.residues import MODULUS_BITS, Residues

_FACTOR = Interval(0, FACTOR_LIMIT - 1)
_ANY_SUM = Interval(-LANE_LIMIT, LANE_LIMIT)
_ZERO = Interval(0, 0)


def prove_lane_kernels(
    text: str, lanes: Representation, calls: Sequence[LaneKernel]
) -> dict[str, str]:
    """Why each kernel that is not proved failed."""
    failures: dict[str, str] = {}
    try:
        proof = _OnResidues(text, lanes) if isinstance(lanes, Residues) else _OnLimbs(text, lanes)
    except _FAILURES as error:
        return {f"{lanes.stem}_{call.name}": _reason(error) for call in calls}
    # One proof serves a reduction of any number of values, since the loop over them is plain C.
    reductions = [call for call in calls if call.kind is Kind.REDUCE]
    for call in [*reductions[:1], *(call for call in calls if call not in reductions)]:
        try:
            proof.prove(call)
        except _FAILURES as error:
            failures[f"{lanes.stem}_{call.name}"] = _reason(error)
    return failures


# C of another shape than the interpreter expects fails in it as Python would.
_FAILURES = CheckError, AttributeError, LookupError, TypeError, ArithmeticError, RecursionError


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, CheckError) else "its C is not understood"


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise CheckError(otherwise)


class _Proof:
    """Sums and products. A value is a list of lanes, by vector and then by lane."""

    def __init__(self, text: str, lanes: Representation, width: int) -> None:
        self.lanes = lanes
        self.program = Program(text, width)

    def prove(self, call: LaneKernel) -> None:
        if call.kind in (Kind.SUM, Kind.WIDE_SUM):
            # The result may be any of the terms.
            for shared in (None, *range(len(call.multiples))):
                self._prove_sum(call, shared)
        elif call.kind in (Kind.DOT, Kind.SQUARE):
            self._prove_product(call)
        else:
            self.prove_reduction()

    def parts(self, value: Sequence[Lane]) -> Iterator[tuple[Lane, int]]:
        """The integers that a narrow or wide value holds, each with a modulus or with 0."""
        raise NotImplementedError

    def products(self, a: Sequence[Lane], b: Sequence[Lane]) -> Iterator[Lane]:
        """What `parts` must give for their product."""
        raise NotImplementedError

    def prove_reduction(self) -> None:
        raise NotImplementedError

    def require_tidy(self, value: Sequence[Lane]) -> None:
        self.require_within(value, self.lanes.tidy_lanes)

    def unknown(self, kind: str, within: Interval) -> tuple[Pointer, list[Lane]]:
        pointer, program = self.new(kind), self.program
        for vectors in pointer.read().values():
            fresh = (program.unknowns.fresh(within) for _ in count())
            vectors[:] = [tuple(islice(fresh, program.width)) for _ in vectors]
        return pointer, self.read(pointer)

    def new(self, kind: str) -> Pointer:
        pointer = self.program.new(f"{self.lanes.stem}_{kind}")
        wanted = self.lanes.vectors * (2 if kind == "fp_wide" else 1)
        _require(sum(map(len, pointer.read().values())) == wanted, f"{kind} has other vectors")
        return pointer

    def run(self, name: str, out: Pointer, *arguments: object) -> None:
        """Of the elements among the arguments, only `out` may change."""
        inputs = [each for each in _elements(arguments) if each.read() is not out.read()]
        before = list(map(self.read, inputs))
        self.call(f"{self.lanes.stem}_{name}", out, *arguments)
        _require(list(map(self.read, inputs)) == before, "an input is written")

    def call(self, name: str, *arguments: object) -> None:
        self.program.call(name, *arguments)

    @staticmethod
    def read(pointer: Pointer) -> list[Lane]:
        places = [Pointer(each, i) for each in pointer.read().values() for i in range(len(each))]
        return [lane for place in places for lane in place.read()]

    @staticmethod
    def require_within(value: Sequence[Lane], limits: Interval) -> None:
        _require(all(limits.covers(lane.range) for lane in value), "a lane may be out of range")

    def _prove_sum(self, call: LaneKernel, shared: int | None) -> None:
        """Lanes are summed modulo 2^64, so a wide sum that is right for these is for any."""
        self.program.restart()
        lanes, is_wide = self.lanes, call.kind is Kind.WIDE_SUM
        kind = "fp_wide" if is_wide else "fp"
        terms = [self.unknown(kind, lanes.tidy_lanes) for _ in call.multiples]
        out = self.new(kind) if shared is None else terms[shared][0]
        pairs = zip(call.multiples, terms, strict=True)
        literals = () if is_wide else (call.offset, int(call.tidy))[: 1 + lanes.by_vector]
        self.run(call.name, out, *(x for c, (at, _) in pairs for x in (c, at)), *literals)
        result = self.read(out)

        def excess(found: Lane, *given: Lane) -> Lane:
            return total([(-1, found), *zip(call.multiples, given, strict=True)])

        if is_wide:
            errors = map(excess, result, *(value for _, value in terms))
            return _require(not any(error.form for error in errors), "the sum is wrong")
        for (found, modulus), *given in zip(
            self.parts(result), *(self.parts(value) for _, value in terms), strict=True
        ):
            error = excess(found, *(integer for integer, _ in given))
            exact = error.constant == -call.offset * lanes.p
            _require(error.is_multiple_of(modulus) if modulus else exact, "the sum is wrong")
        if call.tidy:
            return self.require_tidy(result)
        tidy = [(c, Bounds(_ZERO, lanes.tidy_lanes)) for c in call.multiples]
        return self.require_within(result, lanes.sum(tidy, call.offset, tidy=False).lanes)

    def _prove_product(self, call: LaneKernel) -> None:
        self.program.restart()
        out, given = self.new("fp_wide"), [self.unknown("fp", _FACTOR) for _ in call.inputs]
        self.run(call.name, out, *(at for at, _ in given))
        factors = [value for _, value in given] * (2 if call.kind is Kind.SQUARE else 1)
        products = list(map(self.products, factors[::2], factors[1::2]))
        for (found, _), *terms in zip(self.parts(self.read(out)), *products, strict=True):
            error = total([(-1, found), *((1, term) for term in terms)])
            _require(not error.form, "the product is wrong")
        one = self.lanes.product(Bounds(_ZERO, _FACTOR), Bounds(_ZERO, _FACTOR))
        self.require_within(self.read(out), self.lanes.wide_sum([(len(products), one)]).lanes)


class _OnLimbs(_Proof):
    def __init__(self, text: str, lanes: Representation) -> None:
        super().__init__(text, lanes, width=1)

    def parts(self, value: Sequence[Lane]) -> Iterator[tuple[Lane, int]]:
        yield _integer(value), 0

    def products(self, a: Sequence[Lane], b: Sequence[Lane]) -> Iterator[Lane]:
        product = self.program.unknowns.product
        yield _integer([_integer([product(x, y) for y in b]) for x in a])

    def require_tidy(self, value: Sequence[Lane]) -> None:
        """The contracts keep the integer between 0 and the radix, which bounds the top limb too."""
        self.require_within(value[:-1], self.lanes.tidy_lanes)

    def prove_reduction(self) -> None:
        """The limbs of q are what p is multiplied by. Before each comes the lane that gives it."""
        self.program.restart()
        wide, given = self.unknown("fp_wide", _ANY_SUM)
        p, radix, out = self.lanes.p, self.lanes.radix, self.new("fp")
        self.run("reduce", out, wide)
        q = self.program.scaled[1::2]
        _require(len(q) == self.lanes.vectors, "q does not have its limbs")
        self.require_within(q, _FACTOR)
        error = total([(radix, _integer(self.read(out))), (-1, _integer(given)), (-p, _integer(q))])
        _require(error.constant == p * radix, "the result is not (a + q p) / R + p")
        self.require_tidy(self.read(out))


class _OnResidues(_Proof):
    lanes: Residues

    def __init__(self, text: str, lanes: Residues) -> None:
        super().__init__(text, lanes, width=LANES)
        self.moduli = [m for vector in lanes.layout for m in vector]

    def parts(self, value: Sequence[Lane]) -> Iterator[tuple[Lane, int]]:
        return ((_integer(value[i :: len(self.moduli)]), m) for i, m in enumerate(self.moduli))

    def products(self, a: Sequence[Lane], b: Sequence[Lane]) -> Iterator[Lane]:
        return map(self.program.unknowns.product, a, b)

    def call(self, name: str, *arguments: object) -> None:
        """A vector at a time, with the others out of reach, so that calls may share a loop."""
        members = [each for element in _elements(arguments) for each in element.read().values()]
        whole = [list(member) for member in members]
        for i in range(self.lanes.vectors):
            for member, vectors in zip(members, whole, strict=True):
                member[:] = [vectors[j] if j == i else None for j in range(len(vectors))]
            self.program.call(name, i, *arguments)
            for member, vectors in zip(members, whole, strict=True):
                vectors[i] = member[i]
                _require(not any(member[:i] + member[i + 1 :]), "another vector is written")
        for member, vectors in zip(members, whole, strict=True):
            member[:] = vectors

    def prove_reduction(self) -> None:
        for chains in (1, 2):
            self.program.restart()
            self._prove_in_chains(*self.unknown("fp_wide", _ANY_SUM), chains)

    def _prove_in_chains(self, wide: Pointer, given: Sequence[Lane], chains: int) -> None:
        """For a wide integer z, the result must be x = (z + q p) / M in both bases.

        The digits of q, and then those of x, are the lanes that the kernel copies to all others.
        """
        lanes, (first, second), half = self.lanes, self.lanes.bases, len(self.moduli) // 2
        p, radix, scales, size = lanes.p, lanes.radix, lanes.scales, lanes.base_size
        out, between = self.new("fp"), Pointer([None] * (lanes.vectors // 2), 0)
        self.program.call(f"{lanes.stem}_reduce_to_digits", between, wide)
        self.program.call(f"{lanes.stem}_reduce_to_second", out, between, wide, chains)
        self.program.call(f"{lanes.stem}_reduce_to_first", out, between, chains)
        _require(self.read(wide) == given, "an input is written")
        result, digits = self.read(out), self.program.broadcast
        _require(len(digits) == 2 * size, "a base does not have its digits")
        self.require_tidy([*result, *digits[:size]])

        def congruent(m: int, *terms: tuple[int, Lane]) -> bool:
            return total((factor % m, lane) for factor, lane in terms).is_multiple_of(m)

        # In each lane, z and x as multiples of what the lane holds.
        z = [(pow(scales[m], -2, m), lane) for lane, m in self.parts(given)]
        x = [(pow(scales[m], -1, m), lane) for lane, m in self.parts(result)]
        signs = map(lanes.signs.__getitem__, first)
        q = total((s * radix // m, d) for s, m, d in zip(signs, first, digits, strict=False))
        _require(q.range.size < (size + 1) * radix, "q may be too large")
        for i, m in enumerate(first):
            _require(congruent(m, z[i], (p, q)), "M does not divide z + q p")
        for i, n in list(enumerate(self.moduli))[half:]:
            quotient = -radix * x[i][0], x[i][1]
            _require(congruent(n, z[i], (p, q), quotient), "the second base is not (z + q p) / M")

        # The digits give x + k N. Then k is their sum over their moduli, less x / N.
        digits, second_radix = digits[size:], prod(second)
        self.require_within(digits, _FACTOR)
        lifted = total((second_radix // n, d) for n, d in zip(second, digits, strict=True))
        for i, n in enumerate(second):
            _require(congruent(n, x[half + i], (-1, lifted)), "the digits are not those of x")
        unit = 1 << MODULUS_BITS
        drift = sum(FACTOR_LIMIT * (unit - n) // n + 1 for n in second)
        is_near = 4 * drift < unit and 4 * lanes.stored.integer.size * p < second_radix
        _require(is_near and max(second) < unit, "rounding may not give k")
        rounded = total((1, lane) for lane in (*digits, Lane.of(unit // 2)))
        k = self.program.unknowns.quotient(rounded, MODULUS_BITS)
        for i, m in enumerate(self.moduli[:half]):
            restored = congruent(m, x[i], (-1, lifted), (second_radix, k))
            _require(restored, "the first base is not that of the second")


def _elements(arguments: Sequence[object]) -> list[Pointer]:
    return [each for each in arguments if isinstance(each, Pointer)]


def _integer(limbs: Sequence[Lane]) -> Lane:
    return total((1 << FACTOR_BITS * i, limb) for i, limb in enumerate(limbs))
