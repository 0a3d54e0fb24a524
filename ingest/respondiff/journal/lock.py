"""Keeps two processes from buying the same replies."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from respondiff.errors import UserError
from respondiff.workspace import Study


@contextmanager
def lock_journals(studies: Sequence[Study]) -> Iterator[None]:
    """The operating system lifts these locks when the process ends, however it ends."""
    with ExitStack() as locks:
        for study in studies:
            try:
                locks.enter_context(FileLock(study.journal_dir / ".lock", blocking=False))
            except Timeout:
                raise UserError(
                    f"Another `respondiff ask` is running on {study.folder}. "
                    "Let it finish, or stop it with Ctrl-C."
                ) from None
        yield
