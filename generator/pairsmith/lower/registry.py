"""The routines made so far, of which equal ones are shared, and the making of kernels."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from pairsmith.ir.kernel import Buffer, Kernel, Role, Slot, Step
from pairsmith.ir.names import unused_name
from pairsmith.ir.routine import Routine, Variable, Wide, parts_of
from pairsmith.lower.strategy import Strategy


class Registry:
    """Gives each distinct routine a name of its own."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self._routines: dict[Hashable, Routine] = {}
        self._names: set[str] = set()

    def add(self, routine: Routine, step: Step | None = None) -> Routine:
        """The routine, or an earlier one that is the same. With `step`, it is that kernel."""
        structure = (routine.outputs, routine.inputs, routine.body, routine.contract)
        key = (*structure, routine.function, step)
        if key not in self._routines:
            routine = replace(routine, name=unused_name(routine.name, self._names))
            self._routines[key] = self.as_kernel(routine, [step]) if step else routine
        return self._routines[key]

    def buffer(self, variable: Variable, role: Role) -> Buffer:
        """The variable as a kernel sees it."""
        kind, strategy = variable.type, self.strategy
        words = strategy.wide_words if isinstance(kind, Wide) else strategy.modulus.limbs
        members = tuple(f"{name}.limbs" for name, _ in parts_of(kind)) or ("limbs",)
        return Buffer(variable.name, role, kind.name, words, members)

    def slots(self, out: Variable, inputs: Sequence[Variable]) -> list[Slot]:
        """The slots of a kernel of one step, the output's first."""
        buffers = [self.buffer(out, Role.OUTPUT), *(self.buffer(v, Role.INPUT) for v in inputs)]
        return [Slot(buffer) for buffer in buffers]

    def as_kernel(self, routine: Routine, steps: Sequence[Step]) -> Routine:
        """The routine with these steps in place of its body."""
        parameters = tuple(slot.buffer for slot in self.slots(routine.outputs[0], routine.inputs))
        scratch = tuple(self.buffer(local, Role.SCRATCH) for local in routine.locals)
        bounds = (routine.contract.results, *routine.contract.inputs) if routine.contract else ()
        head = routine.name, routine.summary, self.strategy.modulus, parameters
        kernel = Kernel(*head, scratch, tuple(steps), routine.no_alias, bounds)
        return replace(routine, locals=(), body=(), kernel=kernel)
