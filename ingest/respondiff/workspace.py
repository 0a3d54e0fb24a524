"""A folder of studies, and the places inside it that respondiff writes to."""

import re
from dataclasses import dataclass
from pathlib import Path

from respondiff.config.reader import read_config
from respondiff.config.study import StudyConfig
from respondiff.errors import UserError

STUDY_FILE = "study.yml"


@dataclass(frozen=True)
class Study:
    folder: Path
    config: StudyConfig

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def journal_dir(self) -> Path:
        return self.folder / "journal"


@dataclass(frozen=True)
class Workspace:
    root: Path
    studies: tuple[Study, ...]

    @property
    def warehouse(self) -> Path:
        return self.root / "warehouse.duckdb"

    @property
    def report_dir(self) -> Path:
        return self.root / "report"

    @property
    def scratch_dir(self) -> Path:
        """Caches and work in progress. Deleting it loses nothing."""
        return self.root / ".respondiff"


def open_workspace(directory: Path) -> Workspace:
    """Read a study folder, or a folder of study folders, and name every fault at once."""
    studies, problems = [], []
    for folder in study_folders(directory):
        try:
            studies.append(Study(folder, read_config(folder / STUDY_FILE)))
        except UserError as error:
            problems.append(str(error))
    if problems:
        raise UserError("\n\n".join(problems))
    return Workspace(directory.resolve(), tuple(studies))


def study_folders(directory: Path) -> list[Path]:
    root = directory.resolve()
    if not root.is_dir():
        raise UserError(f"{directory} is not a folder. Name the folder that holds {STUDY_FILE}.")
    if (root / STUDY_FILE).is_file():
        folders = [root]
    else:
        folders = sorted(path.parent for path in root.glob(f"[!.]*/{STUDY_FILE}"))
    if not folders:
        raise UserError(
            f"{directory} holds no {STUDY_FILE}, nor do its subfolders. "
            "Draft one with `respondiff init DIR --from FILE`."
        )
    for folder in folders:
        # A surrogate stands for a byte that is not UTF-8.
        if re.search(r"[\\\ud800-\udfff]", folder.as_posix()):
            raise UserError(
                f"DuckDB cannot use {str(folder)!a}, as it holds a backslash or a letter that is "
                "not in UTF-8. Rename the folder."
            )
    return folders
