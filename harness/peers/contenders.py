"""Building each side of a comparison, as arguments for the C compiler that links driver.c."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from pairsmith.compile import build_library
from pairsmith.curve.model import Curve
from pairsmith.spec.options import BuildOptions

HERE = Path(__file__).resolve().parent


class Skipped(Exception):
    """A comparison cannot be made here, for the reason given."""


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(command: Sequence[str | Path], folder: Path | None = None, given: bytes = b"") -> str:
    if not shutil.which(command[0]):
        raise Skipped(f"{command[0]} is not installed")
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True)
    if done.returncode:
        errors = done.stderr.decode(errors="replace").strip()[-2000:]
        raise Skipped(f"{Path(command[0]).name} failed with status {done.returncode}: {errors}")
    return done.stdout.decode()


def ours(curve: Curve, target: str, with_bls: bool, lanes: bool, cc: str, work: Path) -> list[str]:
    """Generate our library, and build it with its own Makefile, as a user would."""
    options = BuildOptions(
        target=target, prefix="pfx", features=("bls" if with_bls else "pairing",)
    )
    folder = work / f"{curve.name}-{target}"
    for path, text in build_library(curve, options).files.items():
        file = folder / path
        if not file.exists() or file.read_text() != text:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
    built = f"build-{Path(cc).name}{'' if lanes else '-no-lanes'}"
    settings = [f"CC={cc}", f"BUILD={built}", *([] if lanes else ["CPPFLAGS=-DPFX_NO_LANES"])]
    run(["make", f"-j{os.cpu_count()}", *settings], folder)
    flags = ["-O2", f"-I{folder / 'include'}", *["-DWITH_BLS"] * with_bls]
    return [*flags, str(HERE / "ours.c"), str(folder / built / "libpfx.a")]


def _crate(name: str, archive: str, work: Path) -> tuple[Path, str]:
    """The crate's sources, and the C library that its build script makes."""
    folder = shutil.copytree(HERE / "crates", work / name, dirs_exist_ok=True)
    if not (folder / "target").exists():
        note(f"building the crate {name}")
    run(["cargo", "build", "--release", "--features", name, "--target-dir", "target"], folder)
    listed = run(["cargo", "metadata", "--format-version", "1", "--features", name], folder)
    package = next(p for p in json.loads(listed)["packages"] if p["name"] == name)
    built = max(folder.glob(f"target/release/build/{name}-*/**/{archive}"), key=os.path.getmtime)
    return Path(package["manifest_path"]).parent, str(built)


def blst(work: Path) -> list[str]:
    sources, archive = _crate("blst", "libblst.a", work)
    return [f"-I{sources / 'blst/bindings'}", str(HERE / "blst.c"), archive]


def mcl(work: Path) -> list[str]:
    sources, archive = _crate("mcl_rust", "libmcl.a", work)
    runtime = "-lc++" if sys.platform == "darwin" else "-lstdc++"
    return [f"-I{sources / 'mcl/include'}", str(HERE / "mcl.c"), archive, runtime]


def gnark(work: Path) -> list[str]:
    folder = work / "gnark"
    archive = folder / "gnark.a"
    if not archive.exists() or max(map(os.path.getmtime, HERE.glob("gnark/*"))) > (
        archive.stat().st_mtime
    ):
        note("building gnark-crypto")
        shutil.copytree(HERE / "gnark", folder, dirs_exist_ok=True)
        flags = ["-mod=mod", "-buildvcs=false", "-buildmode=c-archive"]
        run(["go", "build", *flags, "-o", archive], folder)
    return [str(archive), "-lpthread"]


def relic(folder: Path | None) -> list[str]:
    """`folder` is where the user ran RELIC's preset and make."""
    if folder is None:
        raise Skipped("no --relic folder was given for this curve")
    archive, cache = folder / "lib/librelic_s.a", folder / "CMakeCache.txt"
    if not archive.exists() or not cache.exists():
        raise Skipped(f"{folder} lacks lib/librelic_s.a or CMakeCache.txt")
    lines = cache.read_text().splitlines()
    settings = {line.partition(":")[0]: line.partition("=")[2] for line in lines}
    if not settings.get("ARITH", "").startswith("x64-asm"):
        raise Skipped(f"the RELIC in {folder} was not built with an x64 assembly preset")
    includes = [folder / "include", Path(settings["CMAKE_HOME_DIRECTORY"], "include")]
    arguments = [*(f"-I{path}" for path in includes), str(HERE / "relic.c"), str(archive)]
    return [*arguments, "-lgmp", "-no-pie"]
