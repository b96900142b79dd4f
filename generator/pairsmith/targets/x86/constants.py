"""The constants of an assembly file, labelled by what they are so that a new prime keeps labels."""

import re

from pairsmith.ir.kernel import Modulus
from pairsmith.ir.words import split_words
from pairsmith.targets.portable.routines import multiple_name

_WORDS_PER_LINE = 4


class Constants:
    def __init__(self, modulus: Modulus, stem: str) -> None:
        self.modulus = modulus
        self.stem = stem
        self.tables: dict[str, tuple[int, ...]] = {}
        self.others: dict[tuple[str, int], str] = {}

    def word(self, value: int, title: str) -> str:
        """A memory operand that holds one word."""
        return self._table(self._label(title, value), value, 1)[0]

    def words(self, value: int, count: int) -> list[str]:
        """Memory operands for the low words of an integer."""
        factor, rest = divmod(value, self.modulus.value)
        if rest or abs(factor) >> 32:
            return self._table(self._label("constant", value), value, count)
        title = multiple_name(factor, self.stem[-1])
        return self._table(f"{self.stem}_words_{title}", value, count)

    def addends(self, value: int, count: int) -> list[str | int]:
        """Operands for a chain of additions: small words are immediates."""
        n = self.modulus.limbs
        if count > n and value and not value % self.modulus.radix:
            return [*[0] * n, *self.addends(value // self.modulus.radix, count - n)]
        plain = split_words(value, count, self.modulus.word)
        stored = self.words(value, count)
        return [word if word < 1 << 31 else at for word, at in zip(plain, stored, strict=True)]

    def _label(self, title: str, value: int) -> str:
        number = sum(other == title for other, _ in self.others) + 1
        suffix = f"_{number}" * (number > 1)
        return self.others.setdefault((title, value), f"{self.stem}_words_{title}{suffix}")

    def _table(self, label: str, value: int, count: int) -> list[str]:
        if count > len(self.tables.get(label, ())):
            self.tables[label] = split_words(value, count, self.modulus.word)
        return [f"{label}{f'+{8 * i}' * bool(i)}(%rip)" for i in range(count)]

    def text(self, routines: str) -> str:
        """The tables that the routines mention."""
        mentioned = set(re.findall(rf"{self.stem}_words_\w+", routines))
        lines = ["CONSTANTS_BEGIN"]
        for label in sorted(mentioned & self.tables.keys()):
            words = [f"{word:#018x}" for word in self.tables[label]]
            lines.append(f"{label}:")
            for start in range(0, len(words), _WORDS_PER_LINE):
                lines.append(f"    .quad {', '.join(words[start : start + _WORDS_PER_LINE])}")
        return "\n".join([*lines, "CONSTANTS_END"])
