"""The hash behind a curve's suites, `scalar_hash` and key generation.

This is part of a curve's identity: the rule that follows from the curve's level never changes.
"""

import hashlib
import hmac
from dataclasses import dataclass

from pairsmith.curve.security.estimate import Security

# The values of k, the target security level of RFC 9380.
LEVELS = (128, 192, 256)
# expand_message_xmd numbers its blocks with one byte.
_MOST_BLOCKS = 255


@dataclass(frozen=True)
class Expander:
    """expand_message_xmd of RFC 9380, on a hash of the SHA-2 family."""

    digest_bits: int
    # The RFC's k: a number modulo n is made from this many bits more than n has.
    security_bits: int

    @property
    def name(self) -> str:
        return f"xmd-{self.hash}"

    @property
    def hash(self) -> str:
        """As `hashlib` and the C API call it."""
        return f"sha{self.digest_bits}"

    @property
    def title(self) -> str:
        return f"SHA-{self.digest_bits}"

    @property
    def digest_bytes(self) -> int:
        return self.digest_bits // 8

    @property
    def block_bytes(self) -> int:
        return hashlib.new(self.hash).block_size

    @property
    def most_bytes(self) -> int:
        return _MOST_BLOCKS * self.digest_bytes

    def digest(self, data: bytes) -> bytes:
        return hashlib.new(self.hash, data).digest()

    def mac(self, key: bytes, data: bytes) -> bytes:
        return hmac.digest(key, data, self.hash)

    def expand(self, message: bytes, tag: bytes, length: int) -> bytes:
        if len(tag) > 255:
            tag = self.digest(b"H2C-OVERSIZE-DST-" + tag)
        tag += bytes([len(tag)])
        seed = self.digest(bytes(self.block_bytes) + message + length.to_bytes(2) + b"\0" + tag)
        blocks = [bytes(self.digest_bytes)]
        while self.digest_bytes * (len(blocks) - 1) < length:
            mixed = bytes(a ^ b for a, b in zip(seed, blocks[-1], strict=True))
            blocks.append(self.digest(mixed + bytes([len(blocks)]) + tag))
        return b"".join(blocks[1:])[:length]


SHA256 = Expander(256, 128)


def expander_for(security: Security, name: str | None = None) -> Expander:
    """The nearest k to the curve's level, and a hash of 2k bits or more, as the RFC asks.

    A hash that is named and too short for that k lowers it.
    """
    level = 256 if security.exceeds(224) else 192 if security.exceeds(160) else 128
    derived = 256 if level == 128 else 512
    digest_bits = int(name.removeprefix("xmd-sha")) if name else derived
    return Expander(digest_bits, min(level, digest_bits // 2))
