"""Names for generated code."""

from itertools import count


def unused_name(name: str, taken: set[str]) -> str:
    """`name`, with a number after it if need be. The result is added to `taken`."""
    numbered = (f"{name}_v{number}" for number in count(2))
    result = name if name not in taken else next(n for n in numbered if n not in taken)
    taken.add(result)
    return result
