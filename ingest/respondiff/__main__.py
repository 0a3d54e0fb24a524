"""Starts the command line, so that Ctrl-C at any point ends it with status 130 and no traceback."""

import os
import signal
import sys
import threading
from types import FrameType

INTERRUPTED = 130


def main() -> None:
    interrupted = threading.Event()

    def interrupt(_number: int, _frame: FrameType | None) -> None:
        interrupted.set()
        raise KeyboardInterrupt

    def end_if_interrupted(lost: sys.UnraisableHookArgs) -> None:
        """Python prints and drops an exception that is raised in a destructor or a callback."""
        if interrupted.is_set():
            os._exit(INTERRUPTED)
        sys.__unraisablehook__(lost)

    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # As in a shell's background job.
        signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = end_if_interrupted
    try:
        from respondiff import cli

        cli.main()
    finally:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
        # Whatever was raised: DuckDB, click and compiled imports each make their own error of it.
        if interrupted.is_set():
            os._exit(INTERRUPTED)  # An orderly exit would wait for the abandoned query or thread.


if __name__ == "__main__":
    main()
