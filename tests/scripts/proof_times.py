"""Time the proofs of all of a library's kernels.

Usage: python tests/scripts/proof_times.py CURVE TARGET...
"""

import sys
import time

from pairsmith.check.c.source import prove_c
from pairsmith.check.isa.assembly import prove_assembly
from pairsmith.compile import build_library, resolve
from pairsmith.curve.load import load_curve
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.registry import TARGETS


def measure(name: str, target: str) -> str:
    curve, options = load_curve(name), BuildOptions(target)
    setting, library = resolve(curve, options), build_library(curve, options)
    in_c = in_assembly = 0.0
    for stem, modulus in ("fp", setting.fp), ("fr", setting.fr):
        kernels = [kernel for kernel in library.kernels if kernel.modulus == modulus]
        start = time.process_time()
        assert not prove_c(library.files[f"src/{stem}_kernels.c"], kernels)
        in_c += time.process_time() - start
        if text := library.files.get(f"src/{stem}_kernels.S"):
            start = time.process_time()
            assert not prove_assembly(text, TARGETS[target].assembler.instruction_set, kernels)
            in_assembly += time.process_time() - start
    count = len(library.kernels)
    return f"{name} {target}: {count} kernels, C {in_c:.2f} s, assembly {in_assembly:.2f} s"


if __name__ == "__main__":
    for each in sys.argv[2:]:
        print(measure(sys.argv[1], each), flush=True)
