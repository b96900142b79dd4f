"""As main.c."""

import sys
import time

import curve

BATCH = 50

p, q = curve.G1.generator(), curve.G2.generator()
for _ in sys.stdin:
    start = time.perf_counter()
    for _ in range(BATCH):
        curve.pairing(p, q)
    print(curve.kernels(), time.perf_counter() - start, flush=True)
