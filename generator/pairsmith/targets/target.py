"""What a target's folder tells the rest of pairsmith about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pairsmith.profile import Profile
from pairsmith.targets.common.assembly import Assembler

# The macros that a C compiler predefines, which tell what it compiles for.
Macros = Mapping[str, str]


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
    # A cross compiler's flags for the processor that the assembly runs on.
    flags: tuple[str, ...] = ()
    # Whether this machine is such a processor.
    runs_on_host: Callable[[], bool] = lambda: False
    cross_tools: CrossTools | None = None
