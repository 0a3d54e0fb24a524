"""The child process that runs dbt on the database in the current folder, once that is loaded."""

import gc
import sys
from pathlib import Path

from respondiff.warehouse.children import serve, wait_for_parent

# Importing dbt makes a million objects that never die; collecting less often saves seconds.
gc.set_threshold(200_000)


def build() -> None:
    # Slow imports wait until the child is watching its parent.
    from respondiff.warehouse.database import connect
    from respondiff.warehouse.dbt_run import build_project, parse_project
    from respondiff.warehouse.ownership import mark_as_ours, relations
    from respondiff.warehouse.pipeline import Stage

    manifest = parse_project()
    wait_for_parent()
    build_project(manifest, Stage(sys.argv[1]))
    with connect(Path("warehouse.duckdb")) as con:
        mark_as_ours(con, relations(con))


if __name__ == "__main__":
    serve(build)
