"""Puts a source's files in place, and makes sure that they are the ones meant."""

import hashlib
from pathlib import Path

from respondiff.config import limits
from respondiff.config.sources import Source
from respondiff.config.spelling import nearest
from respondiff.errors import UserError
from respondiff.survey.files import source_paths


def locate(source: Source, folder: Path) -> list[Path]:
    paths = source_paths(source, folder)
    if source.url and not paths[0].exists():
        fetch(source.url, source.sha256, paths[0])
    if len(paths) > limits.FILES_PER_SOURCE:
        raise UserError(f"More than {limits.FILES_PER_SOURCE:,} files match. Combine them.")
    if not all(path.is_file() for path in paths):
        match = nearest(paths[0].name, (path.name for path in paths[0].parent.glob("*.*")))
        mend = f"Did you mean `{match}`?" if match else "`file` is a path from the study's folder."
        raise UserError(f"There is no such file in {folder}. {mend}")
    if sum(path.stat().st_size for path in paths) > limits.FILE_BYTES:
        raise too_large()
    if source.sha256:
        verify(paths[0], source.sha256)
    return paths


def too_large() -> UserError:
    return UserError(
        f"It is larger than the limit of {limits.FILE_BYTES:,} bytes. "
        "Export only the columns and rows that the study needs."
    )


def fetch(url: str, sha256: str | None, path: Path) -> None:
    import pooch

    try:
        pooch.retrieve(url, f"sha256:{sha256}", fname=path.name, path=path.parent)
    except ValueError:
        raise UserError(
            f"What {url} serves does not match `sha256`, so it was not kept. "
            "Mend `url` or `sha256`."
        ) from None
    except OSError as error:
        raise UserError(
            f"It could not be fetched from {url} ({type(error).__name__}). "
            f"Check the address and your connection, or save the file as {path} yourself."
        ) from None


def verify(path: Path, sha256: str) -> None:
    with path.open("rb") as file:
        actual = hashlib.file_digest(file, "sha256").hexdigest()
    if actual != sha256.lower():
        raise UserError(
            f"Its checksum is {actual}, which is not the `sha256` in study.yml. "
            "If you changed the file on purpose, update or remove `sha256`."
        )
