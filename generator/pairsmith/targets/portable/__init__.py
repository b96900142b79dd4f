"""Kernels in C99: all that the portable targets have, and what every other falls back to."""

from pairsmith.profile import EMBEDDED, FAST, SMALLEST
from pairsmith.targets.target import Target

WITH_64_BIT_WORDS = Target(
    name="portable", word=64, default_field="fiat", profiles={"speed": FAST, "size": SMALLEST}
)
WITH_32_BIT_WORDS = Target(
    name="portable32", word=32, default_field="fiat", profiles={"speed": EMBEDDED, "size": SMALLEST}
)
