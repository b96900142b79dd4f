"""The two things that every step is made of: a chain of additions, and a row of products."""

from collections.abc import Sequence
from itertools import pairwise

from pairsmith.targets.x86.emitter import REGISTERS, Emitter, Limb

ADD = ("addq", "adcq")
SUBTRACT = ("subq", "sbbq")
# In words. A row also needs two registers for a product, and one for a pointer.
LONGEST_ROW = REGISTERS - 3


def chain(
    code: Emitter,
    kind: tuple[str, str],
    total: Sequence[str],
    words: Sequence[Limb],
    carry_in: bool = False,
) -> None:
    """Add or subtract words, padded with zeros. Low words that are zero are skipped."""
    first, later = kind
    for index, register in enumerate(total):
        word = words[index] if index < len(words) else 0
        if word != 0 or carry_in:
            code.emit(later if carry_in else first, word, register)
            carry_in = True


def row(
    code: Emitter,
    total: Sequence[str],
    words: Sequence[Limb],
    size: int,
    addend: Limb | None = None,
    drop_lowest: bool = False,
) -> list[str]:
    """total + multiplier * words + addend, in `size` registers that include those of total.

    Low halves go in on the carry flag and high halves on the overflow flag. Where total has no
    word, the high half becomes it, so a first row needs only the carry flag.
    """
    result = list(total)
    if addend is not None and not result:
        result, addend = [code.load(addend)], None
    two_chains = addend is not None or (len(result) > 1 and bool(words))
    overflow = carry = False  # whether a flag is waiting to be added
    for index, word in enumerate(words[:size]):
        low, high = code.take(), code.take()
        if two_chains and not index:
            code.clear_flags(low)
            if addend is not None:
                code.emit("adoxq", addend, result[0])
                overflow = True
        code.emit("mulxq", word, low, high)
        if result:
            code.emit("adcxq" if two_chains else "adcq" if carry else "addq", low, result[index])
            code.give_back([result[0], low] if drop_lowest and not index else [low])
            carry = True
        else:
            result.append(low)
        if index + 1 == size:
            code.give_back([high])
        elif index + 1 < len(result):
            code.emit("adoxq", high, result[index + 1])
            code.give_back([high])
            overflow = True
        else:
            if overflow:
                code.emit("adoxq", code.named_word("zero", 0), high)
            result.append(high)
            overflow = False
    for index in range(len(words), size):
        if index == len(result):
            result.append(code.load(0))
        if overflow and index > len(words):
            code.emit("adoxq", code.named_word("zero", 0), result[index])
        if carry and overflow and index + 1 < size:
            code.emit("adcxq", code.named_word("zero", 0), result[index])
        elif carry:
            code.emit("adcq", 0, result[index])
    return result[1:] if drop_lowest else result


def pieces(count: int, most: int) -> list[range]:
    """range(count) in the fewest pieces of at most `most`, as even as they can be."""
    number = -(-count // most)
    ends = [-(-count * i // number) for i in range(number + 1)]
    return [range(start, stop) for start, stop in pairwise(ends)]
