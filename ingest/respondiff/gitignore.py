"""Keeps keys and respondents' answers out of git."""

import os
from pathlib import Path

from respondiff.paths import EXAMPLES_DIR
from respondiff.workspace import Workspace

HEADING = (
    b"# Keys, and what holds respondents' answers. Back the journal up elsewhere: it was paid for."
)
IN_WORKSPACE = [".env", "warehouse.duckdb*", ".respondiff/"]
IN_STUDY = [*IN_WORKSPACE, "journal/", "coding/"]


def ignore_private_files(workspace: Workspace) -> None:
    """To be called before anything private is written."""
    # The examples are part of the installation, whose own .gitignore covers them.
    if not workspace.root.is_relative_to(EXAMPLES_DIR.resolve()):
        for study in workspace.studies:
            ignore(study.folder, IN_STUDY)
        ignore(workspace.root, IN_WORKSPACE)
    workspace.scratch_dir.mkdir(exist_ok=True)
    (workspace.scratch_dir / ".gitignore").write_text("*\n")


def ignore(folder: Path, patterns: list[str]) -> None:
    """Adds to the folder's .gitignore. A line such as `!journal/` stays in force."""
    path = folder / ".gitignore"
    present = path.read_bytes() if path.exists() else b""
    decided = {line.removeprefix(b"!").rstrip() for line in present.splitlines()}
    absent = [line for line in map(str.encode, patterns) if line not in decided]
    if absent and os.access(folder, os.W_OK):
        lines = absent if HEADING in decided else [HEADING, *absent]
        with path.open("ab") as file:
            file.write((b"\n" if present else b"") + b"\n".join(lines) + b"\n")
