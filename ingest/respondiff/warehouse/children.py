"""The child processes of a build. None outlives the command, however either of them ends."""

import gc
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from respondiff.errors import UserError


@dataclass(frozen=True)
class Child:
    name: str
    process: subprocess.Popen[bytes]
    output: IO[bytes]
    """Carries only the error message."""

    def wait(self, *others: Child) -> None:
        """Raises UserError as soon as this child fails, or one of the others."""
        while self.process.poll() is None:
            for other in others:
                other.raise_failure()
            time.sleep(0.01)
        self.raise_failure()

    def let_go_on(self) -> None:
        """Answers the child's `wait_for_parent`."""
        assert self.process.stdin
        with suppress(OSError):  # It has ended, and `wait` will say how.
            self.process.stdin.write(b"\n")

    def raise_failure(self) -> None:
        if not (code := self.process.poll()):
            return
        if code < 0:
            raise UserError(
                f"The build stopped: its {self.name} was killed by signal {-code}, and the "
                "warehouse is as it was. That most often means that the machine ran out of "
                "memory. Free some, or lower RESPONDIFF_MEMORY from its default of 4GB."
            )
        self.output.seek(0)
        message = self.output.read().decode(errors="replace").strip()
        raise UserError(message or f"The build stopped: its {self.name} exited with code {code}.")


@contextmanager
def start(name: str, *arguments: str | Path, folder: Path, **variables: str) -> Iterator[Child]:
    """Runs that module of this package in `folder`, with these environment variables."""
    # Settings meant for the user's own dbt projects must not steer this one.
    environment = {key: text for key, text in os.environ.items() if not key.startswith("DBT_")}
    environment["PYTHONIOENCODING"] = "utf-8"
    # Ending dbt early leaves its locks to be cleaned up, which is nothing to warn of.
    environment["PYTHONWARNINGS"] = "ignore:resource_tracker"
    with (
        tempfile.TemporaryFile() as output,
        subprocess.Popen(
            [sys.executable, "-P", "-m", f"respondiff.warehouse.{name}", *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=output,
            cwd=folder,
            env=environment | variables,
            # Ctrl-C reaches the command alone, which then ends its children.
            start_new_session=True,
        ) as process,
    ):
        try:
            yield Child(name, process, output)
        finally:
            process.kill()
            process.wait()


def serve(job: Callable[[], None]) -> None:
    """What a child runs."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions.
    threading.Thread(target=_end_with_parent, args=[os.getppid()], daemon=True).start()
    import duckdb  # The parent does without it.

    try:
        job()
    except (UserError, OSError, duckdb.OperationalError) as error:
        print(error)
        sys.exit(1)
    gc.freeze()  # Collecting what is about to go anyway would hold up the exit.


def wait_for_parent() -> None:
    if not sys.stdin.readline():
        sys.exit(1)


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)
