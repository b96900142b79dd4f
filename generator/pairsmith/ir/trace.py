"""Formulas as functions: traced once, then priced, proved, evaluated and printed.

    @formula(Unit("fp2"), "out = a^2", fp2, claim=equals(lambda a: a * a))
    def fp2_sqr(a: Value) -> Value:
        a0, a1 = a.parts
        return join(a.field, [(a0 + a1) * (a0 - a1), 2 * (a0 * a1).named("cross")])

`fp2_sqr` is now a `Function`. Calling it from another formula records one node there.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from operator import attrgetter

from pairsmith.ir.types import Type
from pairsmith.ir.value import Operation, Value, symbol


@dataclass(frozen=True)
class Claim:
    """Every value of `zero` vanishes, and none of `nonzero` does.

    That is for all inputs on which every value of `given` vanishes, and none of `unless` does.
    A claim must leave a result no freedom but what its callers allow, such as a non-zero scale.
    """

    zero: Sequence[Value]
    given: Sequence[Value] = ()
    nonzero: Sequence[Value] = ()
    unless: Sequence[Value] = ()


# Called with a function's inputs and then its results.
Claimant = Callable[..., Claim]


def equals(meaning: Callable[..., Value]) -> Claimant:
    """The claim that a function's one result is `meaning` of its inputs."""
    return lambda *values: Claim([values[-1] - meaning(*values[:-1])])


@dataclass(frozen=True, eq=False)
class Function:
    """A straight-line formula, which becomes a C function in src/`unit`.c."""

    name: str
    unit: str
    summary: str
    source: str | None
    inputs: tuple[Value, ...]
    results: tuple[Value, ...]
    result_names: tuple[str, ...]
    claim: Claimant | None

    @cached_property
    def nodes(self) -> tuple[Value, ...]:
        """Every value that a result depends on, in the order in which they were made."""
        return reachable(self.results)

    @cached_property
    def _structure(self) -> tuple[object, ...]:
        position = {node: i for i, node in enumerate(self.nodes)}
        body = tuple(
            (node.type, node.operation, tuple(position[operand] for operand in node.operands))
            for node in self.nodes
        )
        inputs = tuple((value.name, value.type) for value in self.inputs)
        return self.name, inputs, body, tuple(position[result] for result in self.results)

    @cached_property
    def _hash(self) -> int:
        return hash(self._structure)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Function) and self._structure == other._structure
        )

    def __repr__(self) -> str:
        return self.name

    def call(self, *arguments: Value) -> tuple[Value, ...]:
        """Record a call, and return all its results."""
        if [a.type for a in arguments] != [value.type for value in self.inputs]:
            raise TypeError(f"{self.name} does not take {[a.type.name for a in arguments]}")
        first = Value(self.results[0].type, Call(self), arguments)
        later = enumerate(self.results[1:], start=1)
        return first, *(Value(result.type, Result(i), [first]) for i, result in later)

    def __call__(self, *arguments: Value) -> Value:
        (result,) = self.call(*arguments)
        return result


@dataclass(frozen=True)
class Call(Operation):
    """A call, made `times` times on its own result. The value is the first result."""

    function: Function
    times: int = 1


@dataclass(frozen=True)
class Result(Operation):
    """A later result of the call that is the operand."""

    index: int


@dataclass(frozen=True)
class Unit:
    """The C file that formulas go to, and the prefix of their names."""

    stem: str
    prefix: str = ""


# The Python function that a formula is traced from.
Body = Callable[..., Value | Sequence[Value]]


def formula(
    unit: Unit,
    summary: str,
    *types: Type,
    name: str | None = None,
    parameters: Iterable[str] = (),
    outputs: Sequence[str] = ("out",),
    source: str | None = None,
    claim: Claimant | None = None,
) -> Callable[[Body], Function]:
    """A decorator that traces a Python function on inputs of these types.

    The C function takes its name and those of its parameters, unless they are given.
    `summary` and `source`, the publication or listing that it follows, become its comment.
    """

    def decorate(body: Body) -> Function:
        full_name = unit.prefix + (name or body.__name__)
        symbols = tuple(map(symbol, parameters or signature(body).parameters, types))
        returned = body(*symbols)
        results = (returned,) if isinstance(returned, Value) else tuple(returned)
        if len(results) != len(outputs):
            raise TypeError(f"{full_name} returns {len(results)} values for the outputs {outputs}")
        return Function(full_name, unit.stem, summary, source, symbols, results, (*outputs,), claim)

    return decorate


def repeat(times: int, function: Function, value: Value) -> Value:
    """Apply a function from a type to itself `times` times: one line of C, however many."""
    if not [value.type] == [v.type for v in function.inputs] == [v.type for v in function.results]:
        raise TypeError(f"{function.name} does not map {value.type.name} to itself")
    return Value(value.type, Call(function, times), [value]) if times else value


def named_power(value: Value, suffix: str) -> Value:
    """Name a value that an exponent program keeps after the function's input, which is `a`."""
    return value.named(f"a{suffix}")


def reachable(roots: Iterable[Value]) -> tuple[Value, ...]:
    """The roots and all that they depend on, operands first."""
    pending = list(roots)
    seen = set(pending)
    while pending:
        for operand in pending.pop().operands:
            if operand not in seen:
                seen.add(operand)
                pending.append(operand)
    return tuple(sorted(seen, key=attrgetter("serial")))
