"""Digests of every file of many kinds of library, to show that a change moves no output.

Run `python tests/fingerprint.py > FILE` before and after the change, and compare the two files.
`out/` is too narrow for that: all its curves have sextic twists, and it has no single file.
"""

import hashlib
import sys
import tempfile
import warnings
from pathlib import Path

import pairsmith

UNSEEN = Path(__file__).parent / "data" / "unseen-families.yaml"

# Each twist, target, goal and producer of kernels is here, with and without a single file.
BUILDS = {
    "sextic-fiat": ("bn254", {}),
    "sextic-x86": ("bls12-381", {"target": "x86-64"}),
    "sextic-m4-size": ("plain-ate", {"target": "cortex-m4", "optimize": "size"}),
    "sextic-32": ("sextic-step", {"target": "portable32", "single_file": True}),
    "quartic-m4": ("kss8", {"target": "cortex-m4", "single_file": True}),
    "cubic-x86-size": ("bls9", {"target": "x86-64", "optimize": "size", "prefix": "gt"}),
    "quadratic-32": ("mnt6-160", {"target": "portable32", "field": "builtin"}),
    "no-twist": ("fst5-2", {"field": "builtin"}),
    "sextic-both": ("bn254", {"target": "x86-64,aarch64", "resist_faults": True}),
    "quartic-m0": ("kss8", {"target": "cortex-m0"}),
    "cubic-rv32-size": ("bls9", {"target": "riscv32", "optimize": "size"}),
    "g1-x86": ("bw6-761", {"target": "x86-64", "features": ["g1"], "single_file": True}),
}


def main(names):
    warnings.simplefilter("ignore")
    for name in names or BUILDS:
        curve, options = BUILDS[name]
        with tempfile.TemporaryDirectory() as out:
            folder = pairsmith.generate(pairsmith.load_curve(curve, UNSEEN), out, **options)
            for path in sorted(path for path in folder.rglob("*") if path.is_file()):
                digest = hashlib.sha256(path.read_bytes()).hexdigest()
                print(digest[:16], name, path.relative_to(folder).as_posix())


if __name__ == "__main__":
    main(sys.argv[1:])
