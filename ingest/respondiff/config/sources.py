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
    decimal: Literal[".", ","] | None = None
    """The decimal mark, where the numbers leave it in doubt."""
    url: str | None = None
    """Fetched when `file` is absent."""
    sha256: str | None = None


class Survey(Source):
    join: list[Source] = []
    """Further files with one row per respondent."""


class AlterList(Source):
    """One row per alter. `id` is the respondent's."""

    alter: str
    """The column that tells a respondent's alters apart."""


class EdgeList(Source):
    """One row per tie between two alters. `id` is the respondent's."""

    between: tuple[str, str]
    """The two columns that name the alters, as the alter list's `alter` does."""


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
    replicate: str | None = None
    """The column that tells repeated answers to one question apart."""
    reasoning: str | None = None
    """The column that holds the reasoning. In a wide table, `{column}` is the answer's column."""
    ensemble: str | None = None
    saw_more: bool = False
    """The simulator knew more about respondents than `profile` holds."""
    synthetic: bool = False
    """A script generated these answers, not an LLM."""
