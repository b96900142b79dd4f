"""Gathers the pages of a library, and binds them into its files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pairsmith.emit import prefix
from pairsmith.emit.api.records import Api, Constant, Struct, Variable
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.emit.page import Page
from pairsmith.emit.parts import build_files, wipe
from pairsmith.emit.render import render_with_outlines, with_banner
from pairsmith.emit.single_file import single_file
from pairsmith.manifest import BANNER_MARK, MANIFEST, Manifest
from pairsmith.targets.kernel_file import KernelFile
from pairsmith.targets.source import producers


@dataclass(frozen=True)
class _Naming:
    prefix: str
    word: int


class Binder:
    """Call `add` for the sources and tests, then `close_sources`, and at last `bound`."""

    def __init__(
        self, manifest: Manifest, api: Api, limbs: Mapping[str, int], common: Mapping[str, object]
    ) -> None:
        """`api` has the prefix's stand-in. `limbs` has the private macros that give lengths, and
        `common` the values that every template gets."""
        self._manifest, self._api = manifest, api
        self._naming = _Naming(prefix.stand_in(manifest.prefix), manifest.word)
        constants = (entry for entry in api.entries if isinstance(entry, Constant))
        sizes = {each.name: int(each.value) for each in constants if each.value.isdigit()}
        self._common = {"sizes": sizes | dict(limbs), **common}
        self._files: dict[str, str] = {}
        # What was declared of the C in src/.
        self.outlines = _public_structs(api, sizes, self._naming.prefix)

    def add(self, pages: Iterable[Page]) -> None:
        for page in pages:
            if page.path in self._files:
                raise ValueError(f"two parts of the library are both named {page.path}")
            values = {**self._common, **page.values}
            text, declared = render_with_outlines(self._naming, page.template, values)
            self._files[page.path] = text
            self.outlines += [*declared, *page.outlines]

    def close_sources(
        self,
        readme: str,
        kernel_files: Sequence[KernelFile] = (),
        lane_files: Sequence[KernelFile] = (),
    ) -> None:
        """Add what follows from all the sources: wipe.c, names.h and the files of the build."""
        manifest, proved = self._manifest, [*kernel_files, *lane_files]
        stems = [file.stem for file in lane_files]
        self.add(wipe.pages(self._naming, self._api, self.outlines, kernel_files, stems))
        self.add([_names_page(self.outlines)])
        files = prefix.without_clashes(self._files, manifest.prefix)
        self._files = prefix.with_forwarding(manifest, files)
        if manifest.options["single_file"]:
            self._files = single_file(self._files, manifest.prefix, proved)
        self.add(build_files.pages(manifest, readme, [*self._files], [f.path for f in proved]))

    def bound(self) -> tuple[dict[str, str], Manifest]:
        """Every file, the manifest's among them. Their banner says whose the kernels are."""
        manifest, licence = self._manifest, self._manifest.options["license"]
        kernels = producers(manifest.field, manifest.scalar_field)
        banner = [
            *([*licence.strip("\n").splitlines(), ""] if licence else []),
            f"{manifest.name}, {BANNER_MARK}. Field kernels: {kernels}.",
            "Do not edit: README.md says how to regenerate.",
        ]
        filled_in = prefix.filled_in(self._files, manifest.prefix)
        files = {path: with_banner(path, text, banner) for path, text in filled_in.items()}
        manifest = manifest.with_files(files)
        return dict(sorted((files | {MANIFEST: manifest.as_text()}).items())), manifest


def _public_structs(api: Api, sizes: Mapping[str, int], prefix: str) -> list[Outline]:
    def declaration(member: Variable) -> Declaration:
        if member.pointers:
            return Declaration("uintptr_t")
        length = (member.length or "1").removeprefix(f"{prefix.upper()}_")
        return Declaration(member.type, 0, (sizes.get(length) or int(length),))

    # The header calls the private fp so, since the public type has its name there.
    private_fp = Outline(Opening.STRUCT, f"{prefix}_fp1", [Declaration("fp")])
    return [private_fp] + [
        Outline(Opening.STRUCT, entry.c_name, list(map(declaration, entry.members)))
        for entry in api.entries
        if isinstance(entry, Struct)
    ]


def _names_page(outlines: Iterable[Outline]) -> Page:
    """names.h, which gives a prefix to each symbol that the library's files share."""
    shared = (Opening.INTERNAL, Opening.INTERNAL_DATA)
    names = sorted(outline.name for outline in outlines if outline.opening in shared)
    return Page("src/names.h", "src/names.h.j2", {"names": names})
