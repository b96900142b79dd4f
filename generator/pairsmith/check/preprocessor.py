"""What the C preprocessor does to a text before a compiler or an assembler sees it."""

import re
from collections.abc import Callable

from pairsmith.errors import CheckError

_KEYWORDS = """
    alignas alignof asm auto bool break case char const constexpr continue default defined do double
    else enum extern false float for goto if inline int long nullptr register restrict return short
    signed sizeof static static_assert struct switch thread_local true typedef typeof typeof_unqual
    union unsigned void volatile while
"""
# Outside their strict modes, compilers name the system or the processor without an underscore.
_PREDEFINED = """
    cray hppa hpux i386 linux mc68000 mc68010 mc68020 mc68030 mc68040 mc68060 mc68332 mcpu32 mips
    pdp11 pixel powerpc sparc sun unix vax vector
"""
_OF_HEADERS = "limb mask memcmp memcpy memset offsetof size_t unreachable"
RESERVED = frozenset(f"{_KEYWORDS} {_PREDEFINED} {_OF_HEADERS}".split())

# Any name that starts with a capital or an underscore may be a macro.
_NAME = re.compile(r"[a-z]\w*", re.ASCII)
_COMMENT_OR_QUOTE = re.compile(r"""/\*.*?\*/|/\*|//|"[^"\n]*"|["']""", re.DOTALL)


def require_plain_name(name: str) -> None:
    """Raise CheckError unless the name is still a name when the compiler sees it."""
    if name in RESERVED or not _NAME.fullmatch(name):
        raise CheckError(f"the name {name} may be a keyword or a macro")


def without_comments(text: str, replacement: Callable[[str], str] = lambda _: " ") -> str:
    """The text with its continued lines joined. What compilers disagree about is refused."""
    if odd := re.search(r"\?\?|\\[^\S\n]+\n|[\r\0\f\v]", text):
        raise CheckError(f"{odd[0]!r} could change where a line or a comment ends")

    def replaced(match: re.Match[str]) -> str:
        if (found := match[0]) in ("/*", "//", '"', "'"):
            raise CheckError(f"{found!r} could change where a line or a comment ends")
        return found if found[0] == '"' else replacement(found)

    return _COMMENT_OR_QUOTE.sub(replaced, text.replace("\\\n", ""))
