"""Prove a traced formula's claim, as an identity between polynomials.

Products, inverses and Frobenius maps have their mathematical meaning here. The formulas that
compute them have claims of their own, over the subfield below. Flags are followed both ways,
and so is the question whether an inverted value is zero.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import and_, not_, or_, xor
from typing import Any

from pairsmith.algebra.field import Field
from pairsmith.check.formulas.polynomials import Ideal, Polynomial, Ring, plain
from pairsmith.errors import CheckError
from pairsmith.ir import value as op
from pairsmith.ir.trace import Call, Claim, Function, Result, reachable
from pairsmith.ir.types import Flag, Record, Type
from pairsmith.ir.value import Value
from pairsmith.memo import memoized

_MOST_FLAGS = 10
_LOGIC: dict[str, Callable[..., bool]] = {"and": and_, "or": or_, "xor": xor, "not": not_}


class _TooCoarseError(Exception):
    """The formula multiplies parts of a variable. Variables from this subfield will be faster."""

    def __init__(self, subfield: Field) -> None:
        self.subfield = subfield


@memoized
def prove(function: Function) -> None:
    """Raise CheckError unless the function's claim holds. With no claim there is nothing to do."""
    if function.claim is None:
        return
    results = [op.symbol("result", result.type) for result in function.results]
    claim = function.claim(*function.inputs, *results)
    assumed = reachable([*claim.given, *claim.unless])
    nodes = (*reachable([*function.results, *claim.zero, *claim.nonzero]), *assumed)
    kinds = [node.type for node in nodes]
    subfield = max(
        (kind for kind in kinds if isinstance(kind, Field)), key=lambda kind: kind.degree
    )
    try:
        if not set(results).isdisjoint(assumed):
            raise CheckError("its claim assumes something of its own results")
        while True:
            try:
                return _prove_cases(function, results, claim, subfield)
            except _TooCoarseError as coarse:
                subfield = coarse.subfield
    except CheckError as error:
        raise CheckError(f"the formula {function.name} is not proved: {error}") from None


def _prove_cases(
    function: Function, results: Sequence[Value], claim: Claim, subfield: Field
) -> None:
    """Prove the claim for every way in which the flags can fall, with variables in `subfield`."""
    pending: list[list[bool]] = [[]]
    possible = False
    while pending:
        chosen = pending.pop()
        case = _Case(subfield, list(chosen))
        values = {value: case.unknown(value.type) for value in function.inputs}
        for meaning in case.run(claim.unless, values):
            case.nonzero += _leaves(meaning)
        values |= zip(results, case.run(function.results, dict(values)), strict=True)
        for value, meaning in zip(claim.given, case.run(claim.given, values), strict=True):
            case.assume(meaning, value.type)
        zero, nonzero = (case.run(stated, values) for stated in (claim.zero, claim.nonzero))
        possible |= case.prove(list(_leaves(zero)), list(_leaves(nonzero)))
        pending += [[*case.flags[:i], True] for i in range(len(chosen), len(case.flags))]
    if not (possible and claim.zero):
        raise CheckError("its claim is empty, or assumes what cannot be")


def _leaves(meaning: Any) -> Iterator[Polynomial]:
    """A record vanishes if its members do, and a flag if it is clear."""
    if isinstance(meaning, tuple):
        yield from (leaf for member in meaning for leaf in _leaves(member))
    elif isinstance(meaning, bool):
        yield {0: 1} if meaning else {}
    else:
        yield meaning


def _left_after_cancelling(product: Value) -> Value | None:
    """b, if the product is 1/(a b) * a. As 1/b, it is seen to lie in the field of b."""
    inverse, factor = product.operands
    if isinstance(inverse.operation, op.Invert):
        (inverted,) = inverse.operands
        if isinstance(inverted.operation, op.Multiply) and inverted.operands[0] is factor:
            return inverted.operands[1]
    return None


class _Case:
    """One way for the flags to fall: first as `flags` says, and from then on clear."""

    def __init__(self, subfield: Field, flags: list[bool]) -> None:
        self.subfield = subfield
        self.ring = Ring(subfield.p)
        self.flags = flags
        self.flags_used = 0
        self.vanishing: list[Polynomial] = []
        self.zero_by_test: list[Polynomial] = []
        self.nonzero: list[Polynomial] = []
        self.called: dict[Value, Sequence[Any]] = {}  # all the results of a call
        self.inverses: list[tuple[Polynomial, Polynomial]] = []  # a variable, and what it inverts

    def next_flag(self) -> bool:
        """The outcome, in this case, of a test that may go either way."""
        if self.flags_used == _MOST_FLAGS:
            raise CheckError("it has too many flags")
        if self.flags_used == len(self.flags):
            self.flags.append(False)
        self.flags_used += 1
        return self.flags[self.flags_used - 1]

    def unknown(self, kind: Type) -> Any:
        """Any value of the type, in new variables."""
        if isinstance(kind, Flag):
            return self.next_flag()
        if isinstance(kind, Record):
            return tuple(self.unknown(member) for _, member in kind.members)
        if kind.base is None or kind.degree <= self.subfield.degree:
            return self.ring.variable(kind)
        return self.ring.join([self.unknown(kind.base) for _ in range(kind.step)], kind)

    def assume(self, meaning: Any, kind: Type) -> None:
        """That a value vanishes, and so each of its coefficients."""
        if isinstance(kind, Field) and kind.base and self.ring.height(meaning) < kind.degree:
            for part in self.ring.parts(meaning, kind):
                self.assume(part, kind.base)
        else:
            self.vanishing += _leaves(meaning)

    def multiply(self, node: Value, left: Polynomial, right: Polynomial) -> Polynomial:
        """The product, unless a factor is a part of a variable, written with its conjugates."""
        for operand, polynomial in (node.operands[0], left), (node.operands[-1], right):
            degree = operand.field.degree
            if degree < self.subfield.degree and degree < self.ring.height(polynomial):
                raise _TooCoarseError(operand.field)
        return self.ring.product(left, right)

    def cannot_vanish(self, polynomial: Polynomial) -> bool:
        """Whether it is a product of values that are not zero here, and of their conjugates."""
        ring = self.ring
        conjugates = [ring.frobenius(f, i) for i in sorted(ring.powers) for f in self.nonzero]
        for factor in (*self.nonzero, *conjugates):
            while any(factor) and (quotient := ring.quotient(polynomial, factor)):
                polynomial = quotient
        return polynomial.keys() == {0}

    def is_zero(self, polynomial: Polynomial, field: Field) -> bool:
        """Decide the test, and remember the answer as an assumption of this case."""
        if not polynomial or polynomial in self.zero_by_test:
            return True
        if polynomial in self.nonzero or self.cannot_vanish(polynomial):
            return False
        if answer := self.next_flag():
            self.assume(polynomial, field)
        (self.zero_by_test if answer else self.nonzero).append(polynomial)
        return answer

    def invert(self, polynomial: Polynomial, field: Field) -> Polynomial:
        """The inverse as a new variable, which `cleared` removes again."""
        if self.is_zero(polynomial, field):
            return {}
        if polynomial.keys() == {0}:
            return {0: self.ring.reciprocal(polynomial[0])}
        self.inverses.append((inverse := self.ring.variable(field), polynomial))
        self.nonzero.append(inverse)
        return inverse

    def run(self, roots: Sequence[Value], values: dict[Value, Any]) -> tuple[Any, ...]:
        """What the roots stand for: polynomials, tuples for records, and booleans for flags."""
        parts: dict[Value, Sequence[Any]] = {}
        for node in reachable(roots):
            if node in values:
                continue
            operands: Sequence[Any] = [values[operand] for operand in node.operands]
            match node.operation:
                case op.Linear(factors):
                    terms = zip(map(plain, factors), operands, strict=True)
                    values[node] = self.ring.linear(terms)
                case op.Multiply() if operands[0] and (other := _left_after_cancelling(node)):
                    values[node] = self.invert(values[other], other.field)
                case op.Multiply() | op.Square():
                    values[node] = self.multiply(node, operands[0], operands[-1])
                case op.Part(index):
                    (source,) = node.operands
                    if isinstance(source.type, Record):
                        parts[source] = operands[0]
                    elif source not in parts:
                        parts[source] = self.ring.parts(operands[0], source.field)
                    values[node] = parts[source][index]
                case Call(callee, times):
                    for _ in range(times):
                        arguments = dict(zip(callee.inputs, operands, strict=True))
                        operands = self.run(callee.results, arguments)
                    self.called[node], values[node] = operands, operands[0]
                case Result(index):
                    values[node] = self.called[node.operands[0]][index]
                case _:
                    values[node] = self.apply(node, operands)
        return tuple(values[root] for root in roots)

    def apply(self, node: Value, operands: Sequence[Any]) -> Any:
        match node.operation:
            case op.Input():
                return self.unknown(node.type)
            case op.Known(element):
                return self.ring.tidy({0: plain(element)})
            case op.Invert():
                return self.invert(operands[0], node.field)
            case op.Frobenius(power):
                return self.ring.frobenius(operands[0], power)
            case op.Join():
                is_record = isinstance(node.type, Record)
                return tuple(operands) if is_record else self.ring.join(operands, node.field)
            case op.IsZero():
                return self.is_zero(operands[0], node.operands[0].field)
            case op.Logic(name):
                return _LOGIC[name](*operands)
            case op.Select():
                return operands[1] if operands[0] else operands[2]
        raise CheckError(f"{node.operation} is not modelled")

    def cleared(self, polynomial: Polynomial) -> Polynomial:
        """Multiply by the denominators. A conjugate of an inverse stays, as a free variable."""
        for inverse, of in reversed(self.inverses):
            polynomial = self.ring.cleared(polynomial, inverse, of)
        return polynomial

    def prove(self, zero: Sequence[Polynomial], nonzero: Sequence[Polynomial]) -> bool:
        """Raise CheckError unless the claim holds. Return whether this case may occur at all."""
        ring = self.ring
        given = [self.cleared(polynomial) for polynomial in self.vanishing]
        conjugates = [ring.frobenius(g, power) for power in sorted(ring.powers) for g in given]
        ideal = Ideal(ring, given + conjugates)
        factors = [self.cleared(polynomial) for polynomial in self.nonzero]

        def vanishes(polynomial: Polynomial) -> bool:
            if ideal.contains(polynomial):
                return True
            # A factor that is not zero changes nothing, but may be what the division lacks.
            scaled = reduce(ring.product, factors, polynomial)
            while not ideal.contains(scaled):
                if not ideal.grow():
                    return False
            return True

        where = f" with its flags at {self.flags}" if self.flags else ""
        for number, polynomial in enumerate(zero):
            if not vanishes(self.cleared(polynomial)):
                raise CheckError(f"part {number} of its claim does not follow{where}")
        for number, polynomial in enumerate(nonzero):
            # Where 1 vanishes, the case cannot occur.
            if not (self.cannot_vanish(polynomial) or vanishes({0: 1})):
                raise CheckError(f"scale {number} of its claim may be zero{where}")
        return not (ideal.contains({0: 1}) or any(map(ideal.contains, factors)))
