"""Which kernels a library has: a special one is kept only where its calls pay for its code.

Lowering asks for a routine for each exact need, such as a product in Fp2 with operands of
magnitudes 3 and 1. Unrolled, all of them would be most of the library, though many run once in a
million instructions. So three trades of time for code are weighed, in this order:

1. A variant gives way to one that accepts greater magnitudes.
2. A routine is made of more common ones: a sum of additions and doublings, and a product of the
   wide product and a reduction.
3. An operation in Fp2 or Fp3 stays a list of calls, and is not fused into one kernel.

One rule decides all three. A routine's *frequency* is its calls per instruction, in the workload
where that is greatest. A trade is made if the frequency times the instructions that it adds to a
call, which is the share by which that workload slows down, is at most `Profile.code_price` times
the instructions of code that it saves. Frequencies are ratios, so a new seed hardly moves them.
"""

import operator
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from pairsmith.ir.routine import Routine, with_callees
from pairsmith.lower.fusion import fused, is_fusible
from pairsmith.lower.prices import instructions
from pairsmith.lower.registry import Registry
from pairsmith.memo import memoized

# How often something that a user asks for, such as a Miller loop, calls each routine.
CallCounts = Mapping[Routine, int]
Replacements = dict[Routine, Routine]
# A routine made of calls of more common ones, if there is such a form of it.
Compact = Callable[[Routine], Routine | None]

# What a kernel adds to a library besides its instructions: a contract, and a version in C.
_KERNEL_TEXT = 40


def select_kernels(
    roots: Iterable[Routine],
    workloads: Collection[CallCounts],
    registry: Registry,
    compact: Compact,
) -> Replacements:
    """What each root becomes. Nothing is spent on the speed of one that no workload calls."""
    current = {root: root for root in roots}
    trades: list[Callable[[_Trades], Replacements]] = [_Trades.fuse]
    if registry.strategy.profile.code_price:
        # Kernels of one step are shared last, since those that fusion absorbs take no room.
        trades = [_Trades.share_routines, _Trades.decompose, *trades, _Trades.share_steps]
    for trade in trades:
        calls = [{current[root]: count for root, count in each.items()} for each in workloads]
        replacements = trade(_Trades(current.values(), calls, registry, compact))
        current = replace_routines(current, replacements)
    return current


def replace_routines(roots: Replacements, replacements: Replacements) -> Replacements:
    """The roots, with each replacement called in place of the routine that it stands for."""

    @cache
    def relinked(routine: Routine) -> Routine:
        body = tuple(
            replace(s, callee=final(s.callee)) if isinstance(s.callee, Routine) else s
            for s in routine.body
        )
        return routine if body == routine.body else replace(routine, body=body)

    def final(routine: Routine) -> Routine:
        return relinked(replacements.get(routine, routine))

    return {original: final(routine) for original, routine in roots.items()}


@dataclass
class _Trades:
    """The trades that pay in a library as it now is. Each method returns its replacements."""

    roots: Collection[Routine]
    workloads: Collection[CallCounts]
    registry: Registry
    compact: Compact

    def __post_init__(self) -> None:
        self.strategy = self.registry.strategy
        self.routines = with_callees(self.roots)
        self.frequency = dict.fromkeys(self.routines, 0.0)
        for workload in self.workloads if self.strategy.profile.code_price else ():
            total = sum(count * self._time(root) for root, count in workload.items())
            for routine, calls in _all_calls(workload.items()).items():
                self.frequency[routine] = max(self.frequency[routine], calls / total)

    def _time(self, routine: Routine) -> int:
        return instructions(routine, self.strategy)

    def _size(self, routine: Routine) -> int:
        """Kernels are straight-line code. A routine that may yet be fused is taken to be."""
        is_unrolled = routine.kernel or is_fusible(routine, self.strategy)
        return self._time(routine) + _KERNEL_TEXT if is_unrolled else len(routine.body)

    def _pays(self, fast: Routine, small: Routine, saved_code: int) -> bool:
        """Whether to give up one form of a routine for another, which saves so much code."""
        slowdown = self.frequency[fast] * (self._time(small) - self._time(fast))
        return slowdown <= self.strategy.profile.code_price * saved_code

    def decompose(self) -> Replacements:
        replacements = {}
        for routine in self.routines:
            if compact := self.compact(routine):
                new = [callee for callee in compact.callees if callee not in self.frequency]
                saved = self._size(routine) - sum(map(self._size, [compact, *new]))
                if self._pays(routine, compact, saved):
                    replacements[routine] = compact
        return replacements

    def share_routines(self) -> Replacements:
        return self._share(routine for routine in self.routines if not routine.kernel)

    def share_steps(self) -> Replacements:
        return self._share(r for r in self.routines if r.kernel and len(r.kernel.steps) == 1)

    def _share(self, routines: Iterable[Routine]) -> Replacements:
        """Let each variant give way to the fastest that accepts all its inputs, if that pays."""
        bounds = {routine: routine.contract.inputs for routine in routines if routine.contract}
        variants: dict[Hashable, list[Routine]] = {}
        for routine in sorted(bounds, key=bounds.__getitem__, reverse=True):
            key = routine.function, routine.factors, routine.inputs
            variants.setdefault(key, []).append(routine)
        heirs: Replacements = {}
        for rest in variants.values():
            while rest:
                # The narrowest goes first, so that an heir is weighed with the calls it inherits.
                routine = rest.pop()
                wider = [v for v in rest if all(map(operator.ge, bounds[v], bounds[routine]))]
                heir = min(wider, key=self._time, default=None)
                if heir and self._pays(routine, heir, self._size(routine)):
                    self.frequency[heir] += self.frequency[routine]
                    heirs |= {old: heir for old in heirs if heirs[old] is routine} | {routine: heir}
        # The name of a variant for stored values has no magnitudes in it, and templates use it.
        stored = self.strategy.storage_bound
        renamed = {
            heir: heir.renamed(old.name)
            for old, heir in heirs.items()
            if max(bounds[old]) == stored
        }
        return {old: renamed.get(heir, heir) for old, heir in heirs.items()} | renamed

    def fuse(self) -> Replacements:
        """Fuse unless it pays not to. A routine that stays keeps its callees in the library."""
        fusible = [routine for routine in self.routines if is_fusible(routine, self.strategy)]
        present = {*self.roots, *(c for r in self.routines if r not in fusible for c in r.callees)}
        replacements = {}
        for routine in sorted(fusible, key=self.frequency.__getitem__):
            kernel = fused(routine, self.registry)
            added = sum(self._size(callee) for callee in routine.callees if callee not in present)
            saved = self._size(kernel) - added - len(routine.body)
            self.frequency[kernel] = self.frequency[routine]
            if self.strategy.profile.code_price and self._pays(kernel, routine, saved):
                present.update(routine.callees)
            else:
                replacements[routine] = kernel
        return replacements


def _all_calls(direct: Iterable[tuple[Routine, int]]) -> Counter[Routine]:
    """How often each routine runs, given the calls that are made directly."""
    total = Counter[Routine]()
    for routine, count in direct:
        total[routine] += count
        total.update({callee: count * calls for callee, calls in _calls_within(routine).items()})
    return total


@memoized
def _calls_within(routine: Routine) -> Counter[Routine]:
    return _all_calls((s.callee, s.times) for s in routine.body if isinstance(s.callee, Routine))
