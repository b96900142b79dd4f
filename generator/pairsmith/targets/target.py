"""What a target's folder tells the rest of pairsmith about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from platform import machine

from pairsmith.profile import Profile
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.common.timings import Timings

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
    timings: Timings | None = None

    @property
    def is_host(self) -> bool:
        return not self.emulator

    @property
    def is_board(self) -> bool:
        return self.linker_script is not None


def user_mode(emulator: str, timings: Timings | None) -> Platform:
    """QEMU's emulation of a Linux process, with start-up code of our own."""
    return Platform(emulator, (emulator,), ("linux.c", "memory.c"), timings=timings)


@dataclass(frozen=True, kw_only=True)
class CrossTools:
    """How programs for a family of processors are compiled and run on a host of another kind.

    The compiler decides whether these apply, since any library may be built for any processor.
    """

    compiler: tuple[str, ...]
    # The start of the names of the tools that go with it, such as "arm-none-eabi-".
    prefix: str
    # What a compiler for the family predefines.
    macro: str
    # What platform.machine() says on a host that runs a hosted compiler's programs itself.
    hosts: tuple[str, ...] = ()
    # Whether the compiler is sure to mean a core, though no flag names one.
    has_a_core: Callable[[Macros], bool] = lambda _: True
    # Flags that name one otherwise, unless the library's target does. Then those for any core.
    usual_core: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    platform: Callable[[Macros], Platform]
    # For GCC, the flags that select a runtime library which Clang can borrow. None: it needs none.
    runtime_flags: Callable[[Macros, Sequence[str]], Sequence[str] | None] = lambda *_: None

    def is_host(self) -> bool:
        return machine() in self.hosts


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
    # A cross compiler's flags for the core that the assembly runs on.
    flags: tuple[str, ...] = ()
    # Whether this machine is such a processor.
    runs_on_host: Callable[[], bool] = lambda: False
    cross_tools: CrossTools | None = None
