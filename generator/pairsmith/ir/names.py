"""Names for generated code."""

from itertools import count
from string import ascii_lowercase


def unused_name(name: str, taken: set[str]) -> str:
    """`name`, with a number after it if need be. The result is added to `taken`."""
    numbered = (f"{name}_v{number}" for number in count(2))
    result = name if name not in taken else next(n for n in numbered if n not in taken)
    taken.add(result)
    return result


def operand_name(index: int) -> str:
    """a to z, then a1 to z1, and so on."""
    round_, position = divmod(index, len(ascii_lowercase))
    return f"{ascii_lowercase[position]}{round_ or ''}"
