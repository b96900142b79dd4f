"""The files of a library's features. To add one, give it a module with `pages(plan)`."""

from collections.abc import Iterator

from pairsmith.emit.page import Page
from pairsmith.emit.parts import bls, groups, hashing, pairing, scalar, selftest, sums
from pairsmith.plan.library import LibraryPlan


def feature_pages(plan: LibraryPlan) -> Iterator[Page]:
    """A module yields nothing for a feature that the library lacks."""
    for part in (scalar, groups, sums, hashing, pairing, bls, selftest):
        yield from part.pages(plan)
