"""Trace a formula, and run it on field elements. Records are tuples and flags are booleans."""

import operator
from typing import Any

from pairsmith.algebra.field import Field
from pairsmith.ir import value as op
from pairsmith.ir.trace import Call, Function, Result, Unit, formula
from pairsmith.ir.value import Value

_LOGIC: dict[str, Any] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "not": operator.not_,
}


def evaluate(function: Function, *arguments: Any) -> Any:
    """The function's result, or the tuple of its results if it has several."""
    results = _run(function, arguments)
    return results[0] if len(results) == 1 else results


def _run(function: Function, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    values = dict(zip(function.inputs, arguments, strict=True))
    calls: dict[Value, tuple[Any, ...]] = {}
    for node in function.nodes:
        operands = tuple(values[operand] for operand in node.operands)
        match node.operation:
            case op.Input():
                pass
            case Call(callee, times):
                for _ in range(times):
                    operands = _run(callee, operands)
                calls[node] = operands
                values[node] = operands[0]
            case Result(index):
                values[node] = calls[node.operands[0]][index]
            case _:
                values[node] = _apply(node, operands)
    return tuple(values[result] for result in function.results)


def _apply(node: Value, operands: tuple[Any, ...]) -> Any:
    match node.operation:
        case op.Known(element):
            return element
        case op.Linear(factors):
            return sum(map(operator.mul, factors, operands), node.field.zero)
        case op.Multiply() | op.Square():
            return operands[0] * operands[-1]
        case op.Invert():
            return operands[0].inverse() if operands[0] else operands[0]
        case op.Frobenius(power):
            return operands[0].frobenius(power)
        case op.Part(index):
            source = operands[0]
            return source[index] if isinstance(source, tuple) else source.parts[index]
        case op.Join():
            return node.type.from_parts(operands) if isinstance(node.type, Field) else operands
        case op.IsZero():
            return not operands[0]
        case op.Logic(name):
            return _LOGIC[name](*operands)
        case op.Select():
            return operands[1] if operands[0] else operands[2]
    raise AssertionError(node.operation)


def trace(name, body, inputs, **options):
    """The formula on `inputs`, which has the type of each parameter by its name."""
    return formula(Unit("test"), "", *inputs.values(), name=name, parameters=inputs, **options)(
        body
    )
