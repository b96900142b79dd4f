"""The program for one long fixed power, and the price of any program.

Compressed squarings are cheaper, but a compressed value cannot be multiplied. So where the group
has them, the low bits are walked upwards in compressed form, the powers that the exponent needs are
decompressed with one shared inversion, and an ordinary chain finishes the dense top.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pairsmith.algebra.digits import binary, naf, trailing_zeros
from pairsmith.ir.exponent import Argument, Instruction, Opcode, Program
from pairsmith.memo import memoized_in
from pairsmith.plan.exponent.chain_search import find_chain
from pairsmith.plan.prices import GroupPrices
from pairsmith.spec.chains import Chain

# The most digits that are taken from compressed powers. Each is a value on the stack.
_MOST_COMPRESSED = 7

# As (bit, sign) pairs, lowest first.
SignedDigits = tuple[tuple[int, int], ...]


def time_price(program: Program, prices: GroupPrices) -> float:
    """What it costs to run the program."""
    counts = program.counts
    total = counts[Opcode.MULTIPLY] * prices.multiply + counts[Opcode.SQUARE] * prices.square
    total += counts[Opcode.INVERT] * (prices.multiply if prices.invert is None else prices.invert)
    total += sum(prices.frobenius(a.frobenius) for a in program.arguments if a.frobenius)
    if counts[Opcode.DECOMPRESS]:
        total += counts[Opcode.SQUARE_COMPRESSED] * (prices.compressed_square or 0)
        total += counts[Opcode.DECOMPRESS] * prices.decompress + prices.shared_inversion
    for exponent, times in program.powers.items():
        total += times * time_price(plan_power(exponent, prices), prices)
    return total


def program_price(program: Program, prices: GroupPrices) -> float:
    """What it costs in time, stack and code together."""
    room = prices.live_value * program.live_values + prices.routine * len(program.powers)
    return time_price(program, prices) + room


@memoized_in(lambda _, prices: prices)
def plan_power(exponent: int, prices: GroupPrices) -> Program:
    """The user's chain for a positive exponent, or else the cheapest program found. Checked."""
    if given := next((chain for chain in prices.chains if chain.result == exponent), None):
        return _given(given, prices).checked(exponent)
    steps: list[Instruction] = []
    result = find_chain(exponent, prices).write(steps, Argument(0))
    programs = [Program(tuple(steps), result)]
    if prices.compressed_square is not None:
        programs += [_compressed(*cut, prices) for cut in dict.fromkeys(_cuts(exponent))]
    return min(programs, key=lambda program: time_price(program, prices)).checked(exponent)


def _given(chain: Chain, prices: GroupPrices) -> Program:
    """Its own steps, but for those that lead nowhere, with each run of doublings as one."""
    reads = Counter([chain.result])
    for left, right in reversed(chain.steps):
        if reads[left + right]:
            reads.update({left, abs(right)})
    slots, steps = {1: 0}, list[Instruction]()
    for left, right in (step for step in chain.steps if reads[sum(step)]):
        if right < 0 and prices.invert is None:
            raise chain.place.error(
                "this chain subtracts, but it is for square roots, where an inverse is too dear",
                "Give one that only adds.",
            )
        first = Argument(slots[left])
        if left != right:
            second = Argument(slots[abs(right)], negative=right < 0)
            steps.append(Instruction(Opcode.MULTIPLY, (first, second)))
        elif 0 < first.slot == len(steps) and steps[-1].amount and reads[left] == 1:
            steps[-1] = steps[-1]._replace(amount=steps[-1].amount + 1)
        else:
            steps.append(Instruction(Opcode.SQUARE, (first,), 1))
        slots[left + right] = len(steps)
    return Program(tuple(steps), Argument(slots[chain.result]))


def _cuts(exponent: int) -> Iterator[tuple[int, int, SignedDigits]]:
    """Ways to write the exponent as top * 2^shift + low, for a few digits in `low`."""
    for digits in (binary(exponent), naf(exponent)):
        for count in range(min(len(digits), _MOST_COMPRESSED + 1)):
            low = sum(sign << bit for bit, sign in digits[:count])
            if shift := trailing_zeros(exponent - low):
                terms = min(digits[:count], naf(low), key=len)
                if all(bit < shift for bit, _ in terms):
                    yield (exponent - low) >> shift, shift, tuple(terms)


def _compressed(top: int, shift: int, low: SignedDigits, prices: GroupPrices) -> Program:
    # Slot i holds the power 2^bits[i].
    bits = sorted({0, shift, *(bit for bit, _ in low)})
    steps = [
        Instruction(Opcode.SQUARE_COMPRESSED, (Argument(slot),), bit - lower, f"_bit{bit}")
        for slot, (lower, bit) in enumerate(pairwise(bits))
    ]

    def decompressed(bit: int, suffix: str = "") -> int:
        if bit:
            steps.append(Instruction(Opcode.DECOMPRESS, (Argument(bits.index(bit)),), 0, suffix))
        return len(steps) if bit else 0

    base = Argument(decompressed(shift, "_top"))
    result = find_chain(top, prices, effort=0).write(steps, base, "_top", shift)
    for bit, sign in reversed(low):
        factor = Argument(decompressed(bit), negative=sign < 0)
        steps.append(Instruction(Opcode.MULTIPLY, (result, factor), bit=bit))
        result = Argument(len(steps))
    return Program(tuple(steps), result)
