"""Targets whose libraries hold the assembly of several others, for the same kernels."""

from dataclasses import replace

from pairsmith.targets import aarch64, x86

X86_64_AND_AARCH64 = replace(
    x86.TARGET,
    name="x86-64,aarch64",
    assemblers=x86.TARGET.assemblers + aarch64.TARGET.assemblers,
    runs_on_host=lambda: x86.TARGET.runs_on_host() or aarch64.TARGET.runs_on_host(),
)
