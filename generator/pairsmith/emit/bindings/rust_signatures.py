"""The API's table in Rust: each function as C declares it, and as a safe function that calls it.

The table's directions and lengths turn pointers into references and slices, outputs into results,
and statuses into errors. So no other part of the crate needs `unsafe`.
"""

from dataclasses import dataclass, field

from pairsmith.emit.api.records import Function, Variable

_BUILT_IN = {
    **{f"uint{bits}_t": f"u{bits}" for bits in (8, 32, 64)},
    **{"size_t": "usize", "unsigned": "c_uint", "bool": "bool", "void": "c_void"},
}
_RANDOM_SOURCE = "random_source"


@dataclass
class Wrapper:
    """All but `name` and `c_name` is Rust."""

    name: str
    c_name: str
    raw_parameters: list[str]
    raw_returns: str
    parameters: list[str] = field(default_factory=list)
    # What comes before the call: lengths, their checks, and room for the result.
    statements: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    # The type of `result`, which the function writes.
    result: str = ""
    can_fail: bool = False
    draws_random: bool = False


@dataclass(frozen=True)
class Rust:
    """Spells the names of the library that has this prefix."""

    prefix: str

    def type(self, c_type: str) -> str:
        words = c_type.removeprefix(f"{self.prefix}_").split("_")
        return _BUILT_IN.get(c_type) or "".join(map(str.capitalize, words))

    def constant(self, length: str) -> str:
        return length.removeprefix(f"{self.prefix.upper()}_")

    def member(self, variable: Variable) -> str:
        item, length = self.type(variable.type), variable.length
        return f"[{item}; {self.constant(length)}]" if length else item

    def wrapper(self, function: Function) -> Wrapper:
        raw = [f"{_name(each)}: {self._raw(each)}" for each in function.parameters]
        returns = "" if function.returns == "void" else self.type(function.returns)
        wrapper = Wrapper(function.name, function.c_name, raw, returns)
        wrapper.can_fail = bool(function.fails)
        names = {each.name for each in function.parameters}
        # Each count that is the length of a slice, once that slice has been met.
        counts: set[str] = set()
        for each in function.parameters:
            if each.type == f"{self.prefix}_{_RANDOM_SOURCE}":
                wrapper.draws_random = True
                wrapper.parameters.append("mut rng: &mut R")
                wrapper.arguments.append("draw::<R>")
            elif each.type == "void":  # the source's context
                wrapper.arguments.append("(&raw mut rng).cast()")
            elif each.pointers:
                self._pointer(wrapper, each, names, counts)
            else:
                wrapper.arguments.append(each.name)
                if each.name not in counts:
                    wrapper.parameters.append(f"{each.name}: {self.type(each.type)}")
        return wrapper

    def _raw(self, variable: Variable) -> str:
        item = self.type(variable.type)
        if variable.type.endswith(_RANDOM_SOURCE):
            return item
        return ("*const " if _is_read(variable) else "*mut ") * variable.pointers + item

    def _pointer(
        self, wrapper: Wrapper, variable: Variable, names: set[str], counts: set[str]
    ) -> None:
        name, item = _name(variable), "&" * (variable.pointers - 1) + self.type(variable.type)
        factors = variable.length.split("*") if variable.length else []
        varying = [factor for factor in factors if factor in names]
        fixed = [self.constant(factor) for factor in factors if factor not in names]
        if fixed:
            item = f"[{item}; {fixed[0]}]"
        reference, method = ("&", "as_ptr") if _is_read(variable) else ("&mut ", "as_mut_ptr")
        if varying:
            wrapper.parameters.append(f"{name}: {reference}[{item}]")
            is_nested = fixed or variable.pointers > 1
            wrapper.arguments.append(f"{name}.{method}()" + (".cast()" if is_nested else ""))
            wrapper.statements.append(_length(name, varying, counts))
        elif variable.direction == "out":
            wrapper.result = item
            wrapper.statements.append(f"let mut result: {item} = unsafe {{ zeroed() }};")
            wrapper.arguments.append("result.as_mut_ptr()" if fixed else "&mut result")
        else:
            wrapper.parameters.append(f"{name}: {reference}{item}")
            wrapper.arguments.append(name)


def _length(name: str, factors: list[str], counts: set[str]) -> str:
    """The statement that takes a count from this slice, or else checks the slice against it."""
    if len(factors) > 1:
        return f"assert_eq!(Some({name}.len()), {factors[0]}.checked_mul({factors[1]}));"
    if factors[0] in counts:
        return f"assert_eq!({name}.len(), {factors[0]});"
    counts.add(factors[0])
    return f"let {factors[0]} = {name}.len();"


def _is_read(variable: Variable) -> bool:
    return variable.direction == "in"


def _name(variable: Variable) -> str:
    return "bytes" if variable.name == "in" else variable.name
