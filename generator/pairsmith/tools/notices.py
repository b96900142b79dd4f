"""What `generate` tells its user about a library, beside the files."""

from collections.abc import Iterator
from pathlib import Path

from pairsmith.curve.hashing.expander import expander_for
from pairsmith.curve.model import Curve
from pairsmith.curve.security.estimate import WEAK_BELOW_BITS
from pairsmith.errors import escaped
from pairsmith.manifest import IDENTITY, Manifest
from pairsmith.targets.registry import target_named
from pairsmith.targets.source import BUILTIN, FIAT
from pairsmith.ternary.curve import WARNING
from pairsmith.tools.any_curve import AnyCurve
from pairsmith.tools.review.diff import show_value


def notices(curve: AnyCurve, new: Manifest, folder: Path) -> Iterator[str]:
    """What the user should know before the library with this manifest is written to the folder."""
    if isinstance(curve, Curve):
        yield from _about_choices(curve, new)
    else:
        yield f"{curve.name} is in characteristic 3: {WARNING}."
        if target_named(new.target).assemblers:
            yield f"such a library has no assembly, for {new.target} or any other target."
    if old := Manifest.find(folder):
        yield from _about_replacing(folder, old, new)


def _about_choices(curve: Curve, new: Manifest) -> Iterator[str]:
    if curve.security.is_weak:
        yield (
            f"{curve.name} has about {curve.security_bits} bits of security, which is below "
            f"{WEAK_BELOW_BITS}. `pairsmith audit` has the details."
        )
    if (like := curve.description.like) and (note := curve.description.curve.get("note")):
        yield f"{curve.name} like {like}: {escaped(note)}"
    used, matching = curve.expander, expander_for(curve.security)
    if "hash" in new.features and used.digest_bytes < matching.digest_bytes:
        yield (
            f"{curve.name} has about {curve.security_bits} bits of security, but its definition "
            f"keeps {used.title}, so hashes and signatures have {used.security_bits}. "
            f"`hash.expander: {matching.name}` matches the curve, and changes every signature."
        )
    if new.field == FIAT and target_named(new.target).assemblers:
        yield (
            f"fiat-crypto's kernels are C, so this {new.target} library has no assembly. "
            f"--field {BUILTIN} gives it."
        )
    for label, is_used in new.plans.get("chains", {}).items():
        if not is_used and "pairing" in new.features:
            yield (
                f"the chain for {escaped(label)} is not used: {curve.name} takes no such power. "
                "`pairsmith info` lists those that it takes."
            )


def _about_replacing(folder: Path, old: Manifest, new: Manifest) -> Iterator[str]:
    if changed := [key for key in IDENTITY if getattr(old, key) != getattr(new, key)]:
        key, value = ("seed", old.seed) if old.seed else ("p", old.p)
        shown = show_value(key, value)
        spellings = shown if shown == value else f"{shown} ({value})"
        yield (
            f"this replaces the library in {folder} with one of another identity, so stored keys "
            f"and signatures may no longer fit.\n  Changed: {', '.join(changed)}.\n"
            f"  The old {key} was {escaped(spellings)}."
        )
    if old.field == FIAT != new.field:
        yield f"the library in {folder} had fiat-crypto's kernels, and now has {BUILTIN} ones."
