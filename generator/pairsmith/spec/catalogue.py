"""The built-in curves together with the user's, and how a name finds one."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from pairsmith.algebra.digits import show_integer
from pairsmith.spec import limits
from pairsmith.spec.built_in import built_in, forms_of
from pairsmith.spec.curve_file import CURVE, SECTIONS, CurveFile, read_curve_file, require_numbers
from pairsmith.spec.document import Node, from_plain, read_document
from pairsmith.spec.kinds import Entry
from pairsmith.spec.names import fold, suggestion
from pairsmith.spec.options import SYSTEMS
from pairsmith.spec.place import Place, Problems

NOWHERE = Place("")
# The keys that name another entry: their section, and that entry's kind and section.
_REFERENCES = (
    ("curves", "family", "family", "families"),
    ("curves", "extends", "curve", "curves"),
    ("builds", "curve", "curve", "curves"),
)


@dataclass(frozen=True)
class Description:
    """All that a curve file says about one curve."""

    name: str
    curve: Entry
    family_name: str | None = None
    family: Entry | None = None
    # Where the user's curve files lie, with the one that has this curve first.
    folders: tuple[Path, ...] = ()
    # If it names no family, the user's families of its k: p may still come from one of them.
    possible_families: Mapping[str, Entry] = field(default_factory=dict)
    # Whether the curve is the user's, and not the catalogue's.
    is_own: bool = True
    # The system whose form of the curve this is, if one was asked for.
    like: str | None = None

    @property
    def is_ternary(self) -> bool:
        """Whether it is a curve in characteristic 3, which `pairsmith.ternary` compiles."""
        return "trinomial" in self.curve

    def holder(self, key: str) -> Entry | None:
        """The curve's entry if it has the key, else the family's if that has."""
        return next((entry for entry in (self.curve, self.family) if entry and key in entry), None)

    def as_file(self) -> dict[str, Any]:
        """A curve file that describes this curve and needs no other."""
        families = {self.family_name: dict(self.family.written)} if self.family else {}
        families |= {name: dict(entry.written) for name, entry in self.possible_families.items()}
        curve = {**self.curve.written, **({"family": self.family_name} if self.family else {})}
        if "seed" in curve:
            curve["seed"] = show_integer(self.curve["seed"], most_terms=9)
        # In the order that reading gives, so that a manifest's definition yields that manifest.
        ordered = {key: curve[key] for key in CURVE.schema["properties"] if key in curve}
        return {"families": families, "curves": {self.name: ordered}}


@dataclass(frozen=True)
class Catalogue:
    """The user's entries hide built-in ones of the same name. Built-in curves keep their family."""

    own: CurveFile = field(default_factory=CurveFile)
    # The user's files, each with the curves that it has. fiat/ folders lie beside them.
    files: Mapping[Path, Collection[str]] = field(default_factory=dict)

    @staticmethod
    def open(*paths: Path) -> "Catalogue":
        """An entry of one file may refer to those of another."""
        problems, roots = Problems(), {}
        for path in {os.path.realpath(path): path for path in paths}.values():
            roots[path] = read_document(path, problems)
        contents = _checked(list(roots.values()), problems)
        files = {path: content.curves.keys() for path, content in zip(roots, contents, strict=True)}
        return Catalogue(_merged(contents), files)

    @staticmethod
    def of(content: Mapping[str, Any], origin: str) -> "Catalogue":
        """From the content of a curve file that is already in memory."""
        return Catalogue(_checked([from_plain(dict(content), Place(origin))], Problems())[0])

    @property
    def curve_names(self) -> list[str]:
        """The forms that other systems give to built-in curves are left to `systems_of`."""
        hidden = {fold(name) for name in self.own.curves}
        listed = (name for name in built_in().curves if name.rpartition("-")[2] not in SYSTEMS)
        return [*(name for name in listed if fold(name) not in hidden), *self.own.curves]

    @property
    def families(self) -> dict[str, Entry]:
        hidden = {fold(name) for name in self.own.families}
        visible = {n: e for n, e in built_in().families.items() if fold(n) not in hidden}
        return visible | dict(self.own.families)

    @property
    def builds(self) -> Mapping[str, Entry]:
        """The user's builds if there is a file of theirs, else those of the catalogue."""
        return self.own.builds if self.files else built_in().builds

    def with_curve(self, name: str, keys: Mapping[str, Any], origin: str) -> "Catalogue":
        """With one more curve, which comes from no file."""
        root = from_plain({"curves": {name: dict(keys)}}, Place(origin))
        added = read_curve_file(root, Problems()).curves
        kept = {n: entry for n, entry in self.own.curves.items() if fold(n) != fold(name)}
        return replace(self, own=replace(self.own, curves={**kept, **added}))

    def family(self, name: str, place: Place = NOWHERE) -> tuple[str, Entry]:
        """The proper name and the entry. An unknown name is an error at `place`."""
        return _find("family", name, place, self.own.families, built_in().families)

    def describe(self, name: str, place: Place = NOWHERE, like: str | None = None) -> Description:
        """The curve that the name or alias stands for, with its family.

        With `like`, it has the keys of the curve NAME-SYSTEM, which must extend it.
        """
        name, entry = _find("curve", name, place, self.own.curves, built_in().curves)
        if like:
            entry = self._form(name, entry, like) or self._refuse_form(name, like, place)
        lineage = self._lineage(entry)
        curve = lineage[-1]
        for heir in lineage[-2::-1]:
            curve = heir.over(curve.without({"aliases"}), dropped={"extends"})
        require_numbers(curve)
        paths = sorted(self.files, key=lambda path: name not in self.files[path])
        folders = tuple(dict.fromkeys(path.parent for path in paths))
        found = Description(name, curve, folders=folders, is_own=self._owns(entry), like=like)
        if "family" not in curve:
            possible = {
                n: one for n, one in self.own.families.items() if one["k"] == curve.get("k")
            }
            return replace(found, possible_families=possible)
        home = self._home(next(one for one in lineage if "family" in one))
        family_name, family = home.family(curve["family"], curve.at("family"))
        return replace(found, family_name=family_name, family=family)

    def systems_of(self, name: str) -> tuple[str, ...]:
        """The values of `like` that the curve can take."""
        name, entry = _find("curve", name, NOWHERE, self.own.curves, built_in().curves)
        return tuple(system for system in SYSTEMS if self._form(name, entry, system))

    def _form(self, name: str, entry: Entry, system: str) -> Entry | None:
        wanted = fold(f"{name}-{system}")
        for curves in (self.own.curves, built_in().curves):
            form = next((curves[other] for other in curves if fold(other) == wanted), None)
            if form and any(ancestor is entry for ancestor in self._lineage(form)):
                return form
        return None

    def _refuse_form(self, name: str, system: str, place: Place) -> NoReturn:
        known = (other.removesuffix(f"-{system}") for other in forms_of(system))
        whose = " like that of your file" if name in self.own.curves else ""
        raise place.error(
            f"{system} has no curve {name}{whose}",
            f"It has {', '.join(known)}.",
            f"For its bytes alone, give the curve `encoding: {system}`. To define the whole form, "
            f"add a curve {name}-{system} with `extends: {name}`.",
        )

    def _lineage(self, entry: Entry) -> list[Entry]:
        """The entry, the one that it extends, and so on."""
        lineage = [entry]
        while "extends" in (heir := lineage[-1]):
            name, place = heir["extends"], heir.at("extends")
            parent = _find("curve", name, place, self._home(heir).own.curves, built_in().curves)[1]
            if parent is heir and fold(name) in map(fold, built_in().curves):
                # It extends the built-in curve that it hides.
                parent = _find("curve", name, place, built_in().curves)[1]
            if any(parent is earlier for earlier in lineage):
                raise place.error("this curve extends itself, directly or through others")
            if len(lineage) > limits.ANCESTORS:
                raise place.error(f"a curve may have up to {limits.ANCESTORS} ancestors")
            lineage.append(parent)
        return lineage

    def _owns(self, entry: Entry) -> bool:
        return any(entry is own for own in self.own.curves.values())

    def _home(self, entry: Entry) -> "Catalogue":
        """Where its names are looked up. The user's entries hide nothing from a built-in one."""
        return self if self._owns(entry) else Catalogue()


def _checked(roots: Sequence[Node], problems: Problems) -> list[CurveFile]:
    """Raises every fault of these files together, references to nothing among them."""
    contents = []
    for root in roots:
        with problems.gather():
            contents.append(read_curve_file(root, Problems()))
    for section, key, noun, target in _REFERENCES:
        known = [getattr(content, target) for content in (*contents, built_in())]
        names = {name for root in roots for name in _children(_children(root).get(target))}
        names |= set(map(fold, known[-1]))
        doubtful = [
            (name, place)
            for root in roots
            for name, place in _references(root, section, key)
            if fold(name) not in names
        ]
        # One count of all the aliases spares a file of many references a search for each.
        owners = _alias_counts(known) if doubtful else Counter()
        for name, place in doubtful:
            if owners[_loosely(name)] != 1:
                with problems.gather():
                    _find(noun, name, place, *known)
    problems.check()
    return contents


def _references(root: Node, section: str, key: str) -> Iterator[tuple[str, Place]]:
    """The names that the entries of a section give under the key, such as each curve's family."""
    for name, entry in _children(_children(root).get(section), folded=False).items():
        reference = _children(entry).get(key)
        if reference and isinstance(reference.value, str):
            yield reference.value, reference.place.about(f'{section[:-1]} "{name}"')


def _alias_counts(files: Sequence[Mapping[str, Entry]]) -> Counter[str]:
    """How many entries answer to each loose spelling."""
    return Counter(
        spelling
        for entries in files
        for name, entry in entries.items()
        for spelling in set(map(_loosely, (name, *entry.get("aliases", ()))))
    )


def _merged(contents: Sequence[CurveFile]) -> CurveFile:
    """Two files may both have an entry, as the finds of two searches have their family, if they
    say the same of it."""
    problems, sections = Problems(), []
    for section in SECTIONS:
        entries: dict[str, Entry] = {}
        names: dict[str, str] = {}
        for name, entry in (pair for one in contents for pair in getattr(one, section).items()):
            first = entries.setdefault(names.setdefault(fold(name), name), entry)
            with problems.gather():
                if first.written != entry.written:
                    raise entry.place.error(
                        f"an earlier curve file has another entry of this name in `{section}`",
                        "Rename one of the two.",
                    )
        sections.append(entries)
    problems.check()
    return CurveFile(*sections)


def _children(node: Node | None, folded: bool = True) -> dict[str, Node]:
    """A mapping's values, even if the file has faults elsewhere."""
    entries = node.value if node and isinstance(node.value, dict) else {}
    return {fold(key) if folded else key: child for key, child in entries.items()}


@lru_cache(maxsize=1024)
def _loosely(name: str) -> str:
    """The spelling under which BLS12381 is bls12-381."""
    return fold(name).replace("-", "")


def _find(noun: str, name: str, place: Place, *files: Mapping[str, Entry]) -> tuple[str, Entry]:
    """By name, then by alias, then by either without its hyphens."""
    for entries in files:
        if name in entries:
            return name, entries[name]
        if same := next((known for known in entries if fold(known) == fold(name)), None):
            return same, entries[same]
    for spell in (fold, _loosely):
        matches = {
            known: entry
            for entries in reversed(files)
            for known, entry in entries.items()
            if spell(name) in map(spell, (known, *entry.get("aliases", ())))
        }
        if len(matches) == 1:
            return next(iter(matches.items()))
        if matches:
            lines = (f"{n}: {e.get('source', 'no source given')}" for n, e in matches.items())
            raise place.error(f"the name {name!r} is ambiguous. Name one {noun} of these:", *lines)
    advice = suggestion(name, [known for entries in files for known in entries])
    if name.lower().endswith((".yaml", ".yml", ".json")):
        advice = "A curve file goes after --curves, and the name of one of its curves goes here."
    raise place.error(f"unknown {noun} {name[:60]!r}", advice, "`pairsmith list` shows them all.")
