"""The functions through which scalar code calls code in lanes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pairsmith.ir.lanes.representation import Representation
from pairsmith.ir.trace import Function
from pairsmith.ir.types import FLAG, Type, coefficient_count
from pairsmith.plan.features import PairingPlan
from pairsmith.plan.lanes.plan import Buckets, LaneOperation, LanePlan, Walk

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
    fills_lanes: bool = False

    @property
    def stands_in(self) -> bool:
        """Whether it can be called just as the scalar function is."""
        return self.lanes.inputs == 1 or self.fills_lanes

    @property
    def c_name(self) -> str:
        return self.name + (FOR_ONE if self.stands_in else f"_of{FOR_EIGHT}")

    @property
    def parameter_list(self) -> str:
        return ", ".join(each.declaration for each in self.parameters)

    @property
    def inner_head(self) -> str:
        """That of the function in lanes, which the entry calls."""
        stem = f"{self.lanes.stem}_"
        declarations = (
            each.declaration.replace(each.type.name, stem + each.type.name, 1)
            if each.type
            else each.declaration
            for each in self.parameters
        )
        return f"{self.returns} {stem}{self.name}({', '.join(declarations)})"


def entries(plan: LanePlan | None, prefix: str) -> list[Entry]:
    return [
        entry
        for lanes, operations in (plan.operations.items() if plan else ())
        for operation in operations.values()
        for entry in _entries(lanes, operation, prefix)
    ]


def _entries(lanes: Representation, operation: LaneOperation, prefix: str) -> Iterator[Entry]:
    name, work = operation.name, operation.work
    if isinstance(work, Function):
        yield _of_formula(lanes, work)
    elif isinstance(work, Walk):
        yield from _of_walk(lanes, name, work, prefix)
    elif isinstance(work, Buckets):
        yield from _of_buckets(lanes, work.plan.group.name, prefix)
    else:
        yield from _of_miller_loop(lanes, work, prefix)


def _of_walk(lanes: Representation, name: str, walk: Walk, prefix: str) -> Iterator[Entry]:
    out, a, k = _moved("out", walk.operand), _moved("a", walk.operand, "const "), "const fr *k"
    group, suffixes = name.partition("_")[0], ("", "_vartime") if lanes.inputs == 1 else ("",)
    for suffix in suffixes:
        yield Entry(lanes, name + suffix, "void", [out, a, Parameter(k)])
    if walk.comb:
        comb = _passed(f"const {group}_affine *comb", k)
        yield Entry(lanes, f"{name}_comb", "void", [out, *comb])
    for suffix in suffixes if walk.terms else ():
        yield Entry(lanes, f"{name}_shared{suffix}", "size_t", [out, *_terms(group, prefix)])


def _of_buckets(lanes: Representation, group: str, prefix: str) -> Iterator[Entry]:
    """They fill the lanes themselves, and so stand in for the scalar functions."""
    out, (points, scalars, n) = Parameter(f"{group}_point *out"), _terms(group, prefix)
    scratch = _passed("void *scratch", "size_t bytes")
    for ending, returns, parameters in (
        ("price", "uint32_t", [Parameter("size_t *bytes"), n]),
        ("msm", "mask", [out, points, scalars, n, *scratch]),
        ("sum", "void", [out, points, n]),
    ):
        yield Entry(lanes, f"{group}_buckets_{ending}", returns, parameters, fills_lanes=True)


def _terms(group: str, prefix: str) -> list[Parameter]:
    return _passed(f"const {prefix}_{group} *points", f"const {prefix}_scalar *scalars", "size_t n")


def _passed(*declarations: str) -> list[Parameter]:
    return list(map(Parameter, declarations))


def _of_formula(lanes: Representation, function: Function) -> Entry:
    inputs = [_moved(value.name or "", value.type, "const ") for value in function.inputs]
    if [result.type for result in function.results] == [FLAG]:
        return Entry(lanes, function.name, "mask", inputs)
    results = zip(function.result_names, function.results, strict=True)
    return Entry(lanes, function.name, "void", [*(_moved(n, v.type) for n, v in results), *inputs])


def _of_miller_loop(lanes: Representation, plan: PairingPlan, prefix: str) -> Iterator[Entry]:
    """The loop moves the points itself, a pass at a time."""
    out, count = _moved("out", plan.loop.formulas.shape.curve.fpk), Parameter("size_t n")
    pairs = _passed(f"const {prefix}_g1 *p", f"const {prefix}_g2 *q")
    lines = f"const {prefix}_g2_prepared *const *prepared_q"
    prepared = _passed(f"const {prefix}_g1 *prepared_p", lines, "size_t m")
    yield Entry(lanes, "miller_one", "mask", [out, *pairs])
    yield Entry(lanes, "miller_many", "mask", [out, *pairs, count])
    yield Entry(lanes, "miller_mixed", "mask", [out, *pairs, count, *prepared])
    yield Entry(lanes, "miller_each", "void", [Parameter(f"{prefix}_gt *out"), *pairs, count])


def _moved(name: str, kind: Type, qualifier: str = "") -> Parameter:
    return Parameter(f"{qualifier}{kind.name} *{name}", None if kind == FLAG else kind)
