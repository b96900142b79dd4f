"""The two things that every step is made of: a chain of additions, and a row of products."""

from collections.abc import Sequence
from itertools import pairwise

from pairsmith.targets.x86.machine import Machine, Word

ADD = ("addq", "adcq")
SUBTRACT = ("subq", "sbbq")


def chain(
    machine: Machine,
    kind: tuple[str, str],
    total: Sequence[str],
    words: Sequence[Word],
    carry_in: bool = False,
) -> bool:
    """Add or subtract words, padded with zeros. Returns whether the carry flag is the chain's."""
    for index, register in enumerate(total):
        word = words[index] if index < len(words) else 0
        if word != 0 or carry_in:
            machine.emit(kind[carry_in], word, register)
            carry_in = True
    return carry_in


def row(
    machine: Machine,
    total: Sequence[str],
    words: Sequence[Word],
    size: int,
    addend: Word | None = None,
    drop_lowest: bool = False,
) -> list[str]:
    """total + multiplier * words + addend, in `size` registers that include those of total.

    Low halves go in on the carry flag and high halves on the overflow flag. Where total has no
    word, the high half becomes it, so a first row needs only the carry flag.
    """
    result = list(total)
    if addend is not None and not result:
        result, addend = [machine.load(addend)], None
    two_chains = addend is not None or (len(result) > 1 and bool(words))
    overflow = carry = False  # whether a flag is waiting to be added
    for index, word in enumerate(words[:size]):
        low, high = machine.take(), machine.take()
        if two_chains and not index:
            machine.clear_flags(low)
            if addend is not None:
                machine.emit("adoxq", addend, result[0])
                overflow = True
        machine.emit("mulxq", word, low, high)
        if result:
            machine.emit("adcxq" if two_chains else ADD[carry], low, result[index])
            machine.give_back([low])
            machine.give_back(result[:1] if drop_lowest and not index else [])
            carry = True
        else:
            result.append(low)
        if index + 1 == size:
            machine.give_back([high])
        elif index + 1 < len(result):
            machine.emit("adoxq", high, result[index + 1])
            machine.give_back([high])
            overflow = True
        else:
            if overflow:
                machine.emit("adoxq", machine.constants.word(0, "zero"), high)
            result.append(high)
            overflow = False
    for index in range(len(words), size):
        if index == len(result):
            result.append(machine.load(0))
        if overflow and index > len(words):
            machine.emit("adoxq", machine.constants.word(0, "zero"), result[index])
        if carry and overflow and index + 1 < size:
            machine.emit("adcxq", machine.constants.word(0, "zero"), result[index])
        elif carry:
            machine.emit("adcq", 0, result[index])
    return result[drop_lowest:]


def pieces(count: int, most: int) -> list[range]:
    """range(count) in the fewest pieces of at most `most`, as even as they can be."""
    number = -(-count // most)
    ends = [-(-count * i // number) for i in range(number + 1)]
    return [range(start, stop) for start, stop in pairwise(ends)]
