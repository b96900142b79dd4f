"""Time the proofs of all of a library's kernels.

Usage: python tests/scripts/proof_times.py CURVE TARGET...
"""

import sys
import time

from pairsmith import load_curve
from pairsmith.compile import build_library
from pairsmith.spec.options import BuildOptions


def measure(name: str, target: str) -> str:
    library = build_library(load_curve(name), BuildOptions(target))
    times = []
    for file in library.kernel_files:
        start = time.process_time()
        file.prove()
        times.append(f"{file.path} {time.process_time() - start:.2f} s")
    return f"{name} {target}: {len(library.kernels)} kernels, {', '.join(times)}"


if __name__ == "__main__":
    for each in sys.argv[2:]:
        print(measure(sys.argv[1], each), flush=True)
