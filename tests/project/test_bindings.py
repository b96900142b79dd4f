"""The packages for Python and Rust, installed outside the checkout: `make test-install`."""

import os
import re
import shutil
import sys

import pytest

from pairsmith.curve import reference
from pairsmith.emit.api.table import public_api
from pairsmith.manifest import Manifest
from support import ROOT, curve, library
from support.commands import report
from support.libraries import SMALL
from support.manual import Page
from support.programs import execute

pytestmark = pytest.mark.slow

BOTH = ("python", "rust")
# In no catalogue, with enough roots of unity for Groth16.
NEW = "bls12:0x100000000000a368"
BUILDS = {
    "everything": (NEW, {"target": "x86-64"}),
    "a signer": (SMALL, {"target": "portable32", "features": ["g1", "hash"], "optimize": "size"}),
    "no points": (
        "bn254 like arkworks",
        {"prefix": "toy", "features": ["gt"], "single_file": True},
    ),
}
each_build = pytest.mark.parametrize(
    "build", ["everything", "a signer", pytest.param("no points", marks=pytest.mark.exhaustive)]
)
SAME_BYTES = {
    "main.c": r"""
        #include <stdio.h>
        #include "toy.h"
        int main(void) {
            toy_g1 p; toy_g2 q; toy_gt e; toy_scalar k; uint8_t bytes[TOY_GT_BYTES];
            toy_scalar_from_u64(&k, 5);
            toy_g1_mul_generator(&p, &k);
            toy_g2_generator(&q);
            toy_pairing(&e, &p, &q);
            toy_gt_encode(bytes, &e);
            for (size_t i = 0; i < sizeof bytes; i++) printf("%02x", bytes[i]);
            printf(" %s\n", toy_kernels());
        }
    """,
    "main.py": """if True:
        import toy as m
        print(bytes(m.pairing(m.G1.generator() * 5, m.G2.generator())).hex(), m.kernels())
    """,
    "src/main.rs": """
        #![forbid(unsafe_code)]
        use toy::*;
        fn main() {
            let e: Gt = pairing(&(G1::generator() * Scalar::from(5u64)), &G2::generator());
            e.to_bytes().iter().for_each(|byte| print!("{byte:02x}"));
            println!(" {}", kernels());
        }
    """,
}


def copy_of(build, home):
    name, options = BUILDS[build]
    # With new dates, or Cargo would take the last test's objects for this one's.
    folder = library(name, bindings=BOTH, **options)
    return shutil.copytree(folder, home / "with space", copy_function=shutil.copyfile)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    home = tmp_path_factory.mktemp("venv")
    execute(sys.executable, "-m", "venv", home)
    execute(home / "bin/pip", "install", "pytest")
    return home / "bin/python"


@pytest.fixture(scope="module")
def cargo(tmp_path_factory):
    """Dependencies are built once, and a warning in the crate is an error."""
    variables = {"CARGO_TARGET_DIR": str(tmp_path_factory.mktemp("target"))}
    environment = os.environ | variables | {"RUSTFLAGS": "-D warnings"}
    return lambda *arguments, cwd: execute("cargo", *arguments, cwd=cwd, env=environment)


def install(python, folder):
    execute(python, "-m", "pip", "install", "--force-reinstall", folder)


@each_build
def test_python_passes_its_own_tests(build, python, tmp_path):
    folder = copy_of(build, tmp_path)
    install(python, folder)
    assert " passed" in execute(python, "-m", "pytest", cwd=folder)
    (example,) = (b for b in Page(folder / "python/README.md").blocks if b.language == "python")
    execute(python, "-c", example.text, cwd=tmp_path)
    execute(sys.executable, "-m", "mypy", "--strict", folder / "python/src/toy", cwd=tmp_path)
    execute(sys.executable, "-m", "ruff", "check", "--select=F,B", "--no-cache", folder)
    assert report("verify", folder)["passed"]


@each_build
def test_rust_passes_its_own_tests(build, cargo, tmp_path):
    folder = copy_of(build, tmp_path)
    output = cargo("test", "--features", "traits", cwd=folder)
    assert ("test bellman_proves_and_verifies ... ok" in output) == (build == "everything")
    assert "Cargo.lock" in report("verify", folder)["not_examined"]


def test_the_crate_needs_neither_std_nor_an_allocator(cargo, tmp_path):
    """With std, the handler would be there twice. With alloc, an allocator would be missing."""
    user = tmp_path / "user"
    execute("cargo", "init", "--lib", "--vcs", "none", user)
    cargo("add", "--path", copy_of("a signer", tmp_path), cwd=user)
    (user / "src/lib.rs").write_text("""
        #![no_std]
        pub use toy::self_test;
        #[panic_handler]
        fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }
    """)
    cargo("rustc", "--crate-type=staticlib", "--", "-Cpanic=abort", cwd=user)


def test_three_languages_give_the_same_bytes(python, cargo, tmp_path):
    folder = copy_of("everything", tmp_path)
    execute("cargo", "init", "--vcs", "none", "--name", "user", tmp_path / "user")
    for name, text in SAME_BYTES.items():
        (tmp_path / "user" / name).write_text(text)
    here = {"cwd": tmp_path / "user"}
    execute("cc", "-O0", f"-I{folder}/include", "main.c", *folder.glob("src/*.[cS]"), **here)
    install(python, folder)
    cargo("add", "--path", folder, **here)
    outputs = execute("./a.out", **here), execute(python, "main.py", **here), cargo("run", **here)
    new = curve(NEW)
    expected = new.wire.gt.element(reference.pairing(new, 5 * new.g1, new.g2)).hex()
    assert len(set(outputs)) == 1 and outputs[0].split()[0] == expected

    # While one thread is inside a long call, another runs.
    script = """if True:
        import sys, threading, toy as m
        pairs = [(m.G1.generator(), m.G2.generator())] * 2000
        sys.setswitchinterval(1000)
        worker = threading.Thread(target=m.pairing_check, args=[pairs])
        worker.start()
        print(worker.is_alive())
    """
    assert execute(python, "-c", script, cwd=tmp_path) == "True\n"


@pytest.mark.exhaustive
def test_the_five_lines_of_the_readme(python, tmp_path):
    blocks = Page(ROOT / "README.md").blocks
    (at,) = (i for i, block in enumerate(blocks) if block.note == "installed")
    path = os.pathsep.join(
        [str(python.parent), os.path.dirname(sys.executable), os.environ["PATH"]]
    )
    execute("sh", "-ec", blocks[at - 1].text, cwd=tmp_path, env=os.environ | {"PATH": path})
    execute(python, "-c", blocks[at].text, cwd=tmp_path)


def test_python_reaches_the_whole_api():
    """In Rust, a function that nothing calls is a warning."""
    folder = library(NEW, bindings=BOTH, target="x86-64")
    text = "".join(path.read_text() for path in folder.glob("python/src/toy/*.py"))
    used = set(
        re.findall(r"\b_?c\.(\w+)", text) + re.findall(r'(?:_tagged|_passes)\("(\w+)"', text)
    )
    owner = r"(?:bls_min(?:pk|sig)|g[12]_table|g[12]|gt|scalar|fp|miller)_"
    names = [
        f.name for f in public_api(Manifest.read(folder), "toy").functions if not f.replaced_by
    ]
    short = {name: re.sub(f"^{owner}|_with_tag$", "", name) for name in names}
    missing = {short[name] for name in names if not {name, short[name]} & used}
    # These are of no use in Python, or are special cases of others.
    in_firmware = {"prepare_key", *(f"verify{step}_prepared" for step in ("", "_init", "_final"))}
    special = {"is_valid", "select", "wipe_stack", "from_u64", "loop", "loop_prepared"}
    assert missing == in_firmware | special
