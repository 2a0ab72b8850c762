"""Fails if any modules of the package import each other in a ring, even only for their types."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp


def main() -> None:
    graph = grimp.build_graph("sheetpress", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        sys.exit(f"Each of these imports the next: {', '.join(reversed(error.args[1]))}")


if __name__ == "__main__":
    main()
