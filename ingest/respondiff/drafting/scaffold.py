"""Writes a new study's folder. Nothing that exists is ever replaced."""

import shutil
from pathlib import Path

from respondiff.config.schema import SCHEMA_FILE, schema_text
from respondiff.config.spelling import suggest
from respondiff.errors import UserError
from respondiff.gitignore import IN_STUDY, ignore
from respondiff.paths import EXAMPLES_DIR
from respondiff.workspace import STUDY_FILE

IGNORED = [*IN_STUDY, "report/"]
BUILT = {".env", ".respondiff", "coding", "export", "prompts", "report", "warehouse.duckdb"}


def holds_a_study(folder: Path) -> bool:
    return (folder / STUDY_FILE).exists() or any(folder.glob(f"*/{STUDY_FILE}"))


def example_names() -> list[str]:
    return sorted(folder.name for folder in EXAMPLES_DIR.iterdir() if holds_a_study(folder))


def require_no_study(folder: Path) -> None:
    """A study.yml above other studies would hide them."""
    if folder.is_file():
        raise UserError(
            f"{folder} is a file. Name a folder for the study, and the file with --from."
        )
    if holds_a_study(folder):
        raise UserError(
            f"{folder} already holds a study, and was left as it is. Name a new folder."
        )


def write_draft(folder: Path, text: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / STUDY_FILE).open("x", encoding="utf-8") as file:
        file.write(text)
    if not (folder / SCHEMA_FILE).exists():
        (folder / SCHEMA_FILE).write_text(schema_text(), encoding="utf-8")
    ignore(folder, IGNORED)


def copy_example(name: str, folder: Path) -> None:
    if name not in example_names():
        raise UserError(f"There is no example `{name}`. {suggest(name, example_names())}")
    require_no_study(folder)
    example = EXAMPLES_DIR / name
    paths = [path.relative_to(example) for path in example.rglob("*") if path.is_file()]
    paths = [path for path in paths if not BUILT.intersection(path.parts)]
    if taken := [path for path in paths if (folder / path).exists()]:
        raise UserError(f"{folder / taken[0]} exists, and was left as it is. Name a new folder.")
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(example / path, folder / path)
    ignore(folder, IGNORED)
