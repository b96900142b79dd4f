"""The files of one modulus's kernels. Each kernel is proved from the text that is printed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from pairsmith.check.c.source import C_SUFFIX
from pairsmith.emit.page import Page, listing_page, verbatim
from pairsmith.emit.render import render
from pairsmith.emit.single_file import quoted
from pairsmith.ir.kernel import Kernel
from pairsmith.plan.setting import Setting
from pairsmith.targets.common import declarations
from pairsmith.targets.common.assembly import Assembler, dispatched
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import Units
from pairsmith.targets.common.kinds import by_kind
from pairsmith.targets.fiat import store
from pairsmith.targets.kernel_file import KernelFile
from pairsmith.targets.portable import kernels as portable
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
    """src/STEM_kernels.h and .c, and any assembly. With the stem fp comes what fr shares."""
    modulus, prime, fiat = kernels[0].modulus, stem[-1], source.program
    assemblers = () if fiat else setting.target.assemblers
    storage_bound = max((k.bounds[0] for k in kernels if k.bounds), default=modulus.value)
    units = Units(modulus, prime, storage_bound)
    common: dict[str, object] = {"stem": stem, "STEM": stem.upper(), "prime": prime}
    dispatch = dispatched(assemblers)
    common |= {"fiat": fiat is not None, "assemblers": assemblers, "dispatch": dispatch}
    in_c = portable.write(kernels, stem, prime, fiat, setting.profile, C_SUFFIX if dispatch else "")
    text = render(setting, "src/kernels.c.j2", common | {"c": in_c})
    in_c_file = KernelFile(stem, f"src/{stem}_kernels.c", text, kernels)
    files = [replace(in_c_file, array_bytes=in_c.array_bytes, scalar_bytes=in_c.scalar_bytes)]
    pages = [verbatim(files[0].path, text)]

    headers = {
        page.path.removeprefix("src/"): render(setting, page.template, page.values)
        for page in _assembly_headers(assemblers, single_file=False)
    }
    # In a single file, the labels of tables may meet those of another library under LTO.
    scope = f"{setting.prefix.lower()}_priv_" if setting.options.single_file else ""
    # A file for each kind of kernel. Each has its own constants, so that it is proved alone.
    for assembler, (kind, alike) in product(assemblers, by_kind(kernels).items()):
        name = f"{stem}_{kind.name.lower()}"
        path = f"src/{name}_{assembler.name}.S"
        pool = ConstantPool(modulus, scope + name, prime)
        written = assembler.write(alike, pool, setting.profile)
        values = common | {"title": kind.value, "assembler": assembler}
        values |= {"lines": written.lines, "kernels": alike, "quoted": quoted}
        text = render(setting, "src/assembly/kernels.S.j2", values)
        stack = written.stack_bytes, written.spills
        files.append(KernelFile(stem, path, text, alike, assembler, *stack, headers=headers))
        inline = Page(path, "src/assembly/kernels_inline.j2", values)
        pages.append(inline if setting.options.single_file else verbatim(path, text))
    for file in files:
        file.prove(f", from {fiat.origin}," if fiat else "")

    words = {"units": units, "kernels": kernels, "say": declarations, "head": portable.head}
    pages.append(Page(f"src/{stem}_kernels.h", "src/kernels.h.j2", common | words))
    pages.append(listing_page(f"{stem}_kernels", common | words, "kernels"))
    if stem == "fp":
        pages.append(Page("src/words.h", "src/words.h.j2"))
        pages += _assembly_headers(assemblers, setting.options.single_file)
    if fiat and not source.shipped:
        pages.append(verbatim(f"{LIBRARY_FOLDER}/{store.file_name(modulus)}", fiat.text))
    return Component(pages, files, units)


def _assembly_headers(assemblers: Sequence[Assembler], single_file: bool) -> Iterator[Page]:
    """What the files of assembly include."""
    if assemblers:
        yield Page("src/assembly.h", "src/assembly/assembly.h.j2", {"assemblers": assemblers})
    for each in assemblers:
        values = {"assembler": each, "single_file": single_file}
        yield Page(f"src/{each.name}_layout.h", f"src/assembly/{each.name}.h.j2", values)
