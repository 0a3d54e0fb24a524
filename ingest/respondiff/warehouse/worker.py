"""The child process of a build: loads the files into the current folder, then runs dbt there."""

import gc
import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor

import duckdb

from respondiff.errors import UserError
from respondiff.workspace import Workspace

# Importing dbt makes a million objects that never die; collecting less often saves seconds.
gc.set_threshold(200_000)


def main() -> None:
    workspace, stage = pickle.load(sys.stdin.buffer)
    try:
        # Loading and starting dbt each take seconds, so they run side by side.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as loader:
            loaded = loader.submit(load, workspace)
            from respondiff.warehouse.dbt_run import build_project, parse_project

            manifest = parse_project()
            loaded.result()
        build_project(manifest, stage)
    except (UserError, OSError, duckdb.IOException) as error:
        print(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


def load(workspace: Workspace) -> None:
    from respondiff.warehouse.loading import load_workspace

    config = {"autoinstall_known_extensions": False, "preserve_insertion_order": False}
    with duckdb.connect(workspace.warehouse.name, config={**config}) as con:
        # Standard output carries only the error message.
        con.execute("set enable_progress_bar = false")
        load_workspace(con, workspace)


if __name__ == "__main__":
    main()
