"""C kernels are proved from their text, by C's rules. Compilers judge what the checker accepts."""

import json
import lzma
import random
import re
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from pairsmith.check.c.source import prove_c
from pairsmith.emit.kernels import kernel_component
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat import layout, store
from pairsmith.targets.fiat.program import read_program
from pairsmith.targets.portable import c99
from pairsmith.targets.registry import target_named
from pairsmith.targets.source import Source
from support.kernel_samples import all_kernels, canonical_kernels, compare, load, render
from support.step_samples import BN254


def emit(folder, kernels, source=None, optimize="speed"):
    """Returns the text of the C file."""
    modulus = kernels[0].modulus
    setting = SimpleNamespace(
        fp=modulus,
        word=modulus.word,
        prefix="k",
        options=SimpleNamespace(single_file=False),
        target=target_named("portable"),
        optimize=optimize,
        profile=target_named("portable").profiles[optimize],
    )
    render(kernel_component(setting, "fp", kernels, source or Source()).pages, folder, modulus)
    return (folder / "fp_kernels.c").read_text()


def with_sum_of_literals(modulus, left, right):
    """fiat-crypto's program, where `opp` adds 1 unless left + right has a limb's arithmetic."""
    functions = list(
        layout.functions_in(lzma.decompress(store.shipped_files()[modulus].read_bytes()))
    )
    body = functions[-1]["body"]

    def statement(names, operation, *arguments):
        kind = f"u{modulus.word}"
        return {"datatype": kind, "name": names, "operation": operation, "arguments": arguments}

    body[-1:] = [
        statement(["x900"], "+", hex(left), hex(right)),
        statement(["_", "x901"], "subborrowx", "0x0", "x900", hex(left + right)),
        statement(body[-1]["name"], "+", body[-1]["arguments"][0], "x901"),
    ]
    return Source(read_program(json.dumps(functions).encode(), "p.json"))


@pytest.mark.parametrize(("word", "left", "right"), [(64, 2**32 - 1, 1), (32, 2**15 - 1, 1)])
def test_a_sum_of_literals_wraps_as_a_limb_does(tmp_path, word, left, right):
    kernels = canonical_kernels(Modulus(BN254, word))
    text = emit(tmp_path, kernels, with_sum_of_literals(kernels[0].modulus, left, right))
    compare(load(tmp_path, kernels, ["cc"]), kernels, 20)
    assert "two literals" in prove_c(text.replace("(limb)", ""), kernels)["fp_neg"]


@pytest.mark.exhaustive
def test_every_shipped_fiat_program_is_proved_as_printed(tmp_path):
    for modulus in store.shipped_files():
        source = Source(store.shipped_program.__wrapped__(modulus))
        assert "fp_fiat_mul" in emit(tmp_path, canonical_kernels(modulus), source)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    kernels = [
        k for k in all_kernels(Modulus(2**126 - 137, 64)) if k.name in ("fp_add", "fp_fused")
    ]
    return emit(tmp_path_factory.mktemp("sample"), kernels), kernels


FIRST = r"(?<=;\n\n)(?=    \w.* = word_add\()"


@pytest.mark.parametrize(
    ("pattern", "new", "reason"),
    [
        (FIRST, "out[0] = 010;", "not a literal"),
        (FIRST, "out[0] = 0xffffffff;", "not a literal"),
        (FIRST, "out[0] = 40000;", "not a literal"),
        (FIRST, "out[0] = 0x10000000000000000u;", "not a literal"),
        (FIRST, "out[0] = 1 - 2 - a[0];", "two literals"),
        (FIRST, "out[0] = -1;", "not a limb"),
        (FIRST, "out[0] = (uint32_t)a[0];", "not a limb"),
        (FIRST, "out[0] = a[0] + a[1] - b[0];", "not modelled"),
        (FIRST, "out[0] = a[0] * b[0];", "not a limb"),
        (FIRST, "out[0] = a[9];", "out of bounds"),
        (FIRST, "out[0] = a[i];", "not a limb"),
        (FIRST, "out[0] = 0;", "may be the same"),
        (FIRST, "a[0] = 0;", "no part of the result"),
        (FIRST, "return;", "not understood"),
        (FIRST, "if (a[0]) out[0] = 0;", "not understood"),
        (FIRST, "// \\\n", "where a line or a comment ends"),
        (FIRST, "/* *??/\n/ return; /* */", "where a line or a comment ends"),
        (FIRST, "/* *\\\n/ return; /* */", "not understood"),
        (FIRST, "#define word_add word_sub\n", "a directive"),
        (r"\bcarry\b", "unix", "a macro"),
        (r"\bcarry\b", "LIMB_BITS", "a macro"),
        (r"\bcarry\b", "word_sub", "defined twice"),
        (r"(?m)^    limb ", "    uint32_t ", "not declared"),
        (r"static const limb", "static const uint32_t", "not understood"),
        (r"const limb \*a", "const uint32_t *a", "do not suit the call"),
        (r"b->limbs\);", "a->limbs);", "not proved"),
        (r"\(out->limbs", "(a->limbs", "operands of its step"),
    ],
)
def test_faults_are_named(sample, pattern, new, reason):
    text, kernels = sample
    assert prove_c(text, kernels) == {}
    assert reason in prove_c(re.sub(pattern, lambda _: new, text), kernels)["fp_add"]


def test_a_step_may_not_read_an_input_that_an_earlier_one_overwrote(tmp_path):
    add = canonical_kernels(Modulus(2**126 - 137, 64))[2]
    twice = replace(add, steps=add.steps * 2)
    emit(tmp_path, [replace(twice, no_alias=frozenset("ab"))])
    with pytest.raises(CheckError, match="may be the same"):
        emit(tmp_path, [replace(twice, no_alias=frozenset("a"))])


@pytest.mark.parametrize(
    ("part", "pattern", "wrong"),
    [
        ("_literal", "u$", "u + 1"),
        ("_literal", r"^0x\w", "0x"),
        ("_wrapping", "^", "(uint32_t)"),
        ("_wrapping", r" \+ ", " - "),
        ("FunctionBody", "word_sub", "word_add"),
        ("FunctionBody", r"word_select\(choice, (\S+), (\S+)\)", r"word_select(choice, \2, \1)"),
        ("FunctionBody", "choice &", "choice +"),
        ("FunctionBody", r"mask_from_bit\((\w+)\)", r"\1"),
        ("FunctionBody", "i = 0", "i = 1"),
        ("FunctionBody", "i <", "i <="),
        ("FunctionBody", r"(word_shift\(.*, )\d+", r"\g<1>1"),
        ("FunctionBody", r"(word_mul_add\(.*, )\w+\)", r"\g<1>0)"),
    ],
)
def test_a_faulty_printer_writes_nothing(tmp_path, monkeypatch, part, pattern, wrong):
    right = getattr(c99, part)

    def faulty(*arguments):
        if isinstance(printed := right(*arguments), str):
            return re.sub(pattern, wrong, printed)
        printed.lines = [re.sub(pattern, wrong, line) for line in printed.lines]
        return printed

    monkeypatch.setattr(c99, part, faulty)
    with pytest.raises(CheckError, match="in C are not proved"):
        emit(tmp_path, all_kernels(Modulus(2**127 - 2**100 - 1, 32)), optimize="size")


def mutants(text, chance):
    """The text with a name, number or operator changed, or with operands or lines exchanged."""
    head, code = text.split('#include "words.h"')
    code = re.sub(r"(?s)/\* (?!congruent).*?\*/", "", code)
    tokens = list(re.finditer(r"\w+|(?<= )[-+&](?= )", code))
    operands = list(re.finditer(r"(?<=, )(?=(([\w\[\]]+)(, )([\w\[\]]+)))", code))
    lines = list(re.finditer(r"(?m)^(?=((  .*;)(\n)(  .*;)))", code))
    while True:
        position = chance.randrange(len(tokens))
        old, near = tokens[position], tokens[max(0, position - 20) : position + 20]
        if old[0][0].isdigit():
            number = int(old[0].removesuffix("u"), 0)
            new = chance.choice([f"{number ^ 1:#x}u", f"0{number}", str(number + 1), hex(number)])
        else:
            new = chance.choice([t[0] for t in near if t[0][0].isalpha() == old[0][0].isalpha()])
        pair = chance.choice(chance.choice([operands, lines]))
        for (start, end), put in (old.span(), new), (pair.span(1), pair[4] + pair[3] + pair[2]):
            if put != code[start:end]:
                yield f'{head}#include "words.h"{code[:start]}{put}{code[end:]}'


@pytest.mark.parametrize("count", [80, pytest.param(1500, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize(("word", "optimize"), [(64, "speed"), (32, "size")])
def test_every_mutant_that_is_proved_is_right_once_compiled(tmp_path, word, optimize, count):
    wanted = "fp_mul", "fp_sub", "fp_scaled", "fp_fused"
    kernels = [k for k in all_kernels(Modulus(2**126 - 137, word)) if k.name in wanted]
    drawn = mutants(emit(tmp_path, kernels, optimize=optimize), random.Random(word))
    tally = Counter()
    for _ in range(count):
        tally[accepted := not prove_c(text := next(drawn), kernels)] += 1
        if accepted:
            (tmp_path / "fp_kernels.c").write_text(text)
            compare(load(tmp_path, kernels, ["cc", "-w"]), kernels, 40)
    print(f"\n{word} bits: {tally[False]} refused, {tally[True]} accepted and right")
    assert tally[False] > tally[True] > 0
