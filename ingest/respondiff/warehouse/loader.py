"""The child process that loads a workspace's files into a new database in the current folder."""

import pickle
import sys
from pathlib import Path

from respondiff.warehouse.children import serve


def load() -> None:
    # Slow imports wait until the child is watching its parent.
    from respondiff.warehouse.database import connect
    from respondiff.warehouse.loading import load_workspace

    workspace = pickle.loads(Path(sys.argv[1]).read_bytes())
    with connect(Path(workspace.warehouse.name)) as con:
        load_workspace(con, workspace)


if __name__ == "__main__":
    serve(load)
