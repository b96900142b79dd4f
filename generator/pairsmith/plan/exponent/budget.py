"""Work whose size and depth a curve file sets: counted in steps, and kept off Python's stack."""

from collections.abc import Generator
from dataclasses import dataclass
from math import inf
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

# A function that yields each call of its own kind, and is sent that call's result.
Task: TypeAlias = Generator[Any, Any, T]


class OverBudgetError(Exception):
    """The work takes more steps than it was given."""


@dataclass
class Budget:
    steps: float = inf

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OverBudgetError

    def run(self, task: Task[T]) -> T:
        """The task's result. Each call that it yields is a step."""
        stack: list[Task[Any]] = [task]
        result: Any = None
        while stack:
            try:
                stack.append(stack[-1].send(result))
            except StopIteration as done:
                stack.pop()
                result = done.value
            else:
                self.spend()
                result = None
        found: T = result
        return found
