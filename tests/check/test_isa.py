"""What the checker demands of assembly besides the right result, on routines written by hand."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from pairsmith.check.isa import aarch64, riscv32, thumb1, thumb2, x86_64
from pairsmith.check.isa.assembly import FIRST_MARK, LAST_MARK, prove_assembly
from pairsmith.check.preprocessor import require_plain_name
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Modulus, Sum
from support.step_samples import as_kernel, slot

MODELS = {"x86-64": x86_64.X86, "thumb2": thumb2.Thumb2, "thumb1": thumb1.Thumb1}
MODELS |= {"aarch64": aarch64.AArch64, "riscv32": riscv32.RiscV32}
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
OTHERS = {
    "thumb1": """\
ROUTINE_BEGIN(add)
    push {r4, r5, r6, lr}
    movs r4, #2
1:
    subs r4, #1
    beq 2f
    b 1b
2:
    ldm r1!, {r3, r4}
    ldm r2!, {r5, r6}
    adds r3, r5
    adcs r4, r6
    stm r0!, {r3, r4}
    /* step done: [r0, #-8] */
    pop {r4, r5, r6, pc}
ROUTINE_END(add)
""",
    "aarch64": """\
ROUTINE_BEGIN(add)
    stp x19, x20, [sp, #-16]!
    PUSHED_PAIR(x19, x20)
    ldp x3, x4, [x1]
    ldp x19, x20, [x2]
    adds x3, x3, x19
    adc x4, x4, x20
    stp x3, x4, [x0]
    /* step done: [x0] */
    ldp x19, x20, [sp], #16
    ROUTINE_EXIT(add)
    ret
ROUTINE_END(add)
""",
    "riscv32": """\
ROUTINE_BEGIN(add)
    li t2, 0
    addi t3, a1, 8
1:
    lw t0, 0(a1)
    lw t1, 0(a2)
    add t0, t0, t1
    sltu t1, t0, t1
    add t0, t0, t2
    sltu t2, t0, t2
    add t2, t2, t1
    sw t0, 0(a0)
    addi a0, a0, 4
    addi a1, a1, 4
    addi a2, a2, 4
    bne t3, a1, 1b
    /* step done: -8(a0) */
    ret
ROUTINE_END(add)
""",
}


def failures(text, instruction_set, before="", after="", **changes):
    model = MODELS[instruction_set]
    kernel = as_kernel("add", Modulus(103, model.word), STEP)
    marked = f"{before}{FIRST_MARK}\n{text}{LAST_MARK}\n{after}"
    return prove_assembly(marked, model, [replace(kernel, **changes)])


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
        ("    addq", "    movq 0x80000000(%rsi), %rcx\n    addq", "does not fit 32 bits"),
        ("    addq", "    movq -0x80000001(%rsi), %rcx\n    addq", "does not fit 32 bits"),
        ("    addq", "    movq nowhere(%rip), %rcx\n    addq", "not within a table"),
        ("    addq", "    movq $0x80000000, %rcx\n    addq", "not a constant that"),
        ("    addq", "    movq 010(%rsi), %rcx\n    addq", "not modelled"),
        ("    addq", "    subq $4096, %rsp\n    addq $4096, %rsp\n    addq", "frame is larger"),
        ("    addq", "    movq (%rsi), -8(%rsp)\n    addq", "no encoding"),
        ("    addq", "    cmovcq $1, %rcx\n    addq", "no encoding"),
        ("    addq", "    movq %rax,, %rcx\n    addq", "no encoding"),
        ("    addq", "    // /*\n    int3 /* */\n    addq", "not modelled"),
        ("ROUTINE_BEGIN", "ROUTINE_BEGIN(add)\nROUTINE_END(add)\nROUTINE_BEGIN", "defined twice"),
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
        ("    adds", "    mul lr, r3, #3\n    adds", "no encoding"),
        ("    adds", "    add sp, r1, #0\n    adds", "no encoding"),
        ("    adds", "    ldr lr, [r2], #256\n    adds", "not a constant that"),
        ("    adds", "    ldr r2, [r2], #0\n    adds", "unpredictable"),
        ("    adds", "    add r2, r2, #256\n    ldr lr, [r2, #-256]\n    adds", "no encoding"),
        ("[r2, #0]", "[r2, #1024]", "no encoding"),
        ("ldrd r5, r12", "ldrd r5, pc", "no encoding"),
        ("adds r3, r3, r5", "adds r3, r3, r5 @ or r6", "no encoding"),
        ("{r4, r5, pc}", "{r4, lr, pc}", "unpredictable"),
        ("r12", "r6", "does not restore r6"),
        ("pop {r4, r5, pc}", "pop {r4, pc}", "does not return to its caller"),
    ],
)
def test_thumb_faults_are_named(old, new, reason):
    assert old in THUMB
    assert reason in failures(THUMB.replace(old, new), "thumb2")["add"]


@pytest.mark.parametrize(
    ("instruction_set", "old", "new", "reason"),
    [
        ("thumb1", "movs r4, #2", "ldr r4, [r1, #0]", "branch may depend on data"),
        ("thumb1", "    adcs", "    lsrs r5, r5, #1\n    adcs", "undefined"),
        ("thumb1", "    adcs", "    adds r1, #4\n    adcs", "undefined"),
        ("thumb1", "    adcs", "    umull r5, r1, r3, r3\n    adcs", "not modelled"),
        ("thumb1", "    adcs", "    mov r12, r3\n    adcs", "no encoding"),
        ("thumb1", "    adcs", "    ldr r5, =1\n    adcs", "no encoding"),
        ("thumb1", "    adcs", "    ands r3, r5\n    adcs", "no mask"),
        ("thumb1", "    adds", "    ADDRESS(r1, nowhere)\n    adds", "no table"),
        ("thumb1", "2:\n", "", "no label"),
        ("aarch64", "x4", "x18", "no encoding"),
        ("aarch64", "x4", "x29", "no encoding"),
        ("aarch64", "x4", "x30", "no encoding"),
        ("aarch64", "x4", "x21", "does not restore x21"),
        ("aarch64", "adds x3", "add x3", "undefined"),
        ("aarch64", "    adds", "    sub sp, sp, #8\n    adds", "not aligned"),
        ("aarch64", "    adds", "    ldr x5, [x3]\n    adds", "may depend on data"),
        ("aarch64", "    adds", "    cbz x3, 1f\n1:\n    adds", "not modelled"),
        ("aarch64", "ldp x3, x4", "ldp x3, x3", "not modelled"),
        ("aarch64", "    ROUTINE_EXIT(add)\n", "", "just before the return"),
        ("aarch64", "    adds", "    ROUTINE_EXIT(add)\n    adds", "just before the return"),
        ("aarch64", "ROUTINE_EXIT(add)", "ROUTINE_EXIT add", "needs its brackets"),
        ("riscv32", "bne t3, a1", "bne t0, zero", "branch may depend on data"),
        ("riscv32", "addi t3, a1, 8", "addi t3, a2, 8", "branch may depend on data"),
        ("riscv32", "sltu t1, t0, t1", "sltu t1, t1, t0", "not the stated sum"),
        ("riscv32", "sltu t2, t0, t2", "sltu t2, t0, t1", "not the stated sum"),
        ("riscv32", "t3", "gp", "no encoding"),
        ("riscv32", "t3", "s1", "does not restore s1"),
        ("riscv32", "1:\n", "addi sp, sp, -8\n1:\n", "not aligned"),
    ],
)
def test_faults_on_other_processors_are_named(instruction_set, old, new, reason):
    text = OTHERS[instruction_set]
    assert old in text and failures(text, instruction_set) == {}
    assert reason in failures(text.replace(old, new), instruction_set)["add"]


@pytest.mark.parametrize("name", ["unix", "linux", "__LINE__", "SYMBOL", "r3", "ip", "add"])
def test_a_table_must_reach_the_assembler_under_its_own_name(name):
    def with_table(label):
        return f"{THUMB}CONSTANTS_BEGIN(k)\n{label}:\n    .word 0x5\nCONSTANTS_END\n"

    assert failures(with_table("five"), "thumb2") == {}
    assert name in failures(with_table(name), "thumb2")["add"]


@pytest.mark.skipif(not shutil.which("clang"), reason="clang is not installed")
@pytest.mark.parametrize("target", ["x86_64-linux", "x86_64-solaris", "thumbv7em-linux-gnueabi"])
def test_no_predefined_macro_passes_for_a_name(target):
    command = ["clang", f"--target={target}", "-dM", "-E", "-x", "c", "-"]
    listed = subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout
    names = re.findall(r"#define (\w+)", listed)
    assert "unix" in names
    for name in names:
        with pytest.raises(CheckError):
            require_plain_name(name)


FRAME = """\
#if defined(__thumb2__) \\
    && !defined(NO_ASM)
#define ROUTINE_BEGIN(name) .text; .globl name; name:
#define ROUTINE_END(name)
.syntax unified
.thumb
"""


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (".thumb\n", ".thumb\n#define adcs adds\n", "not understood"),
        (".thumb\n", ".thumb\n.macro adcs a, b, c\n.endm\n", "not understood"),
        (".thumb\n", '.thumb\n#include "more.h"\n', "not understood"),
        ("; name:", "; name: bx lr", "not understood"),
        (".thumb\n", ".thumb\n#define PUSHED(reg) movs r0, #0\n", "not understood"),
        (".thumb\n", ".thumb\n#define ROUTINE_ENTRY(name) bx lr\n", "not understood"),
        (".thumb\n", ".thumb\n/*\n", "where a line or a comment ends"),
        (".thumb\n", ".thumb\n#define CONSTANTS_END \\\n", "a line of its own"),
        (".syntax unified\n", "", "without `.syntax unified`"),
        (".thumb\n", "#ifdef X\n.thumb\n#endif\n", "without `.thumb`"),
        (".thumb\n", ".thumb\n#else\n", "without `.syntax unified`"),
    ],
)
def test_the_text_around_the_routines_cannot_change_them(old, new, reason):
    assert failures(THUMB, "thumb2", FRAME, "#endif\n") == {}
    assert reason in failures(THUMB, "thumb2", FRAME.replace(old, new), "#endif\n")["add"]


def test_a_header_is_read_as_a_part_of_the_file():
    kernel = as_kernel("add", Modulus(103, 64), STEP)
    text = f'#include "layout.h"\n{FIRST_MARK}\n{X86}{LAST_MARK}\n'
    for header, is_proved in ("#define PROLOGUE_END\n", True), ("#define adcq addq\n", False):
        assert is_proved != bool(prove_assembly(text, x86_64.X86, [kernel], {"layout.h": header}))


def test_a_note_for_unwinders_hides_no_instruction():
    assert failures(X86.replace("pushq %rbx", "pushq %rbx; PUSHED(%rbx)"), "x86-64") == {}
    for more in "PUSHED(%rbx); notq %rax", "notq %rax", "PUSHED(%rbx) notq %rax", "SYMBOL(x)":
        assert failures(X86.replace("pushq %rbx", f"pushq %rbx; {more}"), "x86-64")


def test_what_a_platform_may_reserve_is_not_touched():
    assert failures(X86.replace("    popq", "    movq %rax, -8(%rsp)\n    popq"), "x86-64")
    assert failures(THUMB.replace("r5", "r9"), "thumb2")
    assert failures(THUMB.replace("r5", "r8"), "thumb2") == {}


def test_inputs_that_never_alias_may_be_read_late():
    early = X86.replace("    addq", "    movq %rax, (%rdi)\n    addq")
    assert failures(early, "x86-64", no_alias=frozenset("b")) == {}


def twice(second_body):
    """Two steps that add, in one routine. The first leaves its carry saved in %cl."""
    lines = X86.splitlines(keepends=True)
    body = "".join(lines[2:9])
    first = body.replace("    /* step", "    setc %cl\n    /* step")
    text = "".join([*lines[:2], first, second_body(body), *lines[9:]])
    return failures(text, "x86-64", steps=(STEP, STEP), no_alias=frozenset("ab"))


def test_a_proof_serves_only_steps_with_the_same_program():
    assert twice(lambda body: body) == {}
    assert "not the stated sum" in twice(lambda body: body.replace("adcq", "addq"))["add"]
    assert "not the stated sum" in twice(lambda body: body.replace("8(%rdx)", "8(%rsi)"))["add"]


def test_a_saved_carry_does_not_outlive_its_step():
    def stale(body):
        return body.replace("    adcq", "    addb $-1, %cl\n    adcq")

    assert "no saved carry" in twice(stale)["add"]


def test_a_routine_without_a_contract_is_refused():
    assert list(failures(X86 + X86.replace("(add)", "(more)"), "x86-64")) == ["more"]
