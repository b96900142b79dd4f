"""What a target's folder tells the rest of pairsmith about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pairsmith.check.isa.machine import Machine
from pairsmith.ir.kernel import Kernel
from pairsmith.profile import Profile

# The macros that a C compiler predefines, which tell what it compiles for.
Macros = Mapping[str, str]


@dataclass(frozen=True)
class Assembly:
    """The routines and constants of one file, and the most stack that any of the routines takes."""

    text: str
    stack_bytes: int


@dataclass(frozen=True, kw_only=True)
class Assembler:
    """One variant of the kernels in assembly. All variants take and give the same limbs."""

    # A word that sets its files apart from those of another assembler.
    name: str
    # The preprocessor's condition for using it in place of C, and the same in words.
    guard: str
    needs: str
    # Takes kernels of one modulus, and the start of the labels of their constants.
    write: Callable[[Sequence[Kernel], str, Profile], Assembly]
    # The checker's model of the instruction set, which shares no code with `write`.
    model: type[Machine]
    # Routines start at a multiple of 2^alignment bytes.
    alignment: int
    # Lines that go before the routines.
    directives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Platform:
    """Where a test program runs: on the host, under a user-mode emulator, or on an emulated board.

    `board_files` and `linker_script` are the files of test/board/ that start the program.
    """

    name: str
    emulator: tuple[str, ...] = ()
    board_files: tuple[str, ...] = ()
    linker_script: str | None = None
    link_flags: tuple[str, ...] = ()

    @property
    def is_host(self) -> bool:
        return not self.emulator

    @property
    def is_board(self) -> bool:
        return self.linker_script is not None


@dataclass(frozen=True, kw_only=True)
class CrossTools:
    """How programs for a family of bare-metal cores are compiled and run.

    The compiler decides whether these apply, since any library may be built for any core.
    """

    # The start of the names of the GNU tools, such as "arm-none-eabi-".
    prefix: str
    # What a compiler for these cores predefines.
    macro: str
    # The flags to add to those that the user gave.
    default_flags: Callable[[Macros, Sequence[str]], Sequence[str]]
    board: Callable[[Macros], Platform]


@dataclass(frozen=True, kw_only=True)
class Target:
    """A value of --target."""

    name: str
    word: int
    default_field: str
    # One for each value of --optimize.
    profiles: Mapping[str, Profile]
    # In order of preference. Every target also has the same kernels in C.
    assemblers: tuple[Assembler, ...] = ()
    # What the assembly runs on, in words, and the compiler's flags for that processor.
    processor: str = ""
    flags: tuple[str, ...] = ()
    # Whether this machine is such a processor, and the macro of a compiler for it.
    runs_on_host: Callable[[], bool] = lambda: False
    macro: str = ""
    cross_tools: CrossTools | None = None
