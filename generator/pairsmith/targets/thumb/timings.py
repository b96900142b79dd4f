"""Cycles with no wait states, from the instruction tables of Arm's Technical Reference Manuals."""

import re

from pairsmith.targets.common.timings import Executed, in_order

_SEVERAL_WORDS = re.compile("ldm|stm|push|pop")
_TWO_WORDS = re.compile("ldrd|strd")
_ONE_WORD = re.compile("(ldr|str)(?!d)")
# Refilling the pipeline after a jump. On Cortex-M4 this takes from 1 to 3 cycles.
_REFILL = 2


def _listed(instruction: Executed) -> int:
    return instruction.operands.partition("{")[2].count(",") + 1


def _on_m0(instruction: Executed) -> int:
    """With the multiplier that takes one cycle. The other takes 32."""
    mnemonic, refill = instruction.mnemonic, _REFILL * instruction.jumped
    if _SEVERAL_WORDS.match(mnemonic):
        return (4 if instruction.jumped else 1) + _listed(instruction)
    return (2 if mnemonic == "bl" or _ONE_WORD.match(mnemonic) else 1) + refill


def _on_m4(instruction: Executed) -> int:
    mnemonic, refill = instruction.mnemonic, _REFILL * instruction.jumped
    if _SEVERAL_WORDS.match(mnemonic):
        return 1 + _listed(instruction) + refill
    if _TWO_WORDS.match(mnemonic):
        return 3
    if _ONE_WORD.match(mnemonic):
        # Neighbouring single transfers overlap their address and data phases.
        return (1 if _ONE_WORD.match(instruction.previous) else 2) + refill
    return 1 + refill


CORTEX_M0 = in_order("Cortex-M0", _on_m0)
CORTEX_M4 = in_order("Cortex-M4", _on_m4)
