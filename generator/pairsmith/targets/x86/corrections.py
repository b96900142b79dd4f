"""The stages that add or subtract a multiple of p, without a branch.

A value is a list of words: all registers while they last, and else all memory.
"""

from collections.abc import Sequence

from pairsmith.ir.kernel import Slot
from pairsmith.targets.common.stages import SubtractAndRestore, SubtractEstimate
from pairsmith.targets.x86.emitter import MULTIPLIER, Emitter, Limb, cells, registers
from pairsmith.targets.x86.rows import ADD, LONGEST_ROW, SUBTRACT, chain, pieces, row
from pairsmith.targets.x86.sums import combine, combine_into, in_memory


def _difference(code: Emitter, out: Sequence[Limb], a: Sequence[Limb], b: Sequence[Limb]) -> None:
    """out = a - b in memory, leaving the borrow of all of a's words in the carry flag."""
    for index, word in enumerate(a):
        register = code.load(word)
        code.emit("sbbq" if index else "subq", b[index] if index < len(b) else 0, register)
        if index < len(out):
            code.emit("movq", register, out[index])
        code.give_back([register])


def subtract_and_restore(code: Emitter, stage: SubtractAndRestore, out: Slot) -> Sequence[Limb]:
    n, terms = code.modulus.limbs, in_memory(stage.terms)
    if n > LONGEST_ROW and [factor for factor, _ in terms] == [1]:
        value = terms[0][1]
    else:
        value = combine(code, n, terms)
    if total := registers(value):
        chain(code, SUBTRACT, total, cells(stage.subtrahend))
    else:
        value, minuend = code.frame_words(n), value
        _difference(code, value, minuend, cells(stage.subtrahend))
    code.keep_pointers(out)
    # The offset if that borrowed, and else zero.
    masked: list[Limb] = []
    for word in code.constant(stage.offset, n):
        masked.append(code.load(0))
        code.emit("cmovcq", word, masked[-1])
        if not total or (len(masked) < n and not code.room()):
            masked += code.store([masked.pop()], code.frame_words(1))
    if not total:
        return combine_into(code, cells(out), [(1, value), (1, masked)])
    chain(code, ADD, total, masked)
    code.give_back(masked)
    return total


def subtract_estimate(
    code: Emitter, stage: SubtractEstimate, value: Sequence[Limb], into: Sequence[Limb] | None
) -> Sequence[Limb]:
    """Adds q times the two's complement of p. A value in memory goes `into` these words, if any."""
    code.hint_congruent(value)
    index, bits = divmod(stage.shift, code.modulus.word)
    code.set_multiplier(value[index])
    if bits and index + 1 < len(value):
        above = value[index + 1] if registers(value) else code.load(value[index + 1])
        code.emit("shrdq", bits, above, MULTIPLIER)
        if above not in value:
            code.give_back([above])
    elif bits:
        code.emit("shrq", bits, MULTIPLIER)
    size = len(into) if into else stage.words
    code.give_back(value[size:])
    unused = code.take()
    code.emit("mulxq", code.named_word("reciprocal", stage.reciprocal), unused, MULTIPLIER)
    code.give_back([unused])
    negated = code.constant(-code.modulus.value, size)
    if total := registers(value[:size]):
        return row(code, total, negated, size)
    result = into or value[:size]
    carry: list[str] = []
    for part in pieces(size, LONGEST_ROW - 2):
        total = [code.load(value[i]) for i in part]
        words, more = negated[part.start : part.stop], part.stop < size
        total = row(code, total, words, len(part) + more, carry[0] if carry else None)
        code.give_back(carry)
        carry = total[len(part) :]
        code.store(total[: len(part)], result[part.start : part.stop])
    return result


def subtract_if_possible(
    code: Emitter, multiple: int, value: Sequence[Limb], out: Sequence[Limb]
) -> Sequence[Limb]:
    """Subtracts, and takes the old value back if that borrows."""
    code.hint_congruent(value)
    subtrahend = code.constant(multiple, len(out))
    if not (total := registers(value)):
        _difference(code, out, value, subtrahend)
        for place, word in zip(out, value, strict=False):
            register = code.load(place)
            code.emit("cmovcq", word, register)
            code.store([register], [place])
        return out
    # The old value waits in registers that cost nothing, and the rest of it in the output.
    code.operand(out[0])  # the output's pointer gets its register first
    before: list[Limb] = []
    for register, place in zip(total, out, strict=False):
        before.append(code.take() if code.idle else place)
        code.emit("movq", register, before[-1])
    chain(code, SUBTRACT, total, subtrahend)
    for register, word in zip(total, before, strict=False):
        code.emit("cmovcq", word, register)
    code.give_back(before)
    return total
