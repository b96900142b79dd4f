"""Compile a generated library and its harness, away from the library's folder."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pairsmith.errors import InputError, UnavailableError
from pairsmith.manifest import Manifest
from pairsmith.targets.registry import TARGETS, target_named
from pairsmith.tools.run.toolchain import Toolchain, choose_toolchain, require


@dataclass(frozen=True)
class Build:
    """One library with one toolchain. Each product is made in `work` when it is first needed."""

    folder: Path
    name: str
    prefix: str
    toolchain: Toolchain
    work: Path

    @cached_property
    def library_objects(self) -> list[Path]:
        return self.compile(sorted(self.folder.glob("src/*.[cS]")))

    @cached_property
    def harness(self) -> Path:
        """The program that runs the suites."""
        return self.link_harness("harness", self.compile(self.harness_sources()))

    @cached_property
    def operation_objects(self) -> list[Path]:
        sources = [path for path in self.harness_sources() if not path.name.startswith("test_")]
        return self.compile(sources, "-DPAIRSMITH_OPERATIONS_ONLY")

    @cached_property
    def meter(self) -> Path:
        """The harness without its suites, which builds sooner and serves every other mode."""
        return self.link_harness("meter", self.operation_objects)

    @cached_property
    def with_model(self) -> "Build":
        """The same, with the lanes in plain C."""
        flags = (*self.toolchain.cflags, f"-D{self.prefix.upper()}_LANES_MODEL")
        (work := self.work / "model").mkdir()
        return replace(self, toolchain=replace(self.toolchain, cflags=flags), work=work)

    def harness_sources(self) -> list[Path]:
        test = self.folder / "test"
        board = [test / "board" / name for name in self.toolchain.platform.board_files]
        return sorted(test.glob("*.c")) + board

    def link_harness(self, name: str, objects: Sequence[Path]) -> Path:
        platform = self.toolchain.platform
        board = self.folder / "test" / "board"
        script = ["-T", str(board / platform.linker_script)] if platform.linker_script else []
        program = self.work / name
        inputs = [*self.library_objects, *objects]
        self.toolchain.link(*platform.link_flags, *script, *inputs, "-o", program)
        return program

    def compile(self, sources: Sequence[Path], *flags: str) -> list[Path]:
        includes = [f"-I{self.folder / part}" for part in ("include", "src", "test")]

        def compile_one(source: Path) -> Path:
            output = self.work / f"{source.parent.name}-{source.name}.o"
            # The compiler itself calls memcpy and its like, after LTO would have dropped them.
            plain = ["-fno-lto"] if source.parent.name == "board" else []
            self.toolchain.compile(*flags, *plain, *includes, "-c", source, "-o", output)
            return output

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(compile_one, sources))

    def run(
        self, arguments: Sequence[str], wrapper: Sequence[str] = ()
    ) -> subprocess.CompletedProcess[str]:
        """Run the harness, on the host or under its machine's emulator."""
        for tool in (*wrapper[:1], *self.toolchain.platform.emulator[:1]):
            require(tool)
        program = self.harness if arguments[0] == "test" else self.meter
        command = [*wrapper, *self.toolchain.command(program, arguments)]
        try:
            return subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
            )
        except OSError as error:
            raise UnavailableError(
                f"this machine cannot run what {self.toolchain.cc[0]} built: {error.strerror}. "
                "Cortex-M, RISC-V and AArch64 are the processors that pairsmith can emulate."
            ) from error


@contextmanager
def open_build(
    folder: Path,
    cc: str | None = None,
    cflags: str | None = None,
    added_flags: str = "",
    host_flags: str = "",
) -> Iterator[Build]:
    """A build in a temporary folder, with the flags that a measurement needs: `added_flags`
    everywhere, and `host_flags` unless the machine is emulated."""
    manifest = Manifest.read(folder)
    target = target_named(manifest.target) if manifest.target in TARGETS else None
    if not target or manifest.optimize not in target.profiles:
        raise InputError(f"the manifest of {folder} names an unknown target or optimization goal")
    profile = target.profiles[manifest.optimize]
    toolchain = choose_toolchain(target, profile, cc, f"{added_flags} {cflags or ''}")
    if host_flags and toolchain.platform.is_host:
        toolchain = replace(toolchain, cflags=(*host_flags.split(), *toolchain.cflags))
    with tempfile.TemporaryDirectory(prefix="pairsmith-") as work:
        yield Build(folder.resolve(), manifest.name, manifest.prefix, toolchain, Path(work))
