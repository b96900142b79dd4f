"""An instruction set's back end, and the layout that all assembly shares."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pairsmith import c_text
from pairsmith.check.isa.machine import Machine
from pairsmith.ir.kernel import Kernel
from pairsmith.profile import Profile
from pairsmith.targets.common.constants import ConstantPool

# The hexadecimal digits in one line of a table.
_DIGITS_PER_LINE = 64


@dataclass(frozen=True)
class Assembly:
    """Lines of assembly, and the most stack that a call of a routine in them takes."""

    lines: Sequence[str]
    stack_bytes: int
    # False if that holds only the caller's registers and the return address.
    spills: bool = True


@dataclass(frozen=True, kw_only=True)
class Assembler:
    """One variant of the kernels in assembly. All variants take and give the same limbs."""

    # A word that sets its files apart from those of another assembler. It also names the
    # template of their layout, in templates/src/assembly/.
    name: str
    # What pfx_kernels() calls it.
    choice: str
    # The preprocessor's condition for using it in place of C, and the same in words.
    guard: str
    needs: str
    # Where a routine finds its arguments, in words.
    arguments: str
    # A routine from its entry to its return. It asks the pool for the constants that it reads.
    routine: Callable[[Kernel, ConstantPool, Profile], Assembly]
    # The checker's model of the instruction set, which shares no code with `routine`.
    model: type[Machine]
    # The directive for words of data, and the lines that go before the routines.
    data_directive: str
    directives: tuple[str, ...] = ()
    # If only some processors of the family can run it, it is chosen at run time, unless the
    # compiler's flags meet this condition of the preprocessor.
    assured: str | None = None

    @property
    def macro(self) -> str:
        """What is 1 in the builds that use it."""
        return f"{self.name.upper()}_ASSEMBLY"

    def write(self, kernels: Sequence[Kernel], pool: ConstantPool, profile: Profile) -> Assembly:
        """The routines of one file and their constants, between the macros of its layout."""
        lines, stack_bytes, spills = [], 0, False
        for kernel in kernels:
            routine = self.routine(kernel, pool, profile)
            stack_bytes, spills = max(stack_bytes, routine.stack_bytes), spills or routine.spills
            names = ", ".join(buffer.name for buffer in kernel.parameters)
            lines += [
                *c_text.comment(f"{kernel.name}({names}): {kernel.summary}").split("\n"),
                f"ROUTINE_BEGIN({kernel.name})",
                *(line if line.endswith(":") else c_text.INDENT + line for line in routine.lines),
                f"ROUTINE_END({kernel.name})",
                "",
            ]
        constants = [f"CONSTANTS_BEGIN({pool.stem})", *self._tables(pool), "CONSTANTS_END"]
        return Assembly(lines + constants if pool.tables else lines[:-1], stack_bytes, spills)

    def _tables(self, pool: ConstantPool) -> Iterator[str]:
        digits = pool.modulus.word // 4
        per_line = _DIGITS_PER_LINE // digits
        for label, words in sorted(pool.tables.items()):
            yield f"{label}:"
            for start in range(0, len(words), per_line):
                row = (f"0x{word:0{digits}x}" for word in words[start : start + per_line])
                yield f"{c_text.INDENT}{self.data_directive} {', '.join(row)}"


def dispatched(assemblers: Sequence[Assembler]) -> Assembler | None:
    """The one that is chosen at run time, if there is one."""
    return next((each for each in assemblers if each.assured), None)
