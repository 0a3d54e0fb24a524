"""Brings a workspace's warehouse up to date.

Every build starts from the files, in a private folder, and is published by a rename. A failed
build therefore changes nothing, and a notebook that is reading the warehouse is never in the way.
"""

import pickle
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from filelock import FileLock

from respondiff.gitignore import ignore_private_files
from respondiff.warehouse import children
from respondiff.warehouse.drafts import draft_folder
from respondiff.warehouse.fingerprint import workspace_fingerprint
from respondiff.workspace import Workspace
from respondiff_stats.digests import digest, stamps
from respondiff_stats.store import remove


class Stage(StrEnum):
    REPLIES = "replies"
    FINDINGS = "findings"


def plan(workspace: Workspace) -> Path:
    """A database with today's requests and replies, to be opened read-only."""
    with _refreshed(workspace, Stage.REPLIES) as database:
        return database


def findings(workspace: Workspace) -> Path:
    """The same with all the findings, and without touching the published warehouse."""
    with _refreshed(workspace, Stage.FINDINGS) as database:
        return database


def publish_replies(workspace: Workspace) -> None:
    with _refreshed(workspace, Stage.REPLIES) as database:
        _publish(database, workspace.warehouse)


def build(workspace: Workspace) -> Path:
    """Publishes everything, and returns a copy that no notebook has open."""
    with _refreshed(workspace, Stage.FINDINGS) as database:
        _publish(database, workspace.warehouse)
    return database


@contextmanager
def _refreshed(workspace: Workspace, stage: Stage) -> Iterator[Path]:
    current = workspace.scratch_dir / "current"
    database = current / workspace.warehouse.name
    ignore_private_files(workspace)
    with FileLock(workspace.scratch_dir / "build.lock"):
        fingerprint = workspace_fingerprint(workspace)

        def receipt(built: Stage) -> Path:
            return current / f"{fingerprint}.{_state(database)}.{built}"

        if not (receipt(stage).exists() or receipt(Stage.FINDINGS).exists()):
            with draft_folder(workspace.scratch_dir) as draft:
                _build_draft(workspace, stage, draft)
                remove(current)
                current.mkdir()
                shutil.move(draft / database.name, database)
            receipt(stage).touch()
        yield database


def _publish(database: Path, warehouse: Path) -> None:
    warehouse = warehouse.resolve()

    def receipt() -> Path:
        return database.with_name(f"{_state(warehouse)}.published")

    if not receipt().exists():
        with children.start("publisher", database, warehouse, folder=database.parent) as publisher:
            publisher.wait()
        receipt().touch()


def _state(database: Path) -> str:
    """Changes when the file or its write-ahead log is written, damaged or deleted."""
    return digest(stamps([database, Path(f"{database}.wal")]))


def _build_draft(workspace: Workspace, stage: Stage, draft: Path) -> None:
    """In other processes, since dbt keeps the file locked and the memory taken until it exits."""
    job = draft / "workspace.pickle"
    job.write_bytes(pickle.dumps(workspace))
    # Loading and starting dbt each take seconds, so they run side by side.
    with (
        children.start("loader", job, folder=draft) as loader,
        children.start("worker", stage, folder=draft, RESPONDIFF_DIR=str(workspace.root)) as worker,
    ):
        loader.wait(worker)
        worker.let_go_on()
        worker.wait()
