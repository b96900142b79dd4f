"""All of test/: the suites, the runner that calls them, and the fuzzer of the decoders."""

from collections.abc import Collection, Iterator, Sequence

from pairsmith.emit.page import Page, Suite
from pairsmith.emit.suites import codec, fields, groups, hashing, pairing
from pairsmith.plan.library import LibraryPlan

# These are the same in every library.
_RUNNER = ("harness.h", "runner.h", "runner.c", "support.c", "secrets.c", "stack.c", "host.c")
_BOARDS = ("instructions.c", "linux.c", "memory.c", "mps2.c", "mps2.h", "mps2.ld")


def pages(plan: LibraryPlan, exported: Collection[str]) -> Iterator[Page]:
    """`exported` has the names of the generated functions that a suite may call."""
    features = groups, codec, hashing, pairing
    suites = [
        fields.suite(plan, exported),
        *(suite for feature in features for suite in feature.suites(plan)),
        Suite("selftest", {}),
    ]
    yield from with_runner(suites)
    yield Page("test/elements.h", "elements.h.j2")
    if plan.groups:
        curve = plan.setting.curve
        fields_of = {each.group.name: each.group.field for each in plan.groups}
        values = {"groups": fields_of, "order": curve.r.to_bytes(curve.wire.scalar.size)}
        yield Page("test/fuzz/decoders.c", "fuzz_decoders.c.j2", values)


def with_runner(suites: Sequence[Suite]) -> Iterator[Page]:
    for suite in suites:
        yield from suite.pages
    yield Page("test/suites.c", "suites.c.j2", {"suites": [suite.name for suite in suites]})
    yield Page("test/scalars.h", "scalars.h.j2")
    for name in (*_RUNNER, *(f"board/{name}" for name in _BOARDS)):
        yield Page(f"test/{name}", name)
