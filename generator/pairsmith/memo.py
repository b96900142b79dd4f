"""Caches that end with the curve that they serve.

`functools.cache` keeps its arguments for ever, and with them every field, formula and plan of
every curve that a process has seen. Here a result is stored in the object that it describes, so
the two are collected together. A function of plain integers takes a small `lru_cache` instead.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class _Results(dict[object, Any]):
    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle of the owner starts afresh."""
        return _Results, ()


def memoized(function: Callable[P, T]) -> Callable[P, T]:
    """Store each result in the first argument: a curve, a field or something made for one."""
    return memoized_in(lambda owner, *_: owner)(function)


def memoized_in(owner_of: Callable[..., object]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Store each result in the object that `owner_of` picks from the positional arguments.

    For arguments that compare by value, such as field elements, whose owner is their field.
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        slot = f"{function.__module__}:{function.__qualname__}"

        @wraps(function)
        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            stored = vars(owner_of(*args))
            key = (args, *kwargs.items()) if kwargs else args
            try:
                result: T = stored[slot][key]
            except KeyError:
                pass
            else:
                return result
            result = stored.setdefault(slot, _Results())[key] = function(*args, **kwargs)
            return result

        return cached

    return decorate
