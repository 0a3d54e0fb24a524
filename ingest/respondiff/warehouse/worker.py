"""The child process of a build: loads the files into the current folder, then runs dbt there."""

import pickle
import sys

import duckdb

from respondiff.errors import UserError
from respondiff.warehouse.dbt_run import run_dbt
from respondiff.warehouse.loading import load_workspace


def main() -> None:
    workspace, stage = pickle.load(sys.stdin.buffer)
    try:
        config = {"autoinstall_known_extensions": False, "preserve_insertion_order": False}
        with duckdb.connect(workspace.warehouse.name, config={**config}) as con:
            load_workspace(con, workspace)
        run_dbt(stage)
    except (UserError, OSError, duckdb.IOException) as error:
        print(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
