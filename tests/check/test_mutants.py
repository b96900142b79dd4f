"""The checker accepts no mutant that computes a wrong result.

Each mutant goes to the checker and to an oracle that runs it. `pytest -s` prints the counts.
With words of a few bits the oracle tries every input, so it also sees the rarest lost carry.
"""

import itertools
import platform
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pytest

from pairsmith.check.isa.assembly import FIRST_MARK, LAST_MARK, prove_assembly
from pairsmith.check.kernels.words import prove_step
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Kernel, Modulus, canonical_steps
from pairsmith.ir.words import Add, Cell, Instruction, Move, Multiply, Select, Subtract, unrolled
from pairsmith.profile import FAST, SMALLEST
from pairsmith.targets import aarch64, riscv, thumb, thumb1, x86
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.fiat import store
from pairsmith.targets.portable.builtin import synthesize
from support.oracles import Emulator, program_is_right
from support.step_samples import (
    BLS12_381,
    BLS12_381_R,
    BN254,
    FP256BN,
    as_kernel,
    awkward_inputs,
    bounds,
    fused_kernel,
    sample_steps,
)

ASSEMBLERS = {
    each.name: each for each in (x86.ADX, thumb.UMAAL, aarch64.A64, riscv.RV32IM, thumb1.BASELINE)
}
PRIMES = [BN254, FP256BN, BLS12_381, BLS12_381_R]
# Rows are loops on these, so short moduli give much the same code, and far shorter proofs.
SHORT = {"riscv32", "thumb1"}
SHORT_PRIMES = [2**61 - 1, 2**96 - 17, 2**89 - 1, 2**127 - 1]
# How many mutants of each kind are drawn from each program.
DEPTHS = [3, pytest.param(25, marks=pytest.mark.exhaustive)]
CASES = 60
TINY = {
    Modulus(61, 3): "mul sqr add sub product",
    Modulus(37, 4): "mul sqr add sub",
    Modulus(5, 3): "mul difference",
    Modulus(29, 6): "reduce",
    Modulus(101, 8): "mul scale",
}


class Tally(Counter):
    def record(self, kind: str, accepted: bool, right: bool, mutant: object) -> None:
        assert right or not accepted, f"a wrong mutant ({kind}) was accepted:\n{mutant}"
        self["equivalent" if accepted else "refused, no fault seen" if right else "caught"] += 1
        self[f"{kind} caught"] += not right

    def conclude(self, title: str, least: int) -> None:
        outcomes = {key: self[key] for key in ("caught", "refused, no fault seen", "equivalent")}
        print(f"\n{title}: {sum(outcomes.values())} mutants, {outcomes}")
        assert outcomes["caught"] >= least
        kinds = "lost carry", "swapped operand", "wrong constant", "no subtraction", "clobbered"
        assert all(self[f"{kind} caught"] for kind in kinds)


def drawn(mutants: dict[str, list], depth: int, chance: random.Random) -> Iterator[tuple]:
    for kind, edits in mutants.items():
        for edit in chance.sample(edits, min(depth, len(edits))):
            yield kind, edit


def edited(items: list, edit: dict[int, object]) -> list:
    """None removes an item."""
    return [new for i, item in enumerate(items) if (new := edit.get(i, item)) is not None]


def word_edits(program: list[Instruction], bits: int, chance: random.Random) -> dict[str, list]:
    edits: dict[str, list] = {}
    written: list[str] = []

    def offer(kind: str, position: int, **changes: object) -> None:
        if (mutant := replace(program[position], **changes)) != program[position]:
            edits.setdefault(kind, []).append({position: mutant})

    for i, instruction in enumerate(program):
        fields = vars(instruction)
        results = 2 if isinstance(instruction, Add | Subtract | Multiply) else 1
        outputs, inputs = list(fields)[:results], list(fields)[results:]
        edits.setdefault("deleted", []).append({i: None})
        for name in fields.keys() & {"carry_in", "borrow_in"}:
            offer("lost carry", i, **{name: 0})
        for one, other in itertools.combinations(inputs, 2):
            if other != "count":
                offer("swapped operand", i, **{one: fields[other], other: fields[one]})
        for name in inputs:
            if isinstance(word := fields[name], Cell):
                offer("swapped operand", i, **{name: Cell(word.slot, word.index ^ 1)})
            elif isinstance(word, int) and word:
                offer("wrong constant", i, **{name: word ^ (1 << chance.randrange(bits))})
        for name in outputs:
            if isinstance(fields[name], str):
                written.append(fields[name])
                offer("clobbered", i, **{name: chance.choice(written[-8:])})
    choices = {i: each for i, each in enumerate(program) if isinstance(each, Select)}
    for side in ("if_set", "if_clear") if choices else ():
        edit = {i: Move(each.out, getattr(each, side)) for i, each in choices.items()}
        edits.setdefault("no subtraction", []).append(edit)
    return edits


def is_proved(kernel: Kernel, program: list[Instruction]) -> bool:
    try:
        prove_step(kernel.modulus, kernel.steps[0], tuple(program))
    except CheckError:
        return False
    return True


def mutate_program(tally: Tally, kernel: Kernel, program: list, cases: list, depth: int) -> None:
    assert is_proved(kernel, program) and program_is_right(kernel, program, cases)
    chance = random.Random(f"{kernel.name} {kernel.modulus}")
    for kind, edit in drawn(word_edits(program, kernel.modulus.word, chance), depth, chance):
        mutant = edited(program, edit)
        right = program_is_right(kernel, mutant, cases)
        tally.record(kind, is_proved(kernel, mutant), right, (kernel, edit))


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("source", ["fiat", "builtin"])
def test_word_programs(source: str, depth: int) -> None:
    tally = Tally()
    for modulus in map(Modulus, PRIMES, [32, 64, 64, 64]):
        steps = canonical_steps(modulus) if source == "fiat" else sample_steps(modulus)
        for name, step in steps.items():
            fiat = store.shipped_program(modulus).operations.get(name)
            program = list(fiat if source == "fiat" else unrolled(synthesize(modulus, step)))
            kernel = as_kernel(name, modulus, step)
            mutate_program(tally, kernel, program, list(awkward_inputs(kernel, CASES)), depth)
    tally.conclude(source, 150)


@pytest.mark.parametrize("depth", DEPTHS)
def test_tiny_words_on_every_input(depth: int) -> None:
    tally = Tally()
    for modulus, names in TINY.items():
        for name in names.split():
            step = sample_steps(modulus)[name]
            ranges = bounds(step, modulus.word)
            every = itertools.product(*map(range, ranges.values()))
            cases = [dict(zip(ranges, values, strict=True)) for values in every]
            random.Random(name).shuffle(cases)
            program = list(unrolled(synthesize(modulus, step)))
            mutate_program(tally, as_kernel(name, modulus, step), program, cases, depth)
    tally.conclude("tiny words", 100)


REGISTER = re.compile(r"%r(?:[a-d]x|[sd]i|bp|\d+)\b|\b[rxast]\d+\b|\blr\b")
LOST_CARRY = {"adcq": "addq", "sbbq": "subq", "adcxq": "adoxq", "adoxq": "adcxq"}
LOST_CARRY |= {"adcs": "adds", "sbcs": "subs", "umaal": "umull", "adc": "add", "sbc": "sub"}
LOST_CARRY |= {"sltu": "sub"}


def assembly_edits(lines: list[str], chance: random.Random) -> dict[str, list]:
    edits: dict[str, list] = {}
    registers = sorted(set(REGISTER.findall("\n".join(lines))))

    def offer(kind: str, position: int, mutant: str | None) -> None:
        if mutant != lines[position]:
            edits.setdefault(kind, []).append({position: mutant})

    for i, line in enumerate(lines):
        if not line.startswith("    ") or "/*" in line:
            continue
        mnemonic = line.split()[0]
        for number in re.finditer(r"(?<![\w%])(0x[0-9a-f]+|\d+)\b", line):
            old = int(number[0], 0)
            flipped = old ^ (1 << chance.randrange(old.bit_length() or 1))
            new = flipped if mnemonic[0] == "." else chance.choice([flipped, old + 8])
            offer("wrong constant", i, f"{line[: number.start()]}{new:#x}{line[number.end() :]}")
        if mnemonic[0] == ".":
            continue
        offer("deleted", i, None)
        offer("lost carry", i, line.replace(mnemonic, LOST_CARRY.get(mnemonic, mnemonic)))
        named = list(REGISTER.finditer(line))
        for one, other in itertools.combinations(named, 2):
            middle = other[0] + line[one.end() : other.start()] + one[0]
            offer("swapped operand", i, line[: one.start()] + middle + line[other.end() :])
        for one in named:
            offer(
                "clobbered", i, line[: one.start()] + chance.choice(registers) + line[one.end() :]
            )
    choices = [i for i, line in enumerate(lines) if re.match(r" +(cmov|it |movc|csel|and)", line)]
    return edits | ({"no subtraction": [dict.fromkeys(choices)]} if choices else {})


def assembly_mutants(instruction_set: str, depth: int) -> Iterator[tuple[str, Kernel, str]]:
    """Each routine as it was written, and then its mutants, all under names of their own."""
    write, word = ASSEMBLERS[instruction_set].write, ASSEMBLERS[instruction_set].model.word
    serials = itertools.count()
    primes = SHORT_PRIMES if instruction_set in SHORT else PRIMES
    for p, optimize in zip(primes, itertools.cycle(["speed", "size"])):
        modulus = Modulus(p, word)
        kernels = [as_kernel(name, modulus, step) for name, step in sample_steps(modulus).items()]
        for kernel in [*kernels, fused_kernel(modulus)]:
            profile = SMALLEST if optimize == "size" else FAST
            lines = write(
                [replace(kernel, name="routine")], ConstantPool(modulus, "fp", "p"), profile
            ).lines
            chance = random.Random(f"{kernel.name} {p}")
            mutants = drawn(assembly_edits(lines, chance), depth, chance)
            for kind, edit in [("original", {}), *mutants]:
                name = f"routine{next(serials)}"
                text = "\n".join(edited(lines, edit)).replace("routine", name)
                yield kind, replace(kernel, name=name), text.replace("fp_", f"{name}_")


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("instruction_set", ASSEMBLERS)
def test_assembly(instruction_set: str, depth: int, tmp_path: Path) -> None:
    is_pc = (platform.system(), platform.machine()) == ("Linux", "x86_64")
    if instruction_set == "x86_64" and not is_pc:
        pytest.skip("this system is not Linux on x86-64")
    mutants = list(assembly_mutants(instruction_set, depth))
    emulator = Emulator(instruction_set, [text for _, _, text in mutants], tmp_path)
    tally = Tally()
    for kind, kernel, text in mutants:
        failures = prove_assembly(
            f"{FIRST_MARK}\n{text}\n{LAST_MARK}", ASSEMBLERS[instruction_set].model, [kernel]
        )
        if kind != "original" and kernel.name not in emulator.entries:
            assert failures, f"what the assembler refuses was proved:\n{text}"
            continue
        right = emulator.is_right(kernel, awkward_inputs(kernel, CASES))
        if kind == "original":
            assert right and not failures, text
        else:
            tally.record(kind, not failures, right, text)
    tally.conclude(instruction_set, 300)
