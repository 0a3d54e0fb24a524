"""Puts the compiled pages and a workspace's aggregates together in DIR/report."""

import shutil
from pathlib import Path

from filelock import FileLock

from respondiff.errors import UserError
from respondiff.report.evidence import compiled_pages
from respondiff.report.tables import export_tables
from respondiff.warehouse import pipeline
from respondiff.workspace import Workspace
from respondiff_stats.digests import checksum

# Marks a folder as a report, and lists what in it is ours to replace.
INVENTORY = ".respondiff-report"


def render(workspace: Workspace) -> Path:
    _refuse_foreign_folder(workspace.report_dir)
    warehouse = pipeline.build(workspace)
    pages = compiled_pages()
    with FileLock(workspace.scratch_dir / "report.lock"):
        publish(pages, warehouse, workspace.report_dir)
    return workspace.report_dir


def publish(pages: Path, warehouse: Path, report_dir: Path) -> None:
    """Replace the report whole, or leave it untouched if it would not change."""
    _refuse_foreign_folder(report_dir)
    current = report_dir.resolve()
    new, old = (current.with_name(f".{current.name}.respondiff-{age}") for age in ("new", "old"))
    if old.exists() and not current.exists():  # An earlier run stopped between the two renames.
        old.rename(current)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    current.mkdir(exist_ok=True)
    try:
        _copy_contents(pages, new)
        export_tables(warehouse, new / "data")
        ours = sorted([INVENTORY, *(path.name for path in new.iterdir())])
        (new / INVENTORY).write_text("\n".join(ours))
        _keep_additions(current, new, ours)
        if checksum(new) != checksum(current):
            current.rename(old)
            new.rename(current)
            shutil.rmtree(old)
    finally:
        shutil.rmtree(new, ignore_errors=True)


def _copy_contents(source: Path, target: Path) -> None:
    """Without their permissions, since the cache may be read-only."""
    target.mkdir()
    for path in source.iterdir():
        copy = _copy_contents if path.is_dir() else shutil.copyfile
        copy(path, target / path.name)


def _refuse_foreign_folder(report_dir: Path) -> None:
    is_vacant = not report_dir.exists() or (report_dir.is_dir() and not any(report_dir.iterdir()))
    if not is_vacant and not (report_dir / INVENTORY).is_file():
        raise UserError(
            f"{report_dir} is where the report goes, but respondiff did not make what is there. "
            "Move or rename it, then run this again."
        )


def _keep_additions(current: Path, new: Path, ours: list[str]) -> None:
    """Carry over what a user put beside the site, such as .git or CNAME."""
    inventory = current / INVENTORY
    replaced = {*ours, *(inventory.read_text().splitlines() if inventory.exists() else [])}
    shutil.copytree(
        current,
        new,
        symlinks=True,
        ignore=lambda folder, _: replaced if Path(folder) == current else (),
        dirs_exist_ok=True,
    )
