"""Who supplies the field arithmetic for a modulus: fiat-crypto, or our own synthesis."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pairsmith.errors import InputError, PairsmithError, UnavailableError
from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat import binary, store
from pairsmith.targets.fiat.program import FiatProgram

FIAT = "fiat"
BUILTIN = "builtin"
# Where a library keeps its copy of a program that pairsmith does not ship.
LIBRARY_FOLDER = "fiat"


@dataclass(frozen=True)
class Source:
    """fiat-crypto's program for the modulus, or None for builtin kernels."""

    program: FiatProgram | None = None
    shipped: bool = True

    @property
    def name(self) -> str:
        return FIAT if self.program else BUILTIN

    @staticmethod
    def stored(modulus: Modulus, folders: Sequence[Path]) -> "Source | None":
        """A program that is shipped or in the folders. This never runs fiat-crypto."""
        if program := store.shipped_program(modulus):
            return Source(program)
        for folder in folders:
            if program := store.program_in(folder, modulus):
                return Source(program, shipped=False)
        return None


def choose_source(
    modulus: Modulus,
    requested: str | None,
    default: str,
    fiat_folders: Sequence[Path],
    notify: Callable[[str], None],
    replaces_fiat: bool = False,
) -> Source:
    """Look in the shipped store, then in the folders, then run fiat-crypto and save its result.

    With nothing at hand, a request for fiat is an error. A default of fiat gives way, unless the
    library that is being replaced has fiat-crypto's kernels for this field.
    """

    def give_way(error: PairsmithError) -> Source:
        if replaces_fiat:
            raise type(error)(
                f"the library would lose fiat-crypto's kernels: {error}\n"
                f"  To go on with pairsmith's own kernels, give --field {BUILTIN}. "
                "Nothing was written."
            )
        if requested:
            raise type(error)(f"--field {FIAT}: {error}")
        notify(f"using builtin kernels: {error}")
        return Source()

    if (requested or default) == BUILTIN:
        return Source()
    if source := Source.stored(modulus, fiat_folders):
        return source
    tool = binary.find()
    if not tool or not (requested or modulus.limbs <= binary.MOST_WORDS_UNASKED):
        return give_way(InputError(_advice(modulus, fiat_folders, tool)))
    try:
        program = binary.run(tool, modulus, notify)
    except (UnavailableError, InputError) as error:
        return give_way(error)
    for folder in fiat_folders[:1]:
        try:
            notify(f"saved fiat-crypto's program as {store.save(folder, program)}")
        except OSError as error:
            notify(f"could not save fiat-crypto's program in {folder}: {error.strerror}")
    return Source(program, shipped=False)


def recorded_source(modulus: Modulus, name: str, library: Path) -> Source:
    """The source that a library's manifest names. This never runs fiat-crypto."""
    if name == BUILTIN:
        return Source()
    if source := Source.stored(modulus, [library / LIBRARY_FOLDER]):
        return source
    raise UnavailableError(
        f"{library} was made from a fiat-crypto program that pairsmith does not ship, "
        f"and its copy, {LIBRARY_FOLDER}/{store.file_name(modulus)}, is missing"
    )


def _advice(modulus: Modulus, folders: Sequence[Path], tool: str | None) -> str:
    lack = (
        f"no fiat-crypto program is at hand for this {modulus.value.bit_length()}-bit prime "
        f"in {modulus.word}-bit words."
    )
    for reason in (reason for folder in folders for reason in store.unreadable_in(folder)):
        lack += f"\n  {reason}"
    if tool:
        return f"{lack}\n  --field fiat makes one, in {binary.expected_cost(modulus)}."
    place = f"in {folders[0]}" if folders else "in a fiat/ folder beside a curve file"
    return (
        f"{lack}\n  To get one, run `pairsmith fiat install` and generate again,\n"
        f"  or save the output of this command as a .json file {place}:"
        f"\n    {binary.NAME} {' '.join(binary.arguments(modulus))}"
    )


def producers(field: str, scalar_field: str) -> str:
    """Who supplied the kernels modulo p and modulo r, in words."""
    for_p, for_r = ("fiat-crypto" if name == FIAT else name for name in (field, scalar_field))
    return for_p if for_p == for_r else f"{for_p} for p, {for_r} for r"
