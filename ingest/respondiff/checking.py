"""Checks each study of a folder, and returns what was found."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from respondiff.checks.design_text import describe_design
from respondiff.checks.results import (
    FailedChecksError,
    Failure,
    Result,
    describe_failures,
    failures_among,
)
from respondiff.config.spelling import counted
from respondiff.errors import UserError
from respondiff.warehouse.inputs import checked_tables, suites_dir
from respondiff.workspace import Workspace, open_workspace, study_folders


@dataclass(frozen=True)
class StudyCheck:
    name: str
    errors: tuple[Failure, ...] = ()
    warnings: tuple[Failure, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    """Of respondents, variables, outcomes and checks. Empty unless the study passed."""
    suites: tuple[Path, ...] = ()
    """The saved Great Expectations suite of each source that could be read."""
    design: tuple[str, ...] = ()
    """A line for any weights, strata and clusters, and for each treatment's group sizes."""

    @property
    def is_passed(self) -> bool:
        return not self.errors

    def __str__(self) -> str:
        counts = self.counts | {"warnings": len(self.warnings)}
        figures = ", ".join(counted(n, noun.removesuffix("s")) for noun, n in counts.items())
        verdict = f"passes: {figures}" if self.is_passed else "fails its checks"
        heading = "\n  ".join([f"{self.name} {verdict}.", *self.design])
        return describe_failures(heading, [*self.errors, *self.warnings])


class CheckFailed(UserError):
    def __init__(self, studies: list[StudyCheck]) -> None:
        super().__init__("\n".join(str(study) for study in studies if not study.is_passed))
        self.studies = studies
        """Those that passed too."""


def check_studies(directory: Path) -> Iterator[StudyCheck]:
    """A study that fails, even in its study.yml, does not keep the others from being checked."""
    for folder in study_folders(directory):
        try:
            yield _check_study(directory.resolve(), folder)
        except UserError as error:
            yield StudyCheck(folder.name, errors=(Failure("error", None, str(error)),))


def _check_study(root: Path, folder: Path) -> StudyCheck:
    [study] = open_workspace(folder).studies
    workspace = Workspace(root, (study,))
    try:
        tables = checked_tables(workspace, study)
    except FailedChecksError as error:
        failures, counts, design = error.failures, {}, []
    else:
        design = [*describe_design(study.config, tables)]
        results = [Result(**row) for row in tables["check_results"].to_pylist()]
        failures = failures_among(results)
        counts = {
            "respondents": len(tables["respondents"]),
            "variables": len(study.config.variables),
            "outcomes": len(study.config.outcomes),
            "checks": len(results),
        }
    return StudyCheck(
        study.name,
        errors=tuple(each for each in failures if each.severity == "error"),
        warnings=tuple(each for each in failures if each.severity == "warning"),
        counts=counts,
        suites=tuple(sorted(suites_dir(workspace, study).glob("*.json"))),
        design=tuple(design),
    )
