"""Everything that respondiff does with a folder of studies. It returns data, and raises errors."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from respondiff.asking.options import DEFAULT_CONCURRENCY, AskOptions
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace, study_folders

if TYPE_CHECKING:
    from respondiff.asking.listener import Listener
    from respondiff.asking.planning.plan import Plan
    from respondiff.asking.receipt import Receipt


class Audit:
    """Each method reads the files afresh, and imports only what it needs."""

    def __init__(self, directory: str | PathLike[str]) -> None:
        study_folders(Path(directory).expanduser())
        self.directory = Path(directory).expanduser().resolve()

    def plan(self, *, batch: bool = False, samples: int = 1) -> "Plan":
        """What `ask` would send, to whom, and at what cost. Makes no call."""
        from respondiff.asking.planning.backlog import read_backlog
        from respondiff.asking.planning.plan import make_plan
        from respondiff.asking.targets import targets_of

        workspace = open_workspace(self.directory)
        targets = [target for study in workspace.studies for target in targets_of(study)]
        return make_plan(read_backlog(targets, pipeline.plan(workspace), samples=samples), batch)

    def ask(
        self,
        *,
        budget: float | None = None,
        max_calls: int | None = None,
        batch: bool = False,
        replace_stale: bool = False,
        yes: bool = False,
        retry_rejected: bool = False,
        keep_going: bool = False,
        concurrency: int = DEFAULT_CONCURRENCY,
        listener: "Listener | None" = None,
    ) -> "Receipt":
        """Send the requests that are due. Paid calls need `budget`, `max_calls` or `yes`."""
        from respondiff.asking.ask import ask
        from respondiff.asking.listener import Listener

        options = AskOptions(
            max_calls, budget, concurrency, batch, yes, replace_stale, retry_rejected, keep_going
        )
        return ask(open_workspace(self.directory), options, listener or Listener())
