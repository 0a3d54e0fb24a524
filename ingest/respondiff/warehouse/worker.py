"""The child process of a build: loads the files into the current folder, then runs dbt there."""

import gc
import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

from respondiff.errors import UserError

# Importing dbt makes a million objects that never die; collecting less often saves seconds.
gc.set_threshold(200_000)


def main() -> int:
    # Slow imports wait until here, where Ctrl-C is caught.
    import duckdb

    try:
        # Loading and starting dbt each take seconds, so they run side by side.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as loader:
            loaded = loader.submit(load, sys.stdin.buffer.read())
            from respondiff.warehouse.dbt_run import build_project, parse_project
            from respondiff.warehouse.pipeline import Stage

            manifest = parse_project()
            loaded.result()
        build_project(manifest, Stage(sys.argv[1]))
    except (UserError, OSError, duckdb.IOException) as error:
        print(error)
        return 1
    return 0


def load(pickled_workspace: bytes) -> None:
    import duckdb

    from respondiff.warehouse.loading import load_workspace

    workspace = pickle.loads(pickled_workspace)
    config = {"autoinstall_known_extensions": False, "preserve_insertion_order": False}
    with duckdb.connect(workspace.warehouse.name, config={**config}) as con:
        # Standard output carries only the error message.
        con.execute("set enable_progress_bar = false")
        load_workspace(con, workspace)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main())
    sys.exit(130)
