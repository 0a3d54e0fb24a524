"""Everything that respondiff does with a folder of studies. It returns data, and raises errors."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from respondiff.asking.options import DEFAULT_CONCURRENCY, AskOptions
from respondiff.config.spelling import suggest
from respondiff.errors import UserError
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace, study_folders

if TYPE_CHECKING:
    import duckdb
    import pandas as pd

    from respondiff.asking.listener import Listener
    from respondiff.asking.planning.plan import Plan
    from respondiff.asking.receipt import Receipt
    from respondiff.checking import StudyCheck
    from respondiff.tracing.coding import CodingSheet


class Sizes(NamedTuple):
    humans: pd.DataFrame
    samples: pd.DataFrame


class Audit:
    """Each method reads the files afresh, and imports only what it needs."""

    def __init__(self, directory: str | PathLike[str]) -> None:
        study_folders(Path(directory).expanduser())
        self.directory = Path(directory).expanduser().resolve()

    def __repr__(self) -> str:
        return f"respondiff.load({str(self.directory)!r})"

    def check(self) -> list[StudyCheck]:
        """Validate study.yml and the data. The error, if there is one, lists every problem."""
        from respondiff.checking import CheckFailed, check_studies

        studies = list(check_studies(self.directory))
        if not all(study.is_passed for study in studies):
            raise CheckFailed(studies)
        return studies

    def plan(self, *, batch: bool = False, samples: int = 1) -> Plan:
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
        listener: Listener | None = None,
    ) -> Receipt:
        """Send the requests that are due. Paid calls need `budget`, `max_calls` or `yes`."""
        from respondiff.asking.ask import ask
        from respondiff.asking.listener import Listener

        options = AskOptions(
            max_calls, budget, concurrency, batch, yes, replace_stale, retry_rejected, keep_going
        )
        return ask(open_workspace(self.directory), options, listener or Listener())

    def build(self) -> Path:
        """Compute the findings, and return the warehouse's path. Never calls an LLM."""
        workspace = open_workspace(self.directory)
        pipeline.build(workspace)
        return workspace.warehouse

    def size(
        self, margin: float | None = None, *, outcome: str | None = None, panel: int | None = None
    ) -> Sizes:
        """The humans needed for a margin of error, and the `sample` that settles open verdicts."""
        from respondiff.sizing.margins import humans_needed
        from respondiff.sizing.verdicts import samples_to_settle

        with self.connect() as con:
            return Sizes(
                humans_needed(con, margin, outcome, panel), samples_to_settle(con, outcome)
            )

    def table(self, name: str) -> pd.DataFrame:
        """A public table, such as `fct_verdicts`. Builds first if anything has changed."""
        with self.connect() as con:
            listed = con.sql("select name from (show tables)").fetchall()
            if (name,) not in listed:
                names = [each for (each,) in listed]
                raise UserError(f"There is no table `{name}`. {suggest(name, names)}")
            return con.sql(f"from {name} order by all").df()

    def sql(self, text: str, parameters: Sequence[Any] = ()) -> pd.DataFrame:
        """The result of a query, with a parameter for each `?`. Builds first, as `table` does."""
        import duckdb

        with self.connect() as con:
            try:
                return con.execute(text, parameters).df()
            except duckdb.Error as error:
                raise UserError(str(error)) from None

    @contextmanager
    def connect(self, *, findings: bool = True) -> Iterator[duckdb.DuckDBPyConnection]:
        """Read-only, on today's tables. Without `findings`, only checks, requests and replies."""
        from respondiff.warehouse.database import connect

        refresh = pipeline.findings if findings else pipeline.plan
        with connect(refresh(open_workspace(self.directory)), read_only=True) as con:
            yield con

    def report(self) -> Path:
        """Render the report, and return its folder."""
        from respondiff.report.site import render

        return render(open_workspace(self.directory))

    def export(self) -> Path:
        """Write the findings as CSV and LaTeX, and return their folder."""
        from respondiff.export.archive import export

        return export(open_workspace(self.directory))

    def sheets(self, coders: Sequence[str], size: int = 100) -> list[CodingSheet]:
        """Write a sample of chains and spans for each coder, unless that sheet exists."""
        from respondiff.tracing.coding import require_plain_names, write_sheets

        require_plain_names(coders)
        self.build()
        with self.connect() as con:
            return write_sheets(con, open_workspace(self.directory), coders, size)


def draft(
    directory: str | PathLike[str],
    file: str | PathLike[str],
    outcomes: Sequence[str] = (),
    **options: str,
) -> Audit:
    """Draft a study from a survey file. The options are `sheet` and `encoding`."""
    from respondiff.drafting import scaffold
    from respondiff.drafting.draft import draft_study

    folder = Path(directory)
    scaffold.require_no_study(folder)
    scaffold.write_draft(folder, draft_study(Path(file), folder, tuple(outcomes), options))
    return Audit(folder)


def copy_example(directory: str | PathLike[str], name: str = "paper") -> Audit:
    from respondiff.drafting import scaffold

    scaffold.copy_example(name, Path(directory))
    return Audit(directory)
