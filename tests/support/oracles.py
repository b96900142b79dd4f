"""Run word-level programs in Python and assembly under Unicorn, to see whether they are right."""

import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

import unicorn
from unicorn import arm_const, x86_const

from pairsmith.ir.kernel import Kernel, Slot
from pairsmith.ir.words import Add, Cell, Instruction, Move, Multiply, Select, Shift, Subtract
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


_PROLOGUE = """\
#define ROUTINE_BEGIN(name) .globl name; .type name, %function; name:
#define ROUTINE_END(name)
#define PUSHED(reg)
#define POPPED(reg)
#define RESERVED(bytes)
#define RELEASED(bytes)
#define PROLOGUE_END
#define CONSTANTS_BEGIN(name) .p2align 3
#define CONSTANTS_END
"""
_CODE, _RETURN, _DATA, _STACK, _SPACING = 0x10000, 0xF00000, 0x2000000, 0x2010000, 0x1000
_GUARD = b"\xa5" * 16


class Emulator:
    """Routines for one instruction set. Those that do not assemble are missing from `entries`."""

    def __init__(self, instruction_set: str, texts: Sequence[str], work: Path) -> None:
        self.is_arm = instruction_set == "thumb2"
        if self.is_arm:
            self.cpu = unicorn.Uc(
                unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS
            )
            self.cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M4)
            self.arguments = [getattr(arm_const, f"UC_ARM_REG_R{i}") for i in range(4)]
            self.kept = [getattr(arm_const, f"UC_ARM_REG_R{i}") for i in range(4, 12)]
            self.sp, self.pc = arm_const.UC_ARM_REG_SP, arm_const.UC_ARM_REG_PC
        else:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_X86, unicorn.UC_MODE_64)
            self.cpu.ctl_set_cpu_model(x86_const.UC_CPU_X86_BROADWELL)
            names = ["RDI", "RSI", "RDX", "RBX", "RBP", "R12", "R13", "R14", "R15", "RSP", "RIP"]
            numbers = [getattr(x86_const, f"UC_X86_REG_{name}") for name in names]
            self.arguments, self.kept, (self.sp, self.pc) = numbers[:3], numbers[3:9], numbers[9:]
        # Read-only, or one mutant could damage the next.
        self.cpu.mem_map(0, _RETURN + _SPACING, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.cpu.mem_map(_DATA, 0x20000)
        self.cpu.mem_write(_CODE, self._build(texts, work))
        self.pristine = self.cpu.context_save()

    def _build(self, texts: Sequence[str], work: Path) -> bytes:
        tools = "arm-none-eabi-" if self.is_arm else ""
        head = _PROLOGUE + ".syntax unified\n.thumb\n" * self.is_arm
        flags = ["-mcpu=cortex-m4" if self.is_arm else "-static", f"-Wl,-Ttext={_CODE:#x},-e,0"]
        command = [f"{tools}gcc", "-nostdlib", "-Wl,--build-id=none", *flags, "k.S", "-o", "k.elf"]
        pieces = dict(enumerate(texts))
        while True:
            source = "".join(f'#line 1 "piece{i}"\n{text}\n' for i, text in pieces.items())
            (work / "k.S").write_text(head + source)
            built = subprocess.run(command, cwd=work, capture_output=True, text=True)
            if built.returncode == 0:
                break
            refused = set(re.findall(r"piece(\d+):\d+: Error", built.stderr))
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
        for register, place in zip(self.arguments, places.values(), strict=False):
            cpu.reg_write(register, place)
        for register in self.kept:
            cpu.reg_write(register, 0xABC00 + register)
        cpu.reg_write(self.sp, _STACK)
        if self.is_arm:
            cpu.reg_write(arm_const.UC_ARM_REG_LR, _RETURN | 1)
        else:
            cpu.mem_write(_STACK, _RETURN.to_bytes(8, "little"))
        cpu.emu_start(self.entries[kernel.name] | self.is_arm, _RETURN, count=20_000)
        result = cpu.mem_read(start - 16, size * out.words + 32)
        return (
            (cpu.reg_read(self.pc), cpu.reg_read(self.sp)) == (_RETURN, _STACK + 8 * (size == 8))
            and all(cpu.reg_read(register) == 0xABC00 + register for register in self.kept)
            and all(
                cpu.mem_read(at, len(data)) == data for at, data in inputs.items() if at != start
            )
            and result[:16] == result[-16:] == _GUARD
            and is_right(kernel, values, int.from_bytes(result[16:-16], "little"))
        )
