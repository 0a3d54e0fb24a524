"""What `check` says about each study."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from respondiff.checks.failures import describe_failures
from respondiff.config.spelling import counted
from respondiff.errors import UserError
from respondiff.warehouse.inputs import checked_tables
from respondiff.workspace import Workspace, open_workspace, study_folders


@dataclass(frozen=True)
class Summary:
    is_passed: bool
    text: str


def check_studies(directory: Path) -> Iterator[Summary]:
    """A study that fails, even in its study.yml, does not keep the others from being checked."""
    for folder in study_folders(directory):
        try:
            [study] = open_workspace(folder).studies
            workspace = Workspace(directory.resolve(), (study,))
            tables = checked_tables(workspace, study)
        except UserError as error:
            yield Summary(False, str(error))
            continue
        results = tables["check_results"].to_pylist()
        warnings = sum(not each["is_passed"] for each in results)
        counts = [
            counted(len(tables["respondents"]), "respondent"),
            counted(len(study.config.variables), "variable"),
            counted(len(study.config.outcomes), "outcome"),
            counted(len(results), "check"),
            counted(warnings, "warning"),
        ]
        heading = f"{study.name} passes: {', '.join(counts)}."
        yield Summary(True, "\n".join([heading, *describe_failures(results)]))
