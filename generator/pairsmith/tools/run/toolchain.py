"""Which compiler builds a library, for which machine, and how that machine's programs are run."""

import os
import platform
import re
import shlex
import shutil
import subprocess
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pairsmith.errors import CheckError, InputError, UnavailableError

ARM_GCC = "arm-none-eabi-gcc"
RISCV_GCC = "riscv64-unknown-elf-gcc"

_LONGEST_COMMAND_SHOWN = 400
_DEBIAN_PACKAGES = {
    "arm-none-eabi-": "gcc-arm-none-eabi",
    "riscv64-unknown-elf-": "gcc-riscv64-unknown-elf",
    "qemu-system-arm": "qemu-system-arm",
    "qemu-": "qemu-user",
    "clang": "clang",
    "gcc": "gcc",
    "cc": "clang",
    "ld.lld": "lld",
    "llvm-": "llvm",
    "nm": "binutils",
    "size": "binutils",
    "objdump": "binutils",
    "valgrind": "valgrind",
}
_SYSTEM_MACROS = {"__linux__", "__APPLE__", "__unix__", "_WIN32"}
_PROCESSOR_MACROS = {
    "__aarch64__": ("aarch64", "arm64"),
    "__riscv": ("riscv32", "riscv64"),
}


@dataclass(frozen=True)
class Machine:
    """Where a program runs. `board_files` are the files of test/board/ that start it."""

    name: str
    board_files: tuple[str, ...] = ()
    linker_script: str | None = None
    link_flags: tuple[str, ...] = ()
    emulator: tuple[str, ...] = ()

    @property
    def is_host(self) -> bool:
        return not self.emulator

    @property
    def is_board(self) -> bool:
        return self.linker_script is not None

    def command(self, program: Path, arguments: Sequence[str], traced: bool = False) -> list[str]:
        """With `traced`, the emulator logs each run of straight-line code to standard error."""
        log = ("-d", "exec,nochain") if traced else ()
        if not self.is_board:
            return [*self.emulator, *log, str(program), *arguments]
        words = ",".join(f"arg={word}" for word in ["harness", *arguments])
        return [
            *self.emulator,
            *("-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none"),
            *("-chardev", "stdio,id=console"),
            *("-semihosting-config", f"enable=on,target=native,chardev=console,{words}"),
            # 128 ns for each instruction is several ticks of SysTick, so counts are exact.
            *(log or ("-icount", "shift=7")),
            *("-kernel", str(program)),
        ]


@dataclass(frozen=True)
class Toolchain:
    cc: tuple[str, ...]
    cflags: tuple[str, ...]
    version: str
    is_clang: bool
    is_elf: bool
    machine: Machine

    def compile(self, *arguments: str | Path) -> None:
        run_tool([*self.cc, *self.cflags, *map(str, arguments)])

    def link(self, *arguments: str | Path) -> None:
        """Link for the machine. Off the host, the compiler's runtime is the only library."""
        if self.machine.is_host:
            self.compile(*arguments)
        else:
            self.link_freestanding(*arguments)

    def link_freestanding(self, *arguments: str | Path) -> None:
        if self.is_clang and not self.machine.is_host:
            require("ld.lld")
            self.compile("-nostdlib", "-static", "-fuse-ld=lld", *arguments, *self._runtime())
        else:
            self.compile("-nostdlib", "-static", *arguments, "-lgcc")

    def binary_utility(self, name: str) -> str:
        """The objdump, nm or size that understands this machine's programs."""
        if self.is_clang and self.machine.is_board:
            return require(f"arm-none-eabi-{name}")
        if self.is_clang and not self.machine.is_host:
            return require(f"llvm-{name}")
        return require(run_tool([*self.cc, f"-print-prog-name={name}"]).strip())

    def describe(self) -> dict[str, str]:
        return {
            "machine": self.machine.name,
            "cc": shlex.join(self.cc),
            "cc_version": self.version,
            "cflags": shlex.join(self.cflags),
        }

    def _runtime(self) -> list[str]:
        """Clang is usually installed without a runtime for small cores, so it borrows GCC's."""
        if self.machine.name == "qemu-riscv32" and shutil.which(RISCV_GCC):
            core = ["-march=rv32i", "-mabi=ilp32"]
            return [run_tool([RISCV_GCC, *core, "-print-libgcc-file-name"]).strip()]
        if not self.machine.is_board:
            return []
        core = [flag for flag in (*self.cc, *self.cflags) if flag.startswith("-m")]
        return [run_tool([ARM_GCC, "-mthumb", *core, "-print-libgcc-file-name"]).strip()]


def require(tool: str) -> str:
    """The tool itself if it is installed; otherwise an error that names its package."""
    if shutil.which(tool):
        return tool
    name = Path(tool).name
    for start, package in _DEBIAN_PACKAGES.items():
        if name.startswith(start):
            raise UnavailableError(f"{tool} was not found. On Debian, install {package}.")
    raise UnavailableError(f"{tool} was not found.")


def run_tool(command: Sequence[str]) -> str:
    require(command[0])
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode != 0:
        shown = textwrap.shorten(shlex.join(command), _LONGEST_COMMAND_SHOWN, placeholder=" ...")
        raise CheckError(f"this command failed: {shown}\n{done.stderr.rstrip()}")
    return done.stdout


def choose_toolchain(target: str, optimize: str, cc: str | None, cflags: str | None) -> Toolchain:
    """The user's flags come after the defaults, so they win, be they in `cc` or `cflags`."""
    compiler = _default_compiler(target) if cc is None else _split("--cc", cc)
    if not compiler:
        raise InputError("--cc is empty. Name a compiler, or leave the option out.")
    overriding = [flag for flag in compiler[1:] if flag.startswith(("-O", "-std=", "-mno-"))]
    given = (*overriding, *_split("--cflags", cflags))
    defaults = ["-std=c99", "-Os" if optimize == "size" else "-O2"]

    macros = _predefined_macros([*compiler, *given])
    is_bare_arm = "__arm__" in macros and not _SYSTEM_MACROS & macros.keys()
    if is_bare_arm and not any(flag.startswith(("-mcpu", "-march")) for flag in compiler + given):
        defaults += [] if "__thumb__" in macros else ["-mcpu=cortex-m4"]
    if is_bare_arm:
        defaults.append("-mthumb")
        macros = _predefined_macros([*compiler, *defaults, *given])
    if target == "x86-64" and "__x86_64__" in macros and host_has_adx():
        defaults += ["-madx", "-mbmi2"]

    machine = _cortex_m(macros) if is_bare_arm else _host_or_emulated(macros)
    if not machine.is_host:
        defaults.append("-ffreestanding")
    version = macros.get("__VERSION__", "").strip('"')
    is_clang, is_elf = "__clang__" in macros, "__ELF__" in macros
    return Toolchain(compiler, (*defaults, *given), version, is_clang, is_elf, machine)


def host_has_adx() -> bool:
    if platform.system() == "Darwin":
        report = run_tool(["sysctl", "-a"])
    elif Path("/proc/cpuinfo").exists():
        report = Path("/proc/cpuinfo").read_text()
    else:
        return False
    return {"adx", "bmi2"} <= set(report.lower().split())


def _split(option: str, text: str | None) -> tuple[str, ...]:
    """Words as a shell reads them, but a backslash escapes only a space or a quote."""
    if text and shutil.which(text):
        return (text,)
    guarded = re.sub(r"""\\(?![ "'])""", "\0", text or "")
    try:
        return tuple(word.replace("\0", "\\") for word in shlex.split(guarded))
    except ValueError as error:
        raise InputError(f"{option}: {error}") from error


def _default_compiler(target: str) -> tuple[str, ...]:
    if target == "cortex-m4":
        return (ARM_GCC,)
    installed = next((name for name in ("clang", "gcc") if shutil.which(name)), "cc")
    return _split("$CC", os.environ.get("CC")) or (installed,)


def _predefined_macros(command: Sequence[str]) -> dict[str, str]:
    try:
        text = run_tool([*command, "-dM", "-E", "-x", "c", os.devnull])
    except CheckError as error:
        raise InputError(f"the compiler does not accept its options: {error}") from error
    definitions = (line.removeprefix("#define ").partition(" ") for line in text.splitlines())
    return {name: value for name, _, value in definitions}


def _cortex_m(macros: Mapping[str, str]) -> Machine:
    if macros.get("__ARM_ARCH_PROFILE") not in ("77", "'M'"):
        raise InputError("of the bare-metal Arm cores, only Cortex-M can be emulated")
    link_flags: tuple[str, ...] = ()
    if macros.get("__ARM_ARCH") == "8":
        board = "mps2-an505"
        link_flags = ("-Wl,--defsym=flash_origin=0x10000000,--defsym=ram_origin=0x38000000",)
    elif int(macros.get("__ARM_FP", "0"), 0) & 8:  # a double-precision FPU: Cortex-M7
        board = "mps2-an500"
    else:
        board = "mps2-an386" if "__ARM_FEATURE_DSP" in macros else "mps2-an385"
    files = ("mps2.c", "instructions.c", "memory.c")
    return Machine(f"QEMU {board}", files, "mps2.ld", link_flags, ("qemu-system-arm", "-M", board))


def _host_or_emulated(macros: Mapping[str, str]) -> Machine:
    family = next((macro for macro in _PROCESSOR_MACROS if macro in macros), None)
    big_endian = macros.get("__BYTE_ORDER__") == "__ORDER_BIG_ENDIAN__"
    if _SYSTEM_MACROS & macros.keys() and (
        family is None or (platform.machine() in _PROCESSOR_MACROS[family] and not big_endian)
    ):
        return Machine("host")
    if family is None:
        raise UnavailableError("there is no start-up code for this compiler's target")
    if family == "__riscv":
        emulator = f"qemu-riscv{macros['__riscv_xlen']}"
    else:
        emulator = "qemu-aarch64_be" if big_endian else "qemu-aarch64"
    return Machine(emulator, ("linux.c", "memory.c"), emulator=(emulator,))
