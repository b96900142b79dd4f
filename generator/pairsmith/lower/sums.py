"""Routines for sums with small factors, on every subfield."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from pairsmith.algebra.digits import short_naf
from pairsmith.algebra.field import Element, Field
from pairsmith.ir.kernel import ModularSum, Operand, Slot, Step, Sum
from pairsmith.ir.names import operand_name
from pairsmith.ir.routine import Contract, Location, Primitive, Routine, Statement, Variable, Wide
from pairsmith.ir.types import product_matrix
from pairsmith.lower import naming
from pairsmith.lower.fusion import MOST_KERNEL_INPUTS
from pairsmith.lower.registry import Registry
from pairsmith.memo import memoized

# The factors of the sums that every producer of kernels has.
_CANONICAL = ((-1,), (1, 1), (1, -1))


class Mode(Enum):
    """How a sum is held. The value ends the name of its routine."""

    # The result is below the storage bound.
    MODULAR = ""
    # No correction, only a multiple of p that keeps the result from being negative.
    RAW = "_raw"
    # Terms and result are wide, and signed.
    WIDE = "_wide"


_REMARKS = {Mode.MODULAR: "", Mode.RAW: ", uncorrected", Mode.WIDE: ", wide"}


@dataclass(frozen=True)
class Summand:
    """A factor, for an operand below `magnitude` times the storage bound."""

    factor: Element
    magnitude: int = 1

    @property
    def order(self) -> tuple[object, ...]:
        """Sorting by this lets equal sums share a routine."""
        signed = self.factor.signed
        return any(signed[1:]), signed[0] < 0, [abs(c) for c in signed], signed, self.magnitude


Summands = tuple[Summand, ...]


class Sums:
    """Makes sums on request. One in an extension is a sum in the subfield for each part.

    In Fp it is one kernel if it can be, and else a sequence of shorter sums.
    """

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.strategy = registry.strategy
        self._made: dict[tuple[Summands, Mode], Routine] = {}

    def plain(self, field: Field, factors: Sequence[int]) -> Routine:
        """A sum of stored values with a stored result: (1, -1) gives the difference."""
        return self.routine(tuple(Summand(field(factor)) for factor in factors), Mode.MODULAR)

    def routine(self, terms: Summands, mode: Mode, use: naming.Use | None = None) -> Routine:
        """The routine with inputs a, b, c and so on for these terms. Its first use names it."""
        if (terms, mode) not in self._made:
            self._made[terms, mode] = self._make(terms, mode, use or naming.Use())
        return self._made[terms, mode]

    def _make(self, terms: Summands, mode: Mode, use: naming.Use) -> Routine:
        field, bound = terms[0].factor.field, self.strategy.storage_bound
        kind = Wide(field) if mode is Mode.WIDE else field
        out, total = Location(Variable("out", kind)), Location(Variable("total", kind))
        inputs = tuple(Variable(operand_name(i), kind) for i in range(len(terms)))
        operands = [Location(variable) for variable in inputs]
        body, step = [], None
        if field.base:
            for i, (row, sources) in enumerate(_rows(terms)):
                parts = [operands[term].part(j) for term, j in sources]
                body.append(self._statement(row, mode, out.part(i), parts, use))
        elif not self.strategy.profile.lazy_reduction and _integers(terms) not in _CANONICAL:
            body = self._horner(terms, mode, out, total, operands)
        elif len(terms) > MOST_KERNEL_INPUTS:
            body = self._in_stages(terms, mode, out, total, operands)
        else:
            step = self._step(terms, mode, self.registry.slots(out.variable, inputs))
        factors, magnitudes = zip(*((t.factor, t.magnitude) for t in terms), strict=True)
        contract = Contract(tuple(magnitude * bound for magnitude in magnitudes), bound)
        bounds = {given.name: n for given, n in zip(inputs, magnitudes, strict=True)}
        if mode is Mode.RAW:
            bounds["out"] = self.raw_magnitude(terms)
        suffix = mode.value + naming.magnitude_suffix(magnitudes)
        routine = Routine(
            name=f"{field.name}_{naming.sum_name(factors, use)}{suffix}",
            unit=field.name,
            summary=naming.sum_equation(factors) + _REMARKS[mode],
            bounds=naming.bounds_text(bounds),
            outputs=(out.variable,),
            inputs=inputs,
            locals=(total.variable,) if any(total in s.outputs for s in body) else (),
            body=tuple(body),
            # A factor outside Fp mixes the parts of its operand, so a part is read after it is due.
            no_alias=frozenset(
                v.name for v, n in zip(inputs, _integers(terms), strict=True) if not n
            ),
            contract=contract if mode is Mode.MODULAR else None,
            factors=factors,
        )
        return self.registry.add(routine, step)

    def by_doubling(self, routine: Routine) -> Routine | None:
        """The same routine by doublings, if it is the kernel of a wide or a stored sum in Fp."""
        kind, bound = routine.outputs[0].type, self.strategy.storage_bound
        is_stored = routine.contract is not None and max(routine.contract.inputs) == bound
        if not (routine.kernel and routine.factors and (is_stored or isinstance(kind, Wide))):
            return None
        out, *inputs = map(Location, routine.outputs + routine.inputs)
        total = Variable("total", kind)
        terms, mode = tuple(map(Summand, routine.factors)), Mode.MODULAR if is_stored else Mode.WIDE
        body = tuple(self._horner(terms, mode, out, Location(total), inputs))
        return replace(routine, kernel=None, locals=(total,), body=body) if len(body) > 1 else None

    @memoized
    def raw_magnitude(self, terms: Summands) -> int:
        """The magnitude of the sum if it is left uncorrected."""
        if terms[0].factor.field.base:
            return max(self.raw_magnitude(row) for row, _ in _rows(terms))
        greatest = sum(extreme for extreme in self._extremes(terms) if extreme > 0)
        return (greatest + self._offset(terms)) // self.strategy.storage_bound + 1

    def _extremes(self, terms: Summands) -> list[int]:
        """How far each term of a sum in Fp can be from 0."""
        bound = self.strategy.storage_bound
        return [term.factor.signed[0] * (term.magnitude * bound - 1) for term in terms]

    def _offset(self, terms: Summands) -> int:
        """The least multiple of p that keeps the sum from being negative."""
        p = self.strategy.modulus.value
        return -(sum(extreme for extreme in self._extremes(terms) if extreme < 0) // p) * p

    def _step(self, terms: Summands, mode: Mode, slots: Sequence[Slot]) -> Step:
        (out, *inputs), bound = slots, self.strategy.storage_bound
        if mode is Mode.MODULAR:
            operands = [Operand(s, t.magnitude * bound) for s, t in zip(inputs, terms, strict=True)]
            return ModularSum(out, tuple(zip(_integers(terms), operands, strict=True)), bound)
        offset = self._offset(terms) if mode is Mode.RAW else 0
        return Sum(out, tuple(zip(_integers(terms), inputs, strict=True)), offset)

    def _statement(
        self,
        terms: Summands,
        mode: Mode,
        out: Location,
        inputs: list[Location],
        use: naming.Use | None = None,
    ) -> Statement:
        if _integers(terms) == (1,) and (mode is not Mode.MODULAR or terms[0].magnitude == 1):
            return Statement(Primitive.COPY, (out,), tuple(inputs))
        if not self.strategy.profile.lazy_reduction and _integers(terms) == (2,):
            terms, inputs = (Summand(terms[0].factor.field.one),) * 2, inputs * 2
        return Statement(self.routine(terms, mode, use), (out,), tuple(inputs))

    def _in_stages(
        self, terms: Summands, mode: Mode, out: Location, total: Location, inputs: list[Location]
    ) -> list[Statement]:
        """As many terms as a kernel takes, and then the rest."""
        head = terms[:MOST_KERNEL_INPUTS]
        magnitude = self.raw_magnitude(head) if mode is Mode.RAW else 1
        rest = (Summand(head[0].factor.field.one, magnitude), *terms[len(head) :])
        return [
            self._statement(head, mode, total, inputs[: len(head)]),
            self._statement(rest, mode, out, [total, *inputs[len(head) :]]),
        ]

    def _horner(
        self, terms: Summands, mode: Mode, out: Location, total: Location, inputs: list[Location]
    ) -> list[Statement]:
        """Only sums, differences and negatives: Horner's rule on the digits of all factors."""
        field = terms[0].factor.field
        digits = [
            (bit, sign, operand)
            for factor, operand in zip(_integers(terms), inputs, strict=True)
            for bit, sign in short_naf(factor)
        ]
        (position, first_sign, first), *rest = sorted(digits, key=lambda d: (-d[0], -d[1]))
        sums = [[(-1, first)]] if first_sign < 0 else []
        for bit, sign, operand in [*rest, (0, 0, total)]:
            for _ in range(position - bit):
                sums.append([(1, total if sums else first)] * 2)
            if sign:
                sums.append([(1, total if sums else first), (sign, operand)])
            position = bit
        body = []
        for i, summands in enumerate(sums, start=1):
            units = tuple(Summand(field(sign)) for sign, _ in summands)
            result = total if i < len(sums) else out
            body.append(self._statement(units, mode, result, [each for _, each in summands]))
        return body or [Statement(Primitive.COPY, (out,), (first,))]


def _rows(terms: Summands) -> list[tuple[Summands, list[tuple[int, int]]]]:
    """For each part of the sum, its terms, and the operand and part that each one reads."""
    rows = []
    for i in range(terms[0].factor.field.step):
        row = [
            (Summand(entry, term.magnitude), (t, j))
            for t, term in enumerate(terms)
            for j, entry in enumerate(product_matrix(term.factor)[i])
            if entry
        ]
        row.sort(key=lambda item: item[0].order)
        rows.append((tuple(term for term, _ in row), [source for _, source in row]))
    return rows


def _integers(terms: Summands) -> tuple[int, ...]:
    """The factors, with 0 for one that is not in Fp."""
    return tuple(0 if any(t.factor.coeffs[1:]) else t.factor.signed[0] for t in terms)
