"""How far below its caller a function of the library may write to the stack.

C cannot ask, so this is a bound: the locals along the deepest chain of calls, and allowances for
what a compiler adds. Those that depend on the compiler are left to wipe.c, which is why a depth
also counts calls and addresses. `pairsmith size` holds the result against real frames.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_

from pairsmith.emit.c.outline import Declaration, Opening, Outline

# Saved registers, padding and arguments, on Cortex-M4. wipe.c adds for the others.
CALL_BYTES = 44
# The bytes of a function's scalars that registers can be trusted to hold. Each further one is
# counted twice, since an expression's temporaries are then spilled too.
_SCALARS_IN_REGISTERS = 16
_ADDRESSES_IN_REGISTERS = 8
_NEVER_INLINED = (Opening.INTERNAL, Opening.STATIC_NOINLINE)
_NO_FUNCTION = (Opening.STRUCT, Opening.INTERNAL_DATA)
# Upper bounds in bytes, whatever the width of a pointer.
_STANDARD_TYPES = {
    **{f"{sign}int{bits}_t": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)},
    **{"bool": 1, "unsigned": 4, "status": 4, "size_t": 8, "uintptr_t": 8},
}


@dataclass(frozen=True)
class Depth:
    """A chain of calls, or with `|` a bound for several."""

    size: int = 0
    calls: int = 0
    # Those that a compiler may keep on the stack, for want of registers.
    addresses: int = 0
    # The moduli, fp or fr, whose kernels may come at the end of the chain.
    kernels: frozenset[str] = frozenset()

    def __or__(self, other: "Depth") -> "Depth":
        size, calls = max(self.size, other.size), max(self.calls, other.calls)
        addresses = max(self.addresses, other.addresses)
        return Depth(size, calls, addresses, self.kernels | other.kernels)

    def under(self, calls: int, size: int = 0, addresses: int = 0) -> "Depth":
        """The same chain, reached through further calls that hold `size` bytes of locals."""
        size += self.size + calls * CALL_BYTES
        return Depth(size, self.calls + calls, self.addresses + addresses, self.kernels)


@dataclass(frozen=True)
class Frame:
    """What one function keeps on the stack, if nothing is inlined into it."""

    opening: Opening
    # The bytes of its arrays and structs, and of its other locals.
    objects: int
    scalars: int
    # Those that it may keep across calls: of each object, or of an argument if it has no object.
    addresses: int
    calls: frozenset[str]

    @property
    def size(self) -> int:
        if self.opening is Opening.STATIC_INLINE:
            return self.objects
        return self.objects + 2 * max(self.scalars - _SCALARS_IN_REGISTERS, 0)


def frames(outlines: Sequence[Outline], prefix: str, word: int) -> dict[str, Frame]:
    """The frame of each function. A private type is the same with the prefix and without it."""
    scalar_types = _STANDARD_TYPES | {"limb": word // 8, "mask": word // 8}
    structs = {each.name: each for each in outlines if each.opening is Opening.STRUCT}

    def plain(name: str) -> str:
        return name if name in structs else name.removeprefix(f"{prefix}_")

    @cache
    def size_of(name: str) -> int:
        return scalar_types.get(name) or sum(map(total, structs[name].declarations))

    def total(line: Declaration) -> int:
        """Each variable is padded to 4 bytes."""
        lengths = (*line.lengths, *[1] * line.singles)
        return sum(-(-length * size_of(plain(line.type)) // 4) * 4 for length in lengths)

    def frame(function: Outline) -> Frame:
        lines = function.declarations
        scalars = [Declaration(d.type, d.singles) for d in lines if plain(d.type) in scalar_types]
        scalar_bytes = sum(map(total, scalars))
        objects = sum(len(d.lengths) + d.singles for d in lines) - sum(d.singles for d in scalars)
        sizes = sum(map(total, lines)) - scalar_bytes, scalar_bytes
        addresses = max(objects, function.reused_addresses, 1)
        return Frame(function.opening, *sizes, addresses, frozenset(function.calls))

    return {each.name: frame(each) for each in outlines if each.opening not in _NO_FUNCTION}


def depths(
    functions: Mapping[str, Frame], kernels: Mapping[str, str], wrappers: Mapping[str, str]
) -> dict[str, Depth]:
    """The depth of each function and wrapper.

    `kernels` gives the modulus of each kernel. `wrappers` gives, for each public function that
    clears the stack, the function that does its work.
    """
    for name, function in functions.items():
        if unknown := function.calls.difference(functions, kernels, wrappers):
            raise ValueError(f"{name} calls {min(unknown)}, which the library does not define")

    def may_be_inlined(name: str) -> bool:
        return name in functions and functions[name].opening not in _NEVER_INLINED

    @cache
    def merged(name: str) -> list[Frame]:
        """Its frame, and those of whatever may be inlined into it."""
        inlined = filter(may_be_inlined, functions[name].calls)
        return [functions[name], *(frame for callee in inlined for frame in merged(callee))]

    @cache
    def below(name: str) -> Depth:
        return deepest(map(of_call, functions[name].calls))

    def of_call(callee: str) -> Depth:
        """The locals of a callee that may be inlined are in its caller's frame already."""
        if not may_be_inlined(callee):
            return depth(callee)
        is_inline = functions[callee].opening is Opening.STATIC_INLINE
        return below(callee).under(calls=0 if is_inline else 1)

    @cache
    def depth(name: str) -> Depth:
        if name in kernels:
            return Depth(kernels=frozenset([kernels[name]]))
        if name in wrappers:
            return depth(wrappers[name]).under(calls=2)
        size = sum(frame.size for frame in merged(name))
        addresses = sum(frame.addresses for frame in merged(name))
        return below(name).under(1, size, max(addresses - _ADDRESSES_IN_REGISTERS, 0))

    return {name: depth(name) for name in (*functions, *wrappers)}


def deepest(chains: Iterable[Depth]) -> Depth:
    return reduce(or_, chains, Depth())
