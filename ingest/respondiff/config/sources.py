"""The files that a study reads."""

import re
from pathlib import PureWindowsPath
from typing import Literal, Self

from pydantic import field_validator, model_validator

from respondiff.config.base import Code, Section, Text

ROW_ID = "(row)"


class Source(Section):
    file: Text
    """A path from the study's folder, or a glob for several files of one shape."""
    id: Text
    """The column that holds the respondent's id, or `(row)` to number the rows."""
    where: str | None = None
    """An SQL condition on this file's columns."""
    derive: dict[Text, Text] = {}
    """New column: an SQL expression on this file's columns, and on those derived before it."""
    missing: list[Code] = []
    """Codes or texts that mean "no answer" in every column."""
    encoding: str | None = None
    """Such as latin2 or shift_jis. UTF-8, UTF-16, Windows-1252 and Korean need none."""
    sheet: str | None = None
    decimal: Literal[".", ","] | None = None
    """The decimal mark, where the numbers leave it in doubt."""
    url: str | None = None
    """Fetched when `file` is absent."""
    sha256: str | None = None
    """The file's checksum. Needed with `url`."""

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"`{name}` is no known encoding. Try one like cp1250") from None
        return name

    @model_validator(mode="after")
    def _safe_to_fetch(self) -> Self:
        if self.sha256 and not re.fullmatch("[0-9a-fA-F]{64}", self.sha256):
            raise ValueError("`sha256` must be 64 hexadecimal digits, as sha256sum prints them")
        if not self.url:
            return self
        if not self.url.startswith(("https://", "http://")):
            raise ValueError("`url` must start with https:// or http://")
        if not self.sha256:
            raise ValueError("add the file's `sha256`, so that what `url` serves can be verified")
        path = PureWindowsPath(self.file)  # Takes both kinds of slash.
        if path.anchor or any(part.startswith(".") for part in path.parts):
            raise ValueError("with `url`, `file` must be a plain name inside the study's folder")
        return self


class Survey(Source):
    join: list[Source] = []
    """Further files with one row per respondent."""
    weight: Text | None = None
    """The column of survey weights. A row with weight 0 is not in the sample."""
    strata: Text | None = None
    """The column that names each respondent's sampling stratum."""
    cluster: Text | None = None
    """The column that names their primary sampling unit, within its stratum."""
    sampled: str | None = None
    """An SQL condition: the rows drawn at random to answer. The others lend only their profiles."""

    @property
    def design_columns(self) -> list[str]:
        return [name for name in (self.weight, self.strata, self.cluster) if name]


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
    probabilities: dict[str, dict[float, Text]] = {}
    """Survey column: {code: this file's column that holds its probability}."""
    long: LongLayout | None = None
    """For a table with one row per answer."""
    replicate: str | None = None
    """The column that tells repeated answers to one question apart."""
    reasoning: str | None = None
    """The column that holds the reasoning. In a wide table, `{column}` is the answer's column."""
    ensemble: Text | None = None
    """Imports with the same name here are also averaged, as the arm ensemble/NAME."""
    saw_more: bool = False
    """The simulator knew more about respondents than `profile` holds."""
    synthetic: bool = False
    """A script generated these answers, not an LLM."""
