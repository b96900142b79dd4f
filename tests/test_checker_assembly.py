"""What the checker demands of assembly besides the right result, on routines written by hand."""

from dataclasses import replace

import pytest

from checker_samples import as_kernel, slot
from pairsmith.check.assembly import FIRST_MARK, LAST_MARK, prove_assembly
from pairsmith.ir.kernel import Modulus, Sum

STEP = Sum(slot("out", 2), ((1, slot("a", 2)), (1, slot("b", 2))))
X86 = """\
ROUTINE_BEGIN(add)
    pushq %rbx
    movq (%rsi), %rax
    movq 8(%rsi), %rbx
    addq (%rdx), %rax
    adcq 8(%rdx), %rbx
    movq %rax, (%rdi)
    movq %rbx, 8(%rdi)
    /* step done: (%rdi) */
    popq %rbx
    ret
ROUTINE_END(add)
"""
THUMB = """\
ROUTINE_BEGIN(add)
    push {r4, r5, lr}
    movs r4, #2
1:
    subs r4, r4, #1
    bne 1b
    ldm r1!, {r3, r4}
    ldrd r5, r12, [r2, #0]
    adds r3, r3, r5
    adcs r4, r4, r12
    stm r0!, {r3, r4}
    /* step done: [r0, #-8] */
    pop {r4, r5, pc}
ROUTINE_END(add)
"""


def failures(text, instruction_set, **changes):
    kernel = as_kernel("add", Modulus(103, 64 if instruction_set == "x86-64" else 32), STEP)
    marked = f"{FIRST_MARK}\n{text}{LAST_MARK}\n"
    return prove_assembly(marked, instruction_set, [replace(kernel, **changes)])


def test_right_routines_are_proved():
    assert failures(X86, "x86-64") == failures(THUMB, "thumb2") == {}


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("    popq", "    jc 1f\n1:\n    popq", "not modelled"),
        ("    popq", "    rdtsc\n    popq", "not modelled"),
        ("    popq", "    .byte 0x90\n    popq", "not modelled"),
        ("    popq", "#if 0\n#endif\n    popq", "not modelled"),
        ("popq %rbx", "popq %rbx; int3", "not modelled"),
        ("    addq", "    movq (%rax), %rcx\n    addq", "may depend on data"),
        ("    addq", "    movq (%rsi,%rax), %rcx\n    addq", "not modelled"),
        ("    addq", "    movq 16(%rsi), %rcx\n    addq", "out of bounds"),
        ("    addq", "    movq 4(%rsi), %rcx\n    addq", "not aligned"),
        ("    addq", "    movq %rax, -136(%rsp)\n    addq", "out of bounds"),
        ("    addq", "    movq %rax, 8(%rsp)\n    addq", "out of bounds"),
        ("    addq", "    movq %rax, (%rsi)\n    addq", "writes to an input"),
        ("    addq", "    movq %rax, (%rdi)\n    addq", "may be the same"),
        ("    addq", "    movq %rax, %r12\n    addq", "does not restore %r12"),
        ("addq (%rdx)", "adcq (%rdx)", "undefined"),
        ("    adcq", "    imulq %rax, %rdx\n    adcq", "a pointer"),
        ("    adcq", "    movq %rax, %rcx\n    imulq %rax, %rcx\n    adcq", "undefined"),
        ("    popq %rbx\n", "", "does not return to its caller"),
        ("    popq", "    movq $0, (%rdi)\n    popq", "not where the caller expects"),
        ("    /* step done: (%rdi) */\n", "", "before its last step"),
        ("    ret\n", "", "past its end"),
        ("    ret\n", "    ret\n    ret\n", "follows the return"),
        ("    ret\n", "/* *\\\n/ int3 /* */\n    ret\n", "where a line or a comment ends"),
        ("ROUTINE_END(add)\n", "ROUTINE_END(add)\n.text\n", "not understood"),
        ("(add)", "(other)", "missing"),
        (
            "    movq %rax, (%rdi)",
            "subq $256, %rsp\nmovq %rax, (%rsp)\naddq $256, %rsp\n"
            "subq $256, %rsp\nmovq (%rsp), %rax\naddq $256, %rsp\nmovq %rax, (%rdi)",
            "undefined",
        ),
    ],
)
def test_x86_faults_are_named(old, new, reason):
    assert old in X86
    assert reason in failures(X86.replace(old, new), "x86-64")["add"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("movs r4, #2", "ldr r4, [r1, #0]", "branch may depend on data"),
        ("subs r4, r4, #1", "subs r4, r4, #0", "no end"),
        ("    adds", "    ldr lr, [r3, #0]\n    adds", "may depend on data"),
        ("    adds", "    str r3, [sp, #-4]\n    adds", "out of bounds"),
        ("    adcs", "    it cc\n    adcs", "only a move"),
        ("    adcs", "    movcc r5, #0\n    adcs", "not modelled"),
        ("    adcs", "    udiv r5, r3, r5\n    adcs", "not modelled"),
        ("stm r0!, {r3, r4}", "stm r0!, {r4, r3}", "ascending"),
        ("ldm r1!, {r3, r4}", "ldm r1!, {r1, r4}", "unpredictable"),
        ("r12", "r6", "does not restore r6"),
        ("pop {r4, r5, pc}", "pop {r4, pc}", "does not return to its caller"),
    ],
)
def test_thumb_faults_are_named(old, new, reason):
    assert old in THUMB
    assert reason in failures(THUMB.replace(old, new), "thumb2")["add"]


def test_inputs_that_are_apart_may_be_read_late():
    early = X86.replace("    addq", "    movq %rax, (%rdi)\n    addq")
    assert failures(early, "x86-64", apart=frozenset("b")) == {}


def test_a_routine_without_a_contract_is_refused():
    assert list(failures(X86 + X86.replace("(add)", "(more)"), "x86-64")) == ["more"]
