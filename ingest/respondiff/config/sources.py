"""The files that a study reads."""

from typing import Literal

from respondiff.config.base import Section


class Source(Section):
    file: str
    """A path from the study's folder."""
    id: str
    """The column that holds the respondent's id."""
    where: str | None = None
    """An SQL condition on this file's columns."""
    missing: list[float | str] = []
    """Codes or texts that mean "no answer" in every column."""
    encoding: str | None = None
    sheet: str | None = None
    url: str | None = None
    """Fetched when `file` is absent."""
    sha256: str | None = None


class Survey(Source):
    join: list[Source] = []
    """Further files with one row per respondent."""


class LongLayout(Section):
    column: str
    """The column that names the survey column being answered."""
    value: str
    """The column that holds the answer, or the raw reply."""


class Import(Source):
    asked: Literal["separately", "together"]
    """Whether the simulator got one question per call, or all in one."""
    label: str | None = None
    columns: dict[str, str] = {}
    """Survey column: this file's column, where the names differ."""
    long: LongLayout | None = None
    ensemble: str | None = None
    saw_more: bool = False
    """The simulator knew more about respondents than `profile` holds."""
    synthetic: bool = False
    """A script generated these answers, not an LLM."""
