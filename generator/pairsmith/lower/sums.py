"""Routines for sums with small factors, on every floor."""

import re
from dataclasses import dataclass
from enum import Enum
from string import ascii_lowercase

from pairsmith.algebra.digits import short_naf
from pairsmith.algebra.field import Element, Field
from pairsmith.ir.kernel import ModularSum, Operand, Step, Sum
from pairsmith.ir.routine import Contract, Place, Primitive, Routine, Statement, Variable, Wide
from pairsmith.ir.types import product_matrix
from pairsmith.lower.registry import Registry

# A kernel takes its arguments in registers.
_MOST_KERNEL_TERMS = 5
_SHORT_NAMES = {(1,): "copy", (-1,): "neg", (2,): "dbl", (1, 1): "add", (1, -1): "sub"}


class Mode(Enum):
    # The result is below the resting bound.
    MODULAR = ""
    # No correction, only a multiple of p that keeps the result from being negative.
    RAW = "_raw"
    WIDE = "_wide"


@dataclass(frozen=True)
class Term:
    """A factor, for an operand below `level` times the resting bound."""

    factor: Element
    level: int = 1

    @property
    def order(self) -> tuple[object, ...]:
        """Sorting by this lets equal sums share a routine."""
        signed = self.factor.signed
        return any(signed[1:]), signed[0] < 0, [abs(c) for c in signed], signed, self.level


class Sums:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.strategy = registry.strategy
        self._made: dict[tuple[Field, tuple[Term, ...], Mode], Routine] = {}

    def raw_bound(self, field: Field, terms: tuple[Term, ...]) -> int:
        if field.base:
            return max(self.raw_bound(field.base, row) for row, _ in _rows(field, terms))
        largest = sum(
            max(term.factor.signed[0], 0) * (term.level * self.strategy.storage_bound - 1)
            for term in terms
        )
        return largest + self._offset(terms) + 1

    def _offset(self, terms: tuple[Term, ...]) -> int:
        p = self.strategy.modulus.value
        least = sum(
            min(term.factor.signed[0], 0) * (term.level * self.strategy.storage_bound - 1)
            for term in terms
        )
        return -(least // p) * p

    def routine(self, field: Field, terms: tuple[Term, ...], mode: Mode) -> Routine:
        if (field, terms, mode) not in self._made:
            self._made[field, terms, mode] = self._make(field, terms, mode)
        return self._made[field, terms, mode]

    def _make(self, field: Field, terms: tuple[Term, ...], mode: Mode) -> Routine:
        kind = Wide(field) if mode is Mode.WIDE else field
        out = Variable("out", kind)
        inputs = tuple(Variable(_letter(i), kind) for i in range(len(terms)))
        scratch = Variable("total", kind)
        body: list[Statement] = []
        step = None
        if field.base:
            body = self._by_parts(field, terms, mode, out, inputs)
        elif self.strategy.basic and _integers(terms) not in ((-1,), (1, 1), (1, -1)):
            body = self._by_doubling(field, terms, Place(out), Place(scratch), inputs)
        elif len(terms) > _MOST_KERNEL_TERMS:
            body = self._in_stages(field, terms, mode, Place(out), Place(scratch), inputs)
        else:
            step = self._step(terms, mode, out, inputs)
        storage_bound = self.strategy.storage_bound
        contract = Contract(tuple(term.level * storage_bound for term in terms), storage_bound)
        mixing = [any(term.factor.coeffs[1:]) for term in terms]
        routine = Routine(
            name=_name(field, terms, mode),
            unit=field.name,
            summary=_summary(terms, mode),
            outputs=(out,),
            inputs=inputs,
            locals=(scratch,) * any(s.outputs[0].variable == scratch for s in body),
            body=tuple(body),
            no_alias=frozenset(v.name for v, mixes in zip(inputs, mixing, strict=True) if mixes),
            contract=contract if mode is Mode.MODULAR else None,
        )
        return self.registry.add(routine, step)

    def _step(
        self, terms: tuple[Term, ...], mode: Mode, out: Variable, inputs: tuple[Variable, ...]
    ) -> Step:
        target, *slots = self.registry.slots(out, inputs)
        factors, storage_bound = (
            [term.factor.signed[0] for term in terms],
            self.strategy.storage_bound,
        )
        if mode is Mode.MODULAR:
            operands = [
                Operand(s, t.level * storage_bound) for s, t in zip(slots, terms, strict=True)
            ]
            return ModularSum(target, tuple(zip(factors, operands, strict=True)), storage_bound)
        offset = self._offset(terms) if mode is Mode.RAW else 0
        return Sum(target, tuple(zip(factors, slots, strict=True)), offset)

    def statement(
        self, field: Field, terms: tuple[Term, ...], mode: Mode, out: Place, inputs: list[Place]
    ) -> Statement:
        if _integers(terms) == (1,) and (mode is not Mode.MODULAR or terms[0].level == 1):
            return Statement(Primitive.COPY, (out,), tuple(inputs))
        if self.strategy.basic and _integers(terms) == (2,):
            terms, inputs = (Term(field.one),) * 2, inputs * 2
        return Statement(self.routine(field, terms, mode), (out,), tuple(inputs))

    def _by_parts(
        self,
        field: Field,
        terms: tuple[Term, ...],
        mode: Mode,
        out: Variable,
        inputs: tuple[Variable, ...],
    ) -> list[Statement]:
        assert field.base
        return [
            self.statement(
                field.base,
                row,
                mode,
                Place(out, (i,)),
                [Place(inputs[t], (j,)) for t, j in sources],
            )
            for i, (row, sources) in enumerate(_rows(field, terms))
        ]

    def _in_stages(
        self,
        field: Field,
        terms: tuple[Term, ...],
        mode: Mode,
        out: Place,
        total: Place,
        inputs: tuple[Variable, ...],
    ) -> list[Statement]:
        head, places = terms[:_MOST_KERNEL_TERMS], [Place(variable) for variable in inputs]
        level = (
            -(-self.raw_bound(field, head) // self.strategy.storage_bound)
            if mode is Mode.RAW
            else 1
        )
        rest = (Term(field.one, level), *terms[len(head) :])
        return [
            self.statement(field, head, mode, total, places[: len(head)]),
            self.statement(field, rest, mode, out, [total, *places[len(head) :]]),
        ]

    def _by_doubling(
        self,
        field: Field,
        terms: tuple[Term, ...],
        out: Place,
        total: Place,
        inputs: tuple[Variable, ...],
    ) -> list[Statement]:
        """Horner's rule on the digits of all factors together."""
        digits = [
            (bit, sign, Place(variable))
            for term, variable in zip(terms, inputs, strict=True)
            for bit, sign in short_naf(term.factor.signed[0])
        ]
        (position, first_sign, value), *rest = sorted(digits, key=lambda d: (-d[0], -d[1]))
        sums = [[(-1, value)]] if first_sign < 0 else []
        for bit, sign, operand in [*rest, (0, 0, total)]:
            for _ in range(position - bit):
                sums.append([(1, total if sums else value)] * 2)
            if sign:
                sums.append([(1, total if sums else value), (sign, operand)])
            position = bit
        return [
            self.statement(
                field,
                tuple(Term(field(sign)) for sign, _ in summands),
                Mode.MODULAR,
                total if i < len(sums) else out,
                [place for _, place in summands],
            )
            for i, summands in enumerate(sums, start=1)
        ] or [Statement(Primitive.COPY, (out,), (value,))]


def _rows(
    field: Field, terms: tuple[Term, ...]
) -> list[tuple[tuple[Term, ...], list[tuple[int, int]]]]:
    """For each part of the sum, its terms, and the operand and part that each one reads."""
    rows = []
    for i in range(field.step):
        row = [
            (Term(entry, term.level), (t, j))
            for t, term in enumerate(terms)
            for j, entry in enumerate(product_matrix(term.factor)[i])
            if entry
        ]
        row.sort(key=lambda item: item[0].order)
        rows.append((tuple(term for term, _ in row), [source for _, source in row]))
    return rows


def _letter(index: int) -> str:
    turn, position = divmod(index, len(ascii_lowercase))
    return f"{ascii_lowercase[position]}{turn or ''}"


def _integers(terms: tuple[Term, ...]) -> tuple[int, ...]:
    """The factors, with 0 for one that is not in Fp."""
    return tuple(0 if any(t.factor.coeffs[1:]) else t.factor.signed[0] for t in terms)


def _signed_texts(terms: tuple[Term, ...]) -> list[tuple[bool, str]]:
    """Whether each term is subtracted, and its factor as text, which is empty for 1."""
    negative = [str(term.factor).startswith("-") for term in terms]
    texts = [
        str(-t.factor if minus else t.factor) for t, minus in zip(terms, negative, strict=True)
    ]
    return [
        (minus, "" if text == "1" else text) for minus, text in zip(negative, texts, strict=True)
    ]


def _summary(terms: tuple[Term, ...], mode: Mode) -> str:
    text = " ".join(
        f"{'-' if minus else '+'} "
        + (f"({factor})*" if " " in factor else f"{factor}*" if factor else "")
        + _letter(i)
        for i, (minus, factor) in enumerate(_signed_texts(terms))
    )
    text = text.removeprefix("+ ") if text[0] == "+" else "-" + text[2:]
    return (
        f"out = {text}" + {Mode.MODULAR: "", Mode.RAW: ", uncorrected", Mode.WIDE: ", wide"}[mode]
    )


def _name(field: Field, terms: tuple[Term, ...], mode: Mode) -> str:
    """fp2_add, fp2_3a_sub_2b, fp6_a_add_vb. Levels above 1 follow, as in fp_add_in_2_1."""
    words = [
        f"{'sub' if minus else 'add'}_{re.sub(r'[^0-9A-Za-z]', '', factor.replace('-', 'm'))}"
        + _letter(i)
        for i, (minus, factor) in enumerate(_signed_texts(terms))
    ]
    what = _SHORT_NAMES.get(_integers(terms)) or "_".join(words).removeprefix("add_")
    what = what if len(what) < 40 else f"sum_of_{len(terms)}"
    return f"{field.name}_{what}{mode.value}{level_suffix([term.level for term in terms])}"


def level_suffix(levels: list[int]) -> str:
    return "" if set(levels) <= {1} else "_in_" + "_".join(map(str, levels))
