"""What a check finds, and how failures are worded. Light to import."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from respondiff.errors import UserError

Severity = Literal["error", "warning"]


class Result(NamedTuple):
    """A row of `fct_checks`."""

    file: str
    check_name: str
    column_name: str | None
    severity: Severity
    is_passed: bool
    failed_rows: int
    message: str
    public_message: str


@dataclass(frozen=True)
class Check:
    name: str
    severity: Severity
    rule: str
    """Goes in the report, so it names no id, row or value."""

    def passed(self, file: str, column: str | None) -> Result:
        return Result(file, self.name, column, self.severity, True, 0, self.rule, self.rule)

    def failed(self, file: str, column: str | None, message: str, rows: int = 0) -> Result:
        """`message` says what is wrong and how to mend it."""
        return Result(file, self.name, column, self.severity, False, int(rows), message, self.rule)

    def fails_if(
        self, is_failed: object, file: str, column: str | None, message: str, rows: int = 0
    ) -> Result:
        return self.failed(file, column, message, rows) if is_failed else self.passed(file, column)


class Failure(NamedTuple):
    severity: Severity
    file: str | None
    """None where the message names it, as for a fault in study.yml."""
    message: str


class FailedChecksError(UserError):
    def __init__(self, study: str, failures: Sequence[Failure]) -> None:
        super().__init__(describe_failures(f"{study} fails its checks.", failures))
        self.failures = failures


def failures_among(results: Iterable[Result]) -> list[Failure]:
    return [Failure(r.severity, r.file, r.message) for r in results if not r.is_passed]


def describe_failures(heading: str, failures: Iterable[Failure]) -> str:
    """Errors first, then warnings."""
    lines = [
        f"  {severity}: {f'{file}: ' if file else ''}{line}"
        for severity, file, message in sorted(failures, key=lambda each: each.severity)
        for line in message.split("\n")
    ]
    return "\n".join([heading, *lines])
