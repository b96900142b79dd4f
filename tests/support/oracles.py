"""Run word-level programs in Python and assembly under Unicorn, to see whether they are right."""

import re
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import unicorn
from unicorn import arm64_const, arm_const, riscv_const, x86_const

from pairsmith.check.isa.aarch64 import AArch64
from pairsmith.check.isa.thumb1 import Thumb1
from pairsmith.ir.kernel import Kernel, Slot
from pairsmith.ir.words import Add, Cell, Instruction, Move, Multiply, Select, Shift, Subtract
from support.programs import need
from support.step_samples import is_right, stored


def _python(word: object) -> str:
    if isinstance(word, Cell):
        return f"{word.slot.buffer.name}[{word.index}]"
    return "_" if word is None else f"v_{word}" if isinstance(word, str) else str(word)


def _compiled(program: Sequence[Instruction], bits: int):
    statements = {
        Move: "{0} = {1}",
        Add: "{1}, {0} = divmod({2} + {3} + {4}, W)",
        Subtract: "total = {2} - {3} - {4}; {0} = total % W; {1} = int(total < 0)",
        Multiply: "{1}, {0} = divmod({2} * {3} + {4} + {5}, W)",
        Shift: "{0} = (({1} + W * {2}) >> {3}) % W",
        Select: "{0} = ({3}, {2})[{1}]",
    }
    lines = [
        statements.get(type(each), "pass").format(*map(_python, vars(each).values()))
        for each in program
    ]
    scope = {"W": 1 << bits}
    exec("\n    ".join(["def run(out, a, b=None):", *lines]), scope)
    return scope["run"]


def program_is_right(
    kernel: Kernel, program: Sequence[Instruction], cases: Iterable[dict[Slot, int]]
) -> bool:
    """On every case. The output is in turn an array of its own, and each input of its size."""
    (step,), bits = kernel.steps, kernel.modulus.word
    run = _compiled(program, bits)
    for number, values in enumerate(cases):
        arrays = {
            x.buffer.name: [(value >> (bits * i)) % (1 << bits) for i in range(x.words)]
            for x, value in stored(kernel.modulus, step, values).items()
        }
        outs = [[None] * step.out.words, *(a for a in arrays.values() if len(a) == step.out.words)]
        out = outs[number % len(outs)]
        try:
            run(out, **arrays)
            result = sum(word << (bits * i) for i, word in enumerate(out))
        except (NameError, TypeError, IndexError):
            return False
        if not is_right(kernel, values, result):
            return False
    return True


_EMPTY_MACROS = """
    ROUTINE_END ROUTINE_EXIT RESERVED RELEASED PUSHED POPPED PUSHED_PAIR POPPED_PAIR SAVED RESTORED
"""
_PROLOGUE = """\
#define ROUTINE_BEGIN(name) .globl name; .type name, %function; name:
#define CONSTANTS_BEGIN(name) .p2align 3
#define CONSTANTS_END
#define PROLOGUE_END
""" + "".join(f"#define {macro}(...)\n" for macro in _EMPTY_MACROS.split())
_CODE, _RETURN, _DATA, _STACK, _SPACING = 0x10000, 0xF00000, 0x2000000, 0x2010000, 0x1000
_GUARD = b"\xa5" * 16


@dataclass
class Processor:
    """How code for it is built, and its calling convention by Unicorn's numbers for registers."""

    cc: str
    tools: str
    head: str
    mode: tuple[int, int]
    model: int
    arguments: list[int]
    kept: list[int]
    sp: int
    pc: int
    link: int | None


def _processor(cc, tools, head, mode, model, names, stem, arguments, kept, special):
    lists = arguments, kept, special
    *numbers, (sp, pc, *link) = ([getattr(names, stem + x) for x in each.split()] for each in lists)
    return Processor(cc, tools, head, mode, model, *numbers, sp, pc, *(link or [None]))


def _cortex_m(core, model, address=""):
    return _processor(
        f"arm-none-eabi-gcc -mcpu={core}",
        "arm-none-eabi-",
        f"{address}\n.syntax unified\n.thumb\n",
        (unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS),
        model,
        *(arm_const, "UC_ARM_REG_", "R0 R1 R2 R3", "R4 R5 R6 R7 R8 R9 R10 R11", "SP PC LR"),
    )


# By the name of the assembler.
PROCESSORS = {
    "thumb2": _cortex_m("cortex-m4", arm_const.UC_CPU_ARM_CORTEX_M4),
    "thumb1": _cortex_m("cortex-m0", arm_const.UC_CPU_ARM_CORTEX_M0, Thumb1.entries[-1]),
    "x86_64": _processor(
        *("gcc -static", "", "", (unicorn.UC_ARCH_X86, unicorn.UC_MODE_64)),
        *(x86_const.UC_CPU_X86_BROADWELL, x86_const, "UC_X86_REG_"),
        *("RDI RSI RDX RCX R8 R9", "RBX RBP R12 R13 R14 R15", "RSP RIP"),
    ),
    "aarch64": _processor(
        *("clang --target=aarch64-none-elf -fuse-ld=lld", "llvm-", f"{AArch64.entries[0]}\n"),
        *((unicorn.UC_ARCH_ARM64, unicorn.UC_MODE_ARM), arm64_const.UC_CPU_ARM64_A53),
        *(arm64_const, "UC_ARM64_REG_", "X0 X1 X2 X3 X4 X5"),
        *(" ".join(f"X{number}" for number in range(18, 30)), "SP PC LR"),
    ),
    "riscv32": _processor(
        "riscv64-unknown-elf-gcc -march=rv32im -mabi=ilp32 -mno-relax",
        *("riscv64-unknown-elf-", "", (unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)),
        *(riscv_const.UC_CPU_RISCV32_SIFIVE_E31, riscv_const, "UC_RISCV_REG_", "A0 A1 A2 A3 A4 A5"),
        *(" ".join(["GP", "TP", *(f"S{number}" for number in range(12))]), "SP PC RA"),
    ),
}


class Emulator:
    """Routines for one instruction set. Those that do not assemble are missing from `entries`."""

    def __init__(self, instruction_set: str, texts: Sequence[str], work: Path) -> None:
        self.processor = PROCESSORS[instruction_set]
        need(self.processor.cc.split()[0])
        self.is_thumb = instruction_set.startswith("thumb")
        self.cpu = unicorn.Uc(*self.processor.mode)
        self.cpu.ctl_set_cpu_model(self.processor.model)
        # Read-only, or one mutant could damage the next.
        self.cpu.mem_map(0, _RETURN + _SPACING, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.cpu.mem_map(_DATA, 0x20000)
        self.cpu.mem_write(_CODE, self._build(texts, work))
        self.pristine = self.cpu.context_save()

    def _build(self, texts: Sequence[str], work: Path) -> bytes:
        tools, head = self.processor.tools, _PROLOGUE + self.processor.head
        flags = ["-nostdlib", f"-Wl,--build-id=none,-Ttext={_CODE:#x},-e,0"]
        command = [*self.processor.cc.split(), *flags, "k.S", "-o", "k.elf"]
        pieces = dict(enumerate(texts))
        while True:
            source = "".join(f'#line 1 "piece{i}"\n{text}\n' for i, text in pieces.items())
            (work / "k.S").write_text(head + source)
            built = subprocess.run(command, cwd=work, capture_output=True, text=True)
            if built.returncode == 0:
                break
            refused = set(re.findall(r"piece(\d+):[\d:]+ [Ee]rror", built.stderr))
            assert refused, built.stderr
            for number in refused:
                del pieces[int(number)]
        subprocess.run(
            [f"{tools}objcopy", "-Obinary", "-j.text", "k.elf", "k"], cwd=work, check=True
        )
        symbols = subprocess.check_output([f"{tools}nm", "-g", "k.elf"], cwd=work, text=True)
        rows = [row.split() for row in symbols.splitlines()]
        self.entries = {row[2]: int(row[0], 16) for row in rows if len(row) == 3}
        return (work / "k").read_bytes()

    def is_right(self, kernel: Kernel, cases: Iterable[dict[Slot, int]]) -> bool:
        """The result, the inputs, the memory around the result and the caller's registers."""
        # The mutant before may have been stopped inside an IT block.
        self.cpu.context_restore(self.pristine)
        try:
            return all(self._call(kernel, values, turn) for turn, values in enumerate(cases))
        except unicorn.UcError:
            return False

    def _call(self, kernel: Kernel, values: dict[Slot, int], turn: int) -> bool:
        cpu, size, out = self.cpu, kernel.modulus.word // 8, kernel.parameters[0]
        processor = self.processor
        places = {buffer: _DATA + _SPACING * (i + 1) for i, buffer in enumerate(kernel.parameters)}
        alike = [buffer for buffer in places if buffer.ctype == out.ctype]
        start = places[out] = places[alike[turn % len(alike)]]
        cpu.mem_write(start - 16, _GUARD + b"\x5a" * (size * out.words) + _GUARD)
        inputs = {
            places[x.buffer]: value.to_bytes(size * x.words, "little")
            for x, value in stored(kernel.modulus, kernel.steps[0], values).items()
        }
        for place, data in inputs.items():
            cpu.mem_write(place, data)
        for register, place in zip(processor.arguments, places.values(), strict=False):
            cpu.reg_write(register, place)
        for register in processor.kept:
            cpu.reg_write(register, 0xABC00 + register)
        cpu.reg_write(processor.sp, _STACK)
        on_stack = (
            list(places.values())[len(processor.arguments) :] if processor.link else [_RETURN]
        )
        cpu.mem_write(_STACK, b"".join(word.to_bytes(size, "little") for word in on_stack) or b"-")
        if processor.link:
            cpu.reg_write(processor.link, _RETURN | self.is_thumb)
        most = 20_000 + 100 * kernel.modulus.limbs**2
        cpu.emu_start(self.entries[kernel.name] | self.is_thumb, _RETURN, count=most)
        result = cpu.mem_read(start - 16, size * out.words + 32)
        return (
            cpu.reg_read(processor.pc) == _RETURN
            and cpu.reg_read(processor.sp) == _STACK + (0 if processor.link else size)
            and all(cpu.reg_read(register) == 0xABC00 + register for register in processor.kept)
            and all(
                cpu.mem_read(at, len(data)) == data for at, data in inputs.items() if at != start
            )
            and result[:16] == result[-16:] == _GUARD
            and is_right(kernel, values, int.from_bytes(result[16:-16], "little"))
        )
