"""Where DuckDB can write a new database."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from respondiff_stats.store import remove


def can_duckdb_write(path: Path) -> bool:
    """It takes a ? to start a URL's query, and would put its log in a folder that is absent."""
    return "?" not in str(path.resolve())


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A private folder in `parent`, or else among the system's temporary files."""
    for abandoned in parent.glob("draft-*"):
        remove(abandoned)
    # A new name each time: the children of a killed command take a moment to notice.
    place = parent if can_duckdb_write(parent) else None
    with tempfile.TemporaryDirectory(prefix="draft-", dir=place) as folder:
        yield Path(folder)
