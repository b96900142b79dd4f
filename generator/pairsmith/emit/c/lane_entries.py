"""The functions through which scalar code calls code in lanes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pairsmith.ir.lanes.representation import Representation
from pairsmith.ir.trace import Function
from pairsmith.ir.types import FLAG, Type, coefficient_count
from pairsmith.plan.features import PairingPlan
from pairsmith.plan.lanes.plan import LaneOperation, LanePlan, Walk

# How the name of a function ends that exists only in a build with lanes.
FOR_ONE, FOR_EIGHT = "_in_lanes", "_eight"


@dataclass(frozen=True)
class Parameter:
    """One with a `type` is moved into lanes or out of them. Any other is passed on as it is."""

    declaration: str
    type: Type | None = None

    @property
    def name(self) -> str:
        return self.declaration.replace("*", " ").split()[-1]

    @property
    def is_input(self) -> bool:
        return self.declaration.startswith("const ")

    @property
    def coefficients(self) -> int:
        assert self.type is not None
        return coefficient_count(self.type)


@dataclass(frozen=True)
class Entry:
    """It has the meaning and the parameters of the scalar function `name`.

    For eight inputs, each pointer is to eight objects, and bit i of a mask is for input i.
    """

    lanes: Representation
    name: str
    returns: str
    parameters: Sequence[Parameter]

    @property
    def c_name(self) -> str:
        return self.name + (FOR_ONE if self.lanes.inputs == 1 else f"_of{FOR_EIGHT}")

    @property
    def parameter_list(self) -> str:
        return ", ".join(each.declaration for each in self.parameters)

    @property
    def argument_list(self) -> str:
        return ", ".join(each.name for each in self.parameters)


def entries(plan: LanePlan | None, prefix: str) -> list[Entry]:
    return [
        entry
        for lanes, operations in (plan.operations.items() if plan else ())
        for operation in operations.values()
        for entry in _entries(lanes, operation, prefix)
    ]


def walk_suffixes(lanes: Representation, walk: Walk) -> list[str]:
    """Those of the scalar functions that it stands in for."""
    return ["", *["_vartime"] * (lanes.inputs == 1), *["_generator"] * walk.beats_comb]


def _entries(lanes: Representation, operation: LaneOperation, prefix: str) -> Iterator[Entry]:
    name, work = operation.name, operation.work
    if isinstance(work, Function):
        yield _of_formula(lanes, work)
    elif isinstance(work, Walk):
        out, a, k = _moved("out", work.operand), _moved("a", work.operand, "const "), "const fr *k"
        for suffix in walk_suffixes(lanes, work):
            base = [] if suffix == "_generator" else [a]
            yield Entry(lanes, name + suffix, "void", [out, *base, Parameter(k)])
    else:
        yield from _of_miller_loop(lanes, work, prefix)


def _of_formula(lanes: Representation, function: Function) -> Entry:
    inputs = [_moved(value.name or "", value.type, "const ") for value in function.inputs]
    if [result.type for result in function.results] == [FLAG]:
        return Entry(lanes, function.name, "mask", inputs)
    results = zip(function.result_names, function.results, strict=True)
    return Entry(lanes, function.name, "void", [*(_moved(n, v.type) for n, v in results), *inputs])


def _of_miller_loop(lanes: Representation, plan: PairingPlan, prefix: str) -> Iterator[Entry]:
    """The loop moves the points itself, a pass at a time."""
    out, count = _moved("out", plan.loop.formulas.shape.curve.fpk), Parameter("size_t n")
    pairs = Parameter(f"const {prefix}_g1 *p"), Parameter(f"const {prefix}_g2 *q")
    prepared = (
        Parameter(f"const {prefix}_g1 *prepared_p"),
        Parameter(f"const {prefix}_g2_prepared *const *prepared_q"),
        Parameter("size_t m"),
    )
    yield Entry(lanes, "miller_one", "mask", [out, *pairs])
    yield Entry(lanes, "miller_many", "mask", [out, *pairs, count])
    yield Entry(lanes, "miller_mixed", "mask", [out, *pairs, count, *prepared])
    yield Entry(lanes, "miller_each", "void", [Parameter(f"{prefix}_gt *out"), *pairs, count])


def _moved(name: str, kind: Type, qualifier: str = "") -> Parameter:
    return Parameter(f"{qualifier}{kind.name} *{name}", None if kind == FLAG else kind)
