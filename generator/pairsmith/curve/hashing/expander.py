"""The expanders behind a curve's suites, `scalar_hash` and key generation.

An expander is a hash function in one of RFC 9380's constructions. Each construction has a reference
function here, and the library's own code comes from the templates named after the construction and
after the hash's family. `spec.curve_file` lists the names that a curve file may give.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from pairsmith.curve.security.estimate import Security

# The values of k, the target security level of RFC 9380.
LEVELS = (128, 192, 256)


@dataclass(frozen=True)
class Expander:
    # "xmd" or "xof", as in expand_message_xmd, and the function that computes it.
    construction: str
    reference: Callable[["Expander", bytes, bytes, int], bytes]
    # The hash as the C API calls it, and as suite identifiers do.
    hash: str
    title: str
    # Hashes of one family, such as "sha2", share a template.
    family: str
    # An extendable function has 2k bits of digest, for the most k that it supports.
    digest_bytes: int
    block_bytes: int
    # The longest output of one expansion.
    most_bytes: int
    # The RFC's k: a number modulo n is made from this many bits more than n has.
    # In `EXPANDERS` it is the most that the hash supports.
    security_bits: int

    @property
    def name(self) -> str:
        """The value of the key `hash.expander`, such as xmd-sha256."""
        return f"{self.construction}-{self.hash}"

    @property
    def levels(self) -> list[int]:
        """The values of k that the hash is strong enough for."""
        return [level for level in LEVELS if level <= EXPANDERS[self.name].security_bits]

    def digest(self, data: bytes) -> bytes:
        if self.construction == "xof":
            return _squeeze(self, data, self.digest_bytes)
        return hashlib.new(self.hash, data).digest()

    def mac(self, key: bytes, data: bytes) -> bytes:
        """HMAC, which Python's own module does not offer for an extendable function."""
        key = self.digest(key) if len(key) > self.block_bytes else key
        for pad in (0x36, 0x5C):
            data = self.digest(bytes(b ^ pad for b in key.ljust(self.block_bytes, b"\0")) + data)
        return data

    def expand(self, message: bytes, tag: bytes, length: int) -> bytes:
        return self.reference(self, message, tag, length)


def _expand_xmd(h: Expander, message: bytes, tag: bytes, length: int) -> bytes:
    """RFC 9380, sections 5.3.1 and 5.3.3."""
    if len(tag) > 255:
        tag = h.digest(b"H2C-OVERSIZE-DST-" + tag)
    tag += bytes([len(tag)])
    seed = h.digest(bytes(h.block_bytes) + message + length.to_bytes(2) + b"\0" + tag)
    blocks = [bytes(h.digest_bytes)]
    while h.digest_bytes * (len(blocks) - 1) < length:
        mixed = bytes(a ^ b for a, b in zip(seed, blocks[-1], strict=True))
        blocks.append(h.digest(mixed + bytes([len(blocks)]) + tag))
    return b"".join(blocks[1:])[:length]


def _expand_xof(h: Expander, message: bytes, tag: bytes, length: int) -> bytes:
    """RFC 9380, sections 5.3.2 and 5.3.3."""
    if len(tag) > 255:
        tag = _squeeze(h, b"H2C-OVERSIZE-DST-" + tag, h.security_bits // 4)
    return _squeeze(h, message + length.to_bytes(2) + tag + bytes([len(tag)]), length)


def _squeeze(h: Expander, data: bytes, length: int) -> bytes:
    shake = {"shake128": hashlib.shake_128, "shake256": hashlib.shake_256}[h.hash]
    return shake(data).digest(length)


def _xof_shake(bits: int) -> Expander:
    return Expander(
        "xof",
        _expand_xof,
        hash=f"shake{bits}",
        title=f"SHAKE{bits}",
        family="shake",
        digest_bytes=bits // 4,
        block_bytes=200 - bits // 4,
        most_bytes=0xFFFF,
        security_bits=bits,
    )


def _xmd_sha2(bits: int, block_bytes: int) -> Expander:
    return Expander(
        "xmd",
        _expand_xmd,
        hash=f"sha{bits}",
        title=f"SHA-{bits}",
        family="sha2",
        digest_bytes=bits // 8,
        block_bytes=block_bytes,
        # The construction numbers its blocks with one byte.
        most_bytes=255 * bits // 8,
        security_bits=bits // 2,
    )


SHA256 = _xmd_sha2(256, block_bytes=64)
SHA512 = _xmd_sha2(512, block_bytes=128)
EXPANDERS = {
    expander.name: expander
    for expander in (SHA256, _xmd_sha2(384, 128), SHA512, _xof_shake(128), _xof_shake(256))
}


def uniform_bytes(modulus: int, security_bits: int) -> int:
    """The RFC's L: how many bytes to reduce, for a residue within 2^-k of uniform."""
    return (modulus.bit_length() + security_bits + 7) // 8


def expander_for(security: Security, name: str | None = None) -> Expander:
    """The nearest k to the curve's level, and a hash of 2k bits or more, as the RFC asks.

    A hash that is named and too short for that k lowers it. This rule is part of a curve's
    identity, so it never changes.
    """
    if name and EXPANDERS[name].security_bits == LEVELS[0]:
        # The curve's level cannot matter, and estimating it is slow.
        return EXPANDERS[name]
    level = 256 if security.exceeds(224) else 192 if security.exceeds(160) else 128
    expander = EXPANDERS[name] if name else SHA256 if level == 128 else SHA512
    return replace(expander, security_bits=min(level, expander.security_bits))
