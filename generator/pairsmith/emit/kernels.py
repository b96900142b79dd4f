"""The files of one modulus's kernels. Each kernel is proved from the text that is printed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pairsmith import c_text
from pairsmith.emit.page import Page, listing_page
from pairsmith.emit.render import render
from pairsmith.ir.kernel import Kernel
from pairsmith.plan.setting import Setting
from pairsmith.targets.common import declarations
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import Units
from pairsmith.targets.common.descriptions import equation, slot_name
from pairsmith.targets.common.kinds import by_kind
from pairsmith.targets.fiat import store
from pairsmith.targets.kernel_file import KernelFile
from pairsmith.targets.portable import kernels as portable
from pairsmith.targets.registry import TARGETS
from pairsmith.targets.source import LIBRARY_FOLDER, Source


@dataclass(frozen=True)
class Component:
    """The files of one modulus's kernels."""

    pages: Sequence[Page]
    # The pages that were proved from their text.
    kernel_files: Sequence[KernelFile]
    # Those in which the files state bounds.
    units: Units


def kernel_component(
    setting: Setting, stem: str, kernels: Sequence[Kernel], source: Source
) -> Component:
    """src/STEM_kernels.h and .c, and any assembly. `stem` is fp or fr: with fp comes words.h."""
    modulus, prime, fiat = kernels[0].modulus, stem[-1], source.program
    assemblers = () if fiat else TARGETS[setting.target].assemblers
    storage_bound = max((k.bounds[0] for k in kernels if k.bounds), default=modulus.value)
    units = Units(modulus, prime, storage_bound)
    common = {
        "stem": stem,
        "STEM": stem.upper(),
        "prime": prime,
        "fiat": fiat is not None,
        "assemblers": assemblers,
    }
    in_c = portable.write(kernels, stem, prime, fiat, setting.profile)
    text = render(setting, "src/kernels.c.j2", common | {"c": in_c})
    sizes = {"array_bytes": in_c.array_bytes, "scalar_bytes": in_c.scalar_bytes}
    files = [KernelFile(stem, f"src/{stem}_kernels.c", text, kernels, None, **sizes)]
    for assembler in assemblers:
        files += _assembly_files(setting, stem, kernels, assembler, common)
    for file in files:
        file.prove(f", from {fiat.origin}," if fiat else "")

    header = {
        "radix_bits": modulus.word * modulus.limbs,
        "storage_bound": storage_bound > modulus.value and units.rounded(storage_bound, up=True),
        "kernels": [_declaration(kernel, f"{stem.upper()}_KERNEL", units) for kernel in kernels],
    }
    pages = [Page(f"src/{stem}_kernels.h", "src/kernels.h.j2", common | header)]
    pages += [_verbatim(file.path, file.text) for file in files]
    if stem == "fp":
        pages.append(Page("src/words.h", "src/words.h.j2"))
    if fiat and not source.shipped:
        pages.append(_verbatim(f"{LIBRARY_FOLDER}/{store.file_name(modulus)}", fiat.text))
    steps = {"units": units, "kernels": kernels, "equation": equation, "slot_name": slot_name}
    steps |= {"prime": prime, "step_requirements": declarations.step_requirements}
    return Component([*pages, listing_page(f"{stem}_kernels", steps, "kernels")], files, units)


def _assembly_files(
    setting: Setting,
    stem: str,
    kernels: Sequence[Kernel],
    assembler: Assembler,
    common: Mapping[str, object],
) -> Iterator[KernelFile]:
    """A file for each kind of kernel. Each has its own constants, so that it is proved alone."""
    for kind, alike in by_kind(kernels).items():
        name = f"{stem}_{kind.name.lower()}"
        pool = ConstantPool(alike[0].modulus, name, stem[-1])
        written = assembler.write(alike, pool, setting.profile)
        values = {"name": name, "title": kind.value, "assembler": assembler, "code": written.text}
        text = render(setting, "src/kernels.S.j2", {**common, **values})
        path = f"src/{name}_{assembler.name}.S"
        yield KernelFile(stem, path, text, alike, assembler, written.stack_bytes)


def _verbatim(path: str, text: str) -> Page:
    return Page(path, "verbatim.j2", {"text": text.strip()})


def _declaration(kernel: Kernel, linkage: str, units: Units) -> dict[str, str]:
    terms = {
        "Given:": declarations.requirements(kernel, units),
        "Gives:": declarations.promise(kernel, units),
        "Aliasing:": declarations.aliasing(kernel),
    }
    comment = c_text.comment(kernel.summary, *c_text.labelled(terms))
    head = portable.head(linkage, kernel.name, kernel.parameters)
    return {"name": kernel.name, "comment": comment, "head": head}
