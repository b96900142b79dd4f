"""Kernels of every shape for a modulus, and their meaning in Python's integers."""

import ctypes
import random
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import SimpleNamespace

from pairsmith.emit import render as templates
from pairsmith.emit.page import Page
from pairsmith.ir.kernel import (
    Buffer,
    Kernel,
    ModularSum,
    Modulus,
    Montgomery,
    Operand,
    Product,
    Reduction,
    Role,
    Slot,
    Step,
    Sum,
)

WARNINGS = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]


def slot(name: str, words: int) -> Slot:
    role = {"out": Role.OUTPUT, "t": Role.SCRATCH}.get(name.rstrip("0123456789"), Role.INPUT)
    return Slot(Buffer(name, role, f"words{words}", words))


def _kernel(name: str, modulus: Modulus, *steps: Step) -> Kernel:
    buffers = dict.fromkeys(s.buffer for step in steps for s in (step.out, *_read(step)))
    parameters = sorted(
        (b for b in buffers if b.role is not Role.SCRATCH), key=lambda b: b.role is Role.INPUT
    )
    scratch = tuple(b for b in buffers if b.role is Role.SCRATCH)
    return Kernel(f"fp_{name}", name, modulus, tuple(parameters), scratch, steps)


def _operands(step: Step) -> list[Operand]:
    match step:
        case ModularSum():
            return [term for _, term in step.terms]
        case Montgomery():
            return [step.left, step.right]
        case Reduction():
            return [step.wide]
    return []


def _read(step: Step) -> list[Slot]:
    if isinstance(step, Sum):
        return [term for _, term in step.terms]
    if isinstance(step, Product):
        return [step.left, step.right]
    return [operand.slot for operand in _operands(step)]


def canonical_kernels(modulus: Modulus) -> list[Kernel]:
    p, n = modulus.value, modulus.limbs
    out, (a, b) = slot("out", n), (Operand(slot(name, n), p) for name in "ab")
    return [
        _kernel("mul", modulus, Montgomery(out, a, b, p)),
        _kernel("sqr", modulus, Montgomery(out, a, a, p)),
        _kernel("add", modulus, ModularSum(out, ((1, a), (1, b)), p)),
        _kernel("sub", modulus, ModularSum(out, ((1, a), (-1, b)), p)),
        _kernel("neg", modulus, ModularSum(out, ((-1, a),), p)),
        _kernel("double", modulus, ModularSum(out, ((2, a),), p)),
    ]


def all_kernels(modulus: Modulus) -> list[Kernel]:
    p, n, radix = modulus.value, modulus.limbs, modulus.radix
    rest = min(p + p // 8, radix)
    out = slot("out", n)
    a, b, c, d, e = (Operand(slot(name, n), rest) for name in "abcde")
    shapes: dict[str, Step] = {
        "loose_mul": Montgomery(out, a, b, rest),
        "loose_sqr": Montgomery(out, a, a, min(2 * p, radix)),
        "product": Product(slot("out", 2 * n), a.slot, b.slot),
        "square": Product(slot("out", 2 * n + 1), a.slot, a.slot),
        "loose_sub": ModularSum(out, ((1, a), (-1, b)), min(2 * p, radix)),
        "three_less_two": ModularSum(out, ((3, a), (3, b), (-2, c)), rest),
        "scaled": ModularSum(out, ((9, a), (-1, b), (-1000, c), (1, d), (2, e)), p),
    }
    for size in (2 * n, 2 * n + 1):
        full, wide = 1 << (modulus.word * size), slot("a", size)
        for times, offset in ((1, 0), (3, p), (50, 7 * p)):
            bounded = Operand(wide, min(times * p * radix, full))
            limit = p if times == 1 else rest
            lift = offset if offset * radix < bounded.bound else 0
            shapes[f"reduce{size}_{times}"] = Reduction(out, bounded, limit, lift)
    factors = [(1,), (-1,), (1, -1), (1, 1, -1, -1, 1), (3, 3, -2), (9, -1), (-77, 1000, 1)]
    for number, each in enumerate(factors):
        size = (2 * n, n, 2 * n + 1)[number % 3]
        terms = tuple((f, slot(name, size)) for f, name in zip(each, "abcde", strict=False))
        constant = (0, p * radix if size > n else p)[number % 2]
        shapes[f"sum{number}"] = Sum(slot("out", size), terms, constant)
    kernels = canonical_kernels(modulus) + [_kernel(k, modulus, v) for k, v in shapes.items()]
    if 2 * p < radix:
        kernels.append(_difference_of_products(modulus))
    return kernels


def _difference_of_products(modulus: Modulus) -> Kernel:
    p, n = modulus.value, modulus.limbs
    a, b, c, d = (slot(name, n) for name in "abcd")
    first, second = slot("t0", 2 * n), slot("t1", 2 * n)
    steps = (
        Product(first, a, b),
        Product(second, c, d),
        Sum(first, ((1, first), (-1, second))),
        Reduction(slot("out", n), Operand(first, p * modulus.radix + p * p), p, p),
    )
    return _kernel("fused", modulus, *steps)


def render(pages: Sequence[Page], folder: Path, modulus: Modulus) -> None:
    """Write the pages beside the least base.h and types.h that they need."""
    setting = SimpleNamespace(prefix="k", word=modulus.word)
    for page in pages:
        text = templates.render(setting, page.template, page.values)
        (folder / Path(page.path).name).write_text(text)
    (folder / "base.h").write_text(
        "#pragma once\n#include <stddef.h>\n#include <stdint.h>\n"
        f"typedef uint{modulus.word}_t limb;\ntypedef limb mask;\n"
        f"#define LIMB_BITS {modulus.word}\n#define INTERNAL\n"
        '#define INTERNAL_DEFINITION __attribute__((visibility("hidden")))\n'
        "#define USED_BY_ASSEMBLY\n"
        "#define value_barrier(value) (value)\n#define mask_from_bit(bit) ((limb)0 - (bit))\n"
        "#define top_bit(value) ((value) >> (LIMB_BITS - 1))\n"
    )
    n = modulus.limbs
    types = [f"typedef struct {{ limb limbs[{w}]; }} words{w};\n" for w in (n, 2 * n, 2 * n + 1)]
    (folder / "types.h").write_text("#pragma once\n" + "".join(types))


def load(folder: Path, kernels: Sequence[Kernel], command: Sequence[str]) -> ctypes.CDLL:
    """Compile the folder, with a table of the kernels since their symbols are hidden."""
    table = ", ".join(f"(routine){kernel.name}" for kernel in kernels)
    (folder / "table.c").write_text(
        '#include "fp_kernels.h"\ntypedef void (*routine)(void);\n'
        f"const routine table[] = {{{table}}};\nconst int in_assembly = FP_KERNELS_IN_ASM;\n"
    )
    output = folder / f"kernels{len(list(folder.glob('*.so')))}.so"
    sources = [str(path) for path in sorted(folder.glob("*.[cS]"))]
    subprocess.run([*command, *WARNINGS, "-shared", "-fPIC", *sources, "-o", output], check=True)
    return ctypes.CDLL(str(output))


def _values(rng: random.Random, bound: int, modulus: Modulus) -> Iterator[int]:
    """The ends of the range, multiples of p, and words that start long runs of carries."""
    p, word, ones = modulus.value, modulus.word, (1 << modulus.word) - 1
    yield from (bound - 1, 0)
    while True:
        near = rng.choice([p, p * modulus.radix]) * rng.randrange(bound // p + 1)
        count = bound.bit_length() // word + 1
        runs = sum(rng.choice([0, 1, ones, ones, ones >> 1]) << (word * i) for i in range(count))
        trimmed = runs % (1 << (bound.bit_length() - 1))
        choices = [bound - 1, 0, 1, near + rng.randrange(-1, 2), trimmed, rng.randrange(bound)]
        yield rng.choice([*choices, rng.randrange(bound)]) % bound


def _expected(step: Step, values: dict[Slot, int], modulus: Modulus) -> int:
    """The result, or one value that is congruent to it."""
    size = 1 << (modulus.word * step.out.words)
    inverse = pow(modulus.radix, -1, modulus.value)
    match step:
        case Sum():
            return (step.constant + sum(f * values[term] for f, term in step.terms)) % size
        case Product():
            return values[step.left] * values[step.right]
        case ModularSum():
            return sum(f * values[term.slot] for f, term in step.terms)
        case Montgomery():
            return inverse * values[step.left.slot] * values[step.right.slot]
        case Reduction():
            full = 1 << (modulus.word * step.wide.slot.words)
            return inverse * ((values[step.wide.slot] + step.offset * modulus.radix) % full)


def compare(library: ctypes.CDLL, kernels: Sequence[Kernel], rounds: int) -> None:
    """Run each kernel, with an output of its own and then in place of each input that fits."""
    table = (ctypes.c_void_p * len(kernels)).in_dll(library, "table")
    for address, kernel in zip(table, kernels, strict=True):
        routine = ctypes.CFUNCTYPE(None, *[ctypes.c_char_p] * len(kernel.parameters))(address)
        modulus, last, rng = kernel.modulus, kernel.steps[-1], random.Random(kernel.name)
        width = modulus.word // 8
        slots = [Slot(buffer) for buffer in kernel.parameters[1:]]
        bounds = {s: modulus.value if kernel.scratch else 256 ** (width * s.words) for s in slots}
        bounds |= {operand.slot: operand.bound for operand in _operands(last)}
        streams = {s: _values(rng, bounds[s], modulus) for s in slots}
        lift = last.offset * modulus.radix if isinstance(last, Reduction) else 0
        lift = 0 if kernel.scratch else lift
        for turn in range(rounds):
            values = {s: (next(streams[s]) - lift) % 256 ** (width * s.words) for s in slots}
            given = [values[s].to_bytes(width * s.words, "little") for s in slots]
            memory = [ctypes.create_string_buffer(data, len(data)) for data in given]
            size = width * last.out.words
            outputs = [ctypes.create_string_buffer(b"\xa5" * size, size)]
            outputs += [each for each in memory if len(each) == size]
            out = outputs[turn % len(outputs)]
            routine(out, *memory)
            for step in kernel.steps:
                values[step.out] = _expected(step, values, modulus)
            result = int.from_bytes(out.raw, "little")
            if isinstance(last, Sum | Product):
                assert result == values[last.out], (kernel.name, given)
            else:
                assert (result - values[last.out]) % modulus.value == 0, (kernel.name, given)
                assert result < last.limit, (kernel.name, given)
            assert all(m is out or m.raw == data for m, data in zip(memory, given, strict=True))
