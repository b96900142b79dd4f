"""What the processor under pairsmith itself can run."""

import platform
import subprocess
from pathlib import Path


def host_has_adx() -> bool:
    if platform.system() == "Darwin":
        report = subprocess.getoutput("sysctl -a")
    elif Path("/proc/cpuinfo").exists():
        report = Path("/proc/cpuinfo").read_text()
    else:
        return False
    return {"adx", "bmi2"} <= set(report.lower().split())
