"""Brings a workspace's warehouse up to date.

Every build starts from the files, in a private folder, and is published by a rename. A failed
build therefore changes nothing, and a notebook that has the warehouse open is never in the way.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from enum import StrEnum
from pathlib import Path

from filelock import FileLock

from respondiff.errors import UserError
from respondiff.warehouse.fingerprint import digest, stamps, workspace_fingerprint
from respondiff.workspace import Workspace


class Stage(StrEnum):
    REPLIES = "replies"
    FINDINGS = "findings"


def plan(workspace: Workspace) -> Path:
    """A database with today's requests and replies, to be opened read-only."""
    return _refresh(workspace, Stage.REPLIES, publish=False)


def publish_replies(workspace: Workspace) -> None:
    _refresh(workspace, Stage.REPLIES, publish=True)


def build(workspace: Workspace) -> Path:
    """Publishes everything, and returns a copy that no notebook has open."""
    return _refresh(workspace, Stage.FINDINGS, publish=True)


def replace_database(source: Path, target: Path) -> None:
    copy = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        shutil.copyfile(source, copy)
        # A write-ahead log belongs to the file that is being replaced.
        target.with_name(f"{target.name}.wal").unlink(missing_ok=True)
        copy.replace(target)
    finally:
        copy.unlink(missing_ok=True)


def _refresh(workspace: Workspace, stage: Stage, publish: bool) -> Path:
    current = workspace.scratch_dir / "current"
    database = current / workspace.warehouse.name
    with FileLock(workspace.scratch_dir / "build.lock"):
        (workspace.scratch_dir / ".gitignore").write_text("*\n")
        fingerprint = workspace_fingerprint(workspace)
        built = {name: current / f"{fingerprint}.{name}" for name in Stage}
        if not (database.exists() and (built[stage].exists() or built[Stage.FINDINGS].exists())):
            draft = _run_worker(workspace, stage)
            shutil.rmtree(current, ignore_errors=True)
            draft.rename(current)
            built[stage].touch()
        if publish and not _receipt(workspace, current).exists():
            replace_database(database, workspace.warehouse)
            _receipt(workspace, current).touch()
    return database


def _receipt(workspace: Workspace, current: Path) -> Path:
    """Exists while the published file is the one that was copied from `current`."""
    return current / f"{digest(stamps([workspace.warehouse]))}.published"


def _run_worker(workspace: Workspace, stage: Stage) -> Path:
    """A process of its own, since dbt keeps the file locked and the memory taken until it exits."""
    for abandoned in workspace.scratch_dir.glob("draft-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A new name each time: the worker of a killed command may still be writing to the last one.
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=workspace.scratch_dir))
    # Settings meant for the user's own dbt projects must not steer this one.
    environment = {name: text for name, text in os.environ.items() if not name.startswith("DBT_")}
    worker = subprocess.run(
        [sys.executable, "-P", "-m", "respondiff.warehouse.worker", stage],
        input=pickle.dumps(workspace),
        stdout=subprocess.PIPE,
        cwd=draft,
        env=environment | {"RESPONDIFF_DIR": "../..", "PYTHONIOENCODING": "utf-8"},
        check=False,
    )
    if worker.returncode:
        message = worker.stdout.decode(errors="replace").strip()
        raise UserError(message or f"The build stopped with exit code {worker.returncode}.")
    return draft
