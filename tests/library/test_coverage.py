"""The operations of `test --constant-time` reach every line of every constant-time function."""

import json
import re

import pytest

from support import c_reader, library
from support.programs import execute, need

# Only the calls count: what a set-up runs is not watched.
DRIVER = """
#include "runner.h"
void __gcov_reset(void);
void __gcov_dump(void);

int main(int argc, char **argv)
{
    for (const suite *s = suites; s->name != NULL; s++) {
        for (const operation *op = s->operations; op->name != NULL; op++) {
            while (op->timing != VARIABLE_TIME) {
                restart_random(1);
                op->setup();
                __gcov_reset();
                op->run();
                __gcov_dump();
                if (!next_path()) {
                    break;
                }
            }
        }
    }
    __gcov_reset();
    return 0;
}
"""
PUBLIC_INPUT = re.compile(
    r"verify|_(vartime|prepare_key|scratch_count|root_of_unity|self_test|kernels)$"
)


def constant_time_functions(folder, prefix):
    """Those of the API, and all that they call."""
    paths = [*folder.glob("src/*.[ch]"), *folder.glob("include/*.h")]
    functions = c_reader.functions({path.name: path.read_text() for path in paths})
    declared = re.findall(rf"\b({prefix}_\w+)\(", (folder / f"include/{prefix}.h").read_text())
    secret = {name for name in declared if not PUBLIC_INPUT.search(name)}
    # A macro in wipe.c defines each function that clears the stack, around the one that works.
    workers = {f"{name.removeprefix(f'{prefix}_')}_unwiped" for name in secret}
    waiting = (secret | workers) & functions.keys()
    assert len(waiting) > 20
    reached = set()
    while waiting:
        reached |= waiting
        waiting = {callee for name in waiting for callee in functions[name].mentions}
        waiting &= functions.keys() - reached
    return reached | secret


# Some lines are dead on a curve with short scalars, or with no point outside G1.
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bls12-381", {"target": "cortex-m4", "optimize": "size"}),
        pytest.param("bls12-381", {"field": "builtin"}, marks=pytest.mark.exhaustive),
        pytest.param("bls24-509", {"optimize": "size"}, marks=pytest.mark.exhaustive),
    ],
)
def test_every_line_is_reached(name, options, tmp_path):
    need("gcc", "gcov")
    folder = library(name, **options)
    prefix = name.replace("-", "_")
    (tmp_path / "driver.c").write_text(DRIVER)
    flags = [
        "-DPAIRSMITH_OPERATIONS_ONLY",
        *(f"-I{folder / d}" for d in ("include", "src", "test")),
    ]
    execute("gcc", "--coverage", *flags, "-c", *folder.glob("src/*.c"), cwd=tmp_path)
    harness = [folder / f"test/{name}.c" for name in ("suites", "support", "secrets", "host")]
    sources = ["driver.c", *harness, *folder.glob("test/ops_*.c"), *tmp_path.glob("*.o")]
    execute("gcc", *flags, *sources, "-lgcov", cwd=tmp_path)
    execute(tmp_path / "a.out")

    wanted = constant_time_functions(folder, prefix)
    counts = {}
    reports = execute("gcov", "--json-format", "--stdout", *tmp_path.glob("*.gcno"))
    for report in reports.splitlines():
        for file in json.loads(report)["files"]:
            for line in file["lines"]:
                if line["function_name"].removeprefix(f"{prefix}_priv_") in wanted:
                    place = (file["file"], line["line_number"])
                    counts[place] = counts.get(place, 0) + line["count"]
    assert len(counts) > 1000
    missed = [
        f"{file}:{number}: {(folder / file).read_text().splitlines()[number - 1].strip()}"
        for (file, number), count in sorted(counts.items())
        if not count
    ]
    assert not missed, "\n".join(missed)
