"""Fail if modules of a package import each other in a circle. `make lint` runs this.

import-linter's contract compares siblings, so it misses a circle that passes through the
`__init__.py` above them. Imports inside functions and under TYPE_CHECKING count.

Usage: python tests/scripts/import_circles.py PACKAGE
"""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp


def main(package):
    graph = grimp.build_graph(package, cache_dir=None)
    importers = {name: graph.find_modules_that_directly_import(name) for name in graph.modules}
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as error:
        sys.exit(f"import circle: {' -> '.join(error.args[1])}")


if __name__ == "__main__":
    main(sys.argv[1])
