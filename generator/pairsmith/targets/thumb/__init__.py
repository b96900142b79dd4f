"""Kernels in Thumb-2 assembly, for Cortex-M cores with UMAAL. They leave the FPU alone."""

from pairsmith.targets.thumb.kernels import write

__all__ = ["GUARD", "write"]

# The routines use r9 and absolute addresses, which position-independent code does not allow.
GUARD = (
    "defined(__GNUC__) && defined(__ELF__) && defined(__thumb2__) \\\n"
    "    && defined(__ARM_FEATURE_DSP) \\\n"
    "    && !defined(__PIC__) && !defined(__ARM_ROPI) && !defined(__ARM_RWPI)"
)
