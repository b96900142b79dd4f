"""The constants of one file of kernels, in any language."""

from itertools import count

from pairsmith.ir.kernel import Modulus
from pairsmith.ir.words import split_words


class ConstantPool:
    """Tables of words, labelled by what they hold, so that a new prime changes no label.

    Labels start with `stem`, and `prime` is the modulus's letter: 3p may be `fp_words_3p`.
    """

    def __init__(self, modulus: Modulus, stem: str, prime: str) -> None:
        self.modulus, self.stem, self.prime = modulus, stem, prime
        self.tables: dict[str, tuple[int, ...]] = {}

    def table(self, title: str, value: int, words: int = 1) -> str:
        """The label of a table that starts with the low words of `value`.

        Requests of one title share a table while their words agree. Other tables get a number.
        """
        wanted = split_words(value, words, self.modulus.word)
        for number in count(1):
            label = f"{self.stem}_{title}" if number == 1 else f"{self.stem}_{title}_{number}"
            known = self.tables.get(label, ())
            if known[:words] == wanted[: len(known)]:
                self.tables[label] = max(known, wanted, key=len)
                break
        return label

    def integer(self, value: int, words: int) -> str:
        """The label of an integer's table, which names it as a multiple of the prime if it is."""
        factor, rest = divmod(value, self.modulus.value)
        if rest > 1 or not factor or abs(factor) >> 32:
            return self.table("offset", value, words)
        multiple = {1: "", -1: "minus_"}.get(factor, str(factor))
        # A sum that is negated by its complement needs 1 more.
        return self.table(multiple + self.prime + ("_plus_1" if rest else ""), value, words)

    def prime_and_factor(self) -> str:
        """The label of the prime's table, in which the Montgomery factor follows its words."""
        modulus = self.modulus
        value = modulus.value + modulus.montgomery_factor * modulus.radix
        return self.table(self.prime, value, modulus.limbs + 1)
