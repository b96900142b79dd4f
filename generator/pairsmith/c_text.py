"""The C writer: numbers, initialisers, comments, and calls broken to fit the page.

All C that Python writes is laid out here, so that formulas, kernels and templates break their lines
alike. Each function returns text that starts in column 0, and its caller indents it.
"""

import re
import textwrap
from collections.abc import Mapping, Sequence

from pairsmith.algebra.field import Element
from pairsmith.ir.kernel import Modulus
from pairsmith.ir.words import split_words

WIDTH = 100
_COMMENT_WIDTH = WIDTH - len("/*  */")
# What breaks a line, commands a terminal, reverses the text that follows, or is no character.
_CONTROLS = re.compile(r"[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
INDENT = "    "
# A call or a function's head on one line, with no comment, string or directive in it.
_CALL = re.compile(r'([^(#/"]*\w\()([^#/"{}]*)(\);?)')


def braced(items: Sequence[str], per_line: int) -> str:
    """An initialiser in lines of even length. Later lines are indented by one column."""
    lines = -(-len(items) // per_line) or 1
    size = -(-len(items) // lines) or 1
    rows = [", ".join(items[i : i + size]) for i in range(0, len(items), size)]
    return "{" + ",\n ".join(rows) + "}"


def limbs(value: int, count: int, word: int) -> str:
    """`count` limbs, lowest first, in two's complement."""
    texts = [
        f"0x{limb:0{word // 4}x}" if value else "0" for limb in split_words(value, count, word)
    ]
    return braced(texts if value else texts[:1], per_line=4 if word == 64 else 7)


def byte_array(data: bytes) -> str:
    """The initialiser of an array of uint8_t."""
    return braced([f"0x{byte:02x}" for byte in data], per_line=14)


def nested(items: Sequence[str]) -> str:
    """An initialiser of initialisers, one below another unless all are short."""
    if len(flat := ", ".join(items)) < 40 and "\n" not in flat:
        return f"{{{flat}}}"
    return "{" + ",\n".join(items).replace("\n", "\n ") + "}"


def element(value: Element, modulus: Modulus) -> str:
    """The initialiser of an element in Montgomery form."""
    if value.field.base:
        return nested([element(part, modulus) for part in value.parts])
    return nested([limbs(int(value) * modulus.radix % modulus.value, modulus.limbs, modulus.word)])


def address(pointer: str, member: str) -> str:
    """A pointer to a member, such as `&a->c0.c1`. With no member, the pointer itself."""
    return f"&{pointer}->{member}" if member else pointer


def call(opening: str, arguments: Sequence[str], closing: str, indent: int = 0) -> str:
    """`opening` and the arguments, continued under the first one if the line is too long.

    `indent` is the columns that the caller will put before each line.
    """
    lines, start = [opening], " " * min(len(opening), WIDTH // 2)
    for i, argument in enumerate(arguments):
        text = argument + (closing if i == len(arguments) - 1 else ",")
        if i and indent + len(lines[-1]) + 1 + len(text) > WIDTH:
            lines.append(start + text)
        else:
            lines[-1] += f" {text}" if i else text
    return "\n".join(lines) + ("" if arguments else closing)


def fitted(source: str) -> str:
    """C in which each overlong call or head is continued on further lines.

    How long a template's line gets depends on the prefix and the field, so it cannot know.
    """
    return "\n".join(_fitted(line) if len(line) > WIDTH else line for line in source.split("\n"))


def _fitted(line: str) -> str:
    if not (match := _CALL.fullmatch(line)):
        return line
    opening, inside, closing = match.groups()
    arguments, depth = [""], 0
    for character in inside:
        depth += (character in "([") - (character in ")]")
        if depth < 0:
            return line
        if character == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += character
    return call(opening, [argument.strip() for argument in arguments], closing)


def comment(*paragraphs: str) -> str:
    """A comment in which each paragraph starts a line. The text may be the user's."""
    wrapper = textwrap.TextWrapper(_COMMENT_WIDTH, expand_tabs=False, replace_whitespace=False)
    lines = [line for text in paragraphs for line in wrapper.wrap(inert(text)) or [""]]
    return "/* " + "\n * ".join(lines).replace("* \n", "*\n") + " */"


def labelled(notes: Mapping[str, str]) -> list[str]:
    """The lines of a comment that give each text beside its label. An empty text gives none."""
    wrapper = textwrap.TextWrapper(_COMMENT_WIDTH, subsequent_indent=" " * 10)
    texts = (f"{label:<10}{text}" for label, text in notes.items() if text)
    return [line for text in texts for line in wrapper.wrap(text)]


def documentation(text: str, notes: Mapping[str, str]) -> str:
    """A comment of paragraphs, then of labelled notes. An indented paragraph keeps its lines."""
    paragraphs = [p if p.startswith(" ") else " ".join(p.split()) for p in text.split("\n\n")]
    paragraphs.append("\n".join(labelled(notes)))
    return comment(*"\n\n".join(filter(None, paragraphs)).splitlines())


def inert(text: str) -> str:
    """One line that cannot end a comment, start one, or join the next line."""
    printable = _CONTROLS.sub(" ", text)
    spaced = re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", printable)
    return re.sub(r"(?<![\\\s])[\\\s]+$", "", spaced)
