"""Which compiler builds a library, for which machine, and how that machine's programs are run."""

import os
import re
import shlex
import shutil
import subprocess
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from platform import machine

from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.profile import Profile
from pairsmith.targets.registry import TARGETS, target_named
from pairsmith.targets.target import CrossTools, Macros, Platform, Target

_LONGEST_COMMAND_SHOWN = 400
# For each Debian package, how the names of its tools start. The first match counts.
_DEBIAN_PACKAGES = {
    "gcc-arm-none-eabi": ("arm-none-eabi-",),
    "gcc-riscv64-unknown-elf": ("riscv64-unknown-elf-",),
    "qemu-system-arm": ("qemu-system-arm",),
    "qemu-user": ("qemu-",),
    "clang": ("clang", "cc"),
    "lld": ("ld.lld",),
    "binutils": ("nm", "size", "objdump"),
} | {package: (package,) for package in ("gcc", "llvm", "valgrind")}
_SYSTEM_MACROS = {"__linux__", "__APPLE__", "__unix__", "_WIN32"}


@dataclass(frozen=True)
class Toolchain:
    """A C compiler with its flags, and the platform that its programs run on."""

    cc: tuple[str, ...]
    cflags: tuple[str, ...]
    macros: Macros
    platform: Platform
    cross_tools: CrossTools | None

    @property
    def is_clang(self) -> bool:
        return "__clang__" in self.macros

    @property
    def optimizes_at_link_time(self) -> bool:
        flags = [f for f in (*self.cc, *self.cflags) if f.startswith(("-flto", "-fno-lto"))]
        return bool(flags) and flags[-1] != "-fno-lto"

    def command(
        self, program: Path, arguments: Sequence[str], log: Sequence[str] = ()
    ) -> list[str]:
        """What runs a program. `log` has QEMU's options for a log, in place of a steady clock."""
        if not self.platform.is_board:
            return [*self.platform.emulator, *log, str(program), *arguments]
        words = ",".join(f"arg={word}" for word in ["harness", *arguments])
        return [
            *self.platform.emulator,
            *("-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none"),
            *("-chardev", "stdio,id=console"),
            *("-semihosting-config", f"enable=on,target=native,chardev=console,{words}"),
            # 128 ns for each instruction is several ticks of SysTick, so counts are exact.
            *(log or ("-icount", "shift=7")),
            *("-kernel", str(program)),
        ]

    def compile(self, *arguments: str | Path) -> None:
        run_tool([*self.cc, *self.cflags, *map(str, arguments)])

    def link(self, *arguments: str | Path) -> None:
        """Link for the machine. Off the host, the compiler's runtime is the only library."""
        if self.platform.is_host:
            self.compile(*self._linker(), *arguments)
        else:
            self.link_freestanding(*arguments)

    def link_freestanding(self, *arguments: str | Path) -> None:
        """Link without a C library or start-up code, even for the host."""
        runtime = self._runtime() if self.is_clang and not self.platform.is_host else ["-lgcc"]
        self.compile("-nostdlib", "-static", *self._linker(), *arguments, *runtime)

    def binary_utility(self, name: str) -> str:
        """The objdump, nm or size that understands this machine's programs."""
        if self.is_clang and self.cross_tools:
            own = self.cross_tools.prefix + name
            return own if shutil.which(own) else require(f"llvm-{name}")
        return require(run_tool([*self.cc, f"-print-prog-name={name}"]).strip())

    def describe(self) -> dict[str, str]:
        return {
            "machine": self.platform.name,
            "cc": shlex.join(self.cc),
            "cc_version": self.macros.get("__VERSION__", "").strip('"'),
            "cflags": shlex.join(self.cflags),
        }

    def _linker(self) -> list[str]:
        """The system's may know neither Clang's target nor its bitcode."""
        is_special = self.optimizes_at_link_time or not self.platform.is_host
        if not (self.is_clang and is_special and "__ELF__" in self.macros):
            return []
        require("ld.lld")
        return ["-fuse-ld=lld"]

    def _runtime(self) -> list[str]:
        """Clang is usually installed without a runtime for small cores, so it borrows GCC's."""
        tools = self.cross_tools
        core = tools.runtime_flags(self.macros, (*self.cc, *self.cflags)) if tools else None
        if tools is None or core is None or not shutil.which(tools.compiler[0]):
            return []
        return [run_tool([*tools.compiler, *core, "-print-libgcc-file-name"]).strip()]


def require(tool: str) -> str:
    """The tool itself if it is installed; otherwise an error that names its package."""
    if shutil.which(tool):
        return tool
    name = Path(tool).name
    for package, starts in _DEBIAN_PACKAGES.items():
        if name.startswith(starts):
            raise UnavailableError(f"{tool} was not found. On Debian, install {package}.")
    raise UnavailableError(f"{tool} was not found.")


def run_tool(command: Sequence[str]) -> str:
    """The command's output. Raises CheckError, with its messages, if it fails."""
    require(command[0])
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode != 0:
        shown = textwrap.shorten(shlex.join(command), _LONGEST_COMMAND_SHOWN, placeholder=" ...")
        raise CheckError(f"this command failed: {shown}\n{done.stderr.rstrip()}")
    return done.stdout


def choose_toolchain(
    target: Target, profile: Profile, cc: str | None, cflags: str | None
) -> Toolchain:
    """The user's flags come after the defaults, so they win, be they in `cc` or `cflags`."""
    compiler = _default_compiler(target) if cc is None else _split("--cc", cc)
    if not compiler:
        raise InputError("--cc is empty. Name a compiler, or leave the option out.")
    overriding = [flag for flag in compiler[1:] if flag.startswith(("-O", "-std=", "-mno-"))]
    given = (*overriding, *_split("--cflags", cflags))
    defaults = ["-std=c99", profile.optimization_flag]

    names_a_core = any(flag.startswith(("-mcpu", "-march")) for flag in compiler + given)
    # Some flags are refused until the compiler knows its core.
    usual = target.flags if cc is None and not names_a_core else ()
    macros = _predefined_macros([*compiler, *usual, *given])
    if not (tools := _cross_tools(macros)):
        return Toolchain(compiler, (*defaults, *given), macros, Platform("host"), None)
    if usual or not (names_a_core or tools.has_a_core(macros)):
        defaults += target.flags if target.cross_tools is tools else tools.usual_core
    defaults += [*tools.flags, "-ffreestanding"]
    macros = _predefined_macros([*compiler, *defaults, *given])
    return Toolchain(compiler, (*defaults, *given), macros, tools.platform(macros), tools)


def _cross_tools(macros: Macros) -> CrossTools | None:
    """Those of the compiler's processor, whatever the library's target. None for the host."""
    known = (target_named(name).cross_tools for name in TARGETS)
    tools = next((each for each in known if each and each.macro in macros), None)
    if _SYSTEM_MACROS & macros.keys():
        is_big_endian = macros.get("__BYTE_ORDER__") == "__ORDER_BIG_ENDIAN__"
        is_foreign = tools and tools.hosts and (is_big_endian or not tools.is_host())
        return tools if is_foreign else None
    if tools is None:
        raise UnavailableError("there is no start-up code for this compiler's target")
    return tools


def _split(option: str, text: str | None) -> tuple[str, ...]:
    """Words as a shell reads them, but a backslash escapes only a space or a quote."""
    if text and shutil.which(text):
        return (text,)
    guarded = re.sub(r"""\\(?![ "'])""", "\0", text or "")
    try:
        return tuple(word.replace("\0", "\\") for word in shlex.split(guarded))
    except ValueError as error:
        raise InputError(f"{option}: {error}") from error


def _default_compiler(target: Target) -> tuple[str, ...]:
    if target.cross_tools and not target.runs_on_host():
        return target.cross_tools.compiler
    return host_compiler()


def host_compiler() -> tuple[str, ...]:
    installed = next((name for name in ("clang", "gcc") if shutil.which(name)), "cc")
    return _split("$CC", os.environ.get("CC")) or (installed,)


def _predefined_macros(command: Sequence[str]) -> dict[str, str]:
    try:
        text = run_tool([*command, "-dM", "-E", "-x", "c", os.devnull])
    except CheckError as error:
        raise InputError(f"the compiler does not accept its options: {error}") from error
    definitions = (line.removeprefix("#define ").partition(" ") for line in text.splitlines())
    return {name: value for name, _, value in definitions}


def processor() -> str:
    """This machine's, for a report of times."""
    path = Path("/proc/cpuinfo")
    facts = dict(re.findall(r"^(.+?)\s*: (.*)$", path.read_text() if path.exists() else "", re.M))
    if "flags" not in facts:
        return machine()
    return f"{facts['model name']} (family {facts['cpu family']}, model {facts['model']})"
