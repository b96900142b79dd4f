"""Time the proofs of all of a library's kernels: python tests/proof_times.py CURVE TARGET..."""

import sys
import time

from pairsmith.check.assembly import prove_assembly
from pairsmith.check.kernels import prove_step
from pairsmith.curve.load import load_curve
from pairsmith.emit.library import build_library, resolve
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.routines import step_calls
from pairsmith.targets.source import choose_source
from pairsmith.targets.target import TARGETS


def measure(name: str, target: str) -> str:
    curve, options = load_curve(name), BuildOptions(target)
    setting, library = resolve(curve, options), build_library(curve, options)
    in_c = in_assembly = 0.0
    for stem, modulus, key in ("fp", setting.fp, "field"), ("fr", setting.fr, "scalar_field"):
        kernels = [kernel for kernel in library.kernels if kernel.modulus == modulus]
        source = choose_source(modulus, library.manifest[key], "builtin", None, print)
        calls = step_calls(kernels, stem, source, setting.optimize).values()
        routines = {call.routine.name: call.routine for each in calls for call in each}
        start = time.process_time()
        for routine in routines.values():
            prove_step(modulus, routine.step, routine.program)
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
