"""What a simulator is told about a respondent, and what it is asked."""

from itertools import combinations
from typing import Literal, Self

from pydantic import Field, model_validator

from respondiff.config import limits
from respondiff.config.base import Code, Section, Text
from respondiff.config.scale import Scale
from respondiff.config.sources import AlterList, EdgeList

VariableKind = Literal["column", "items", "checked", "size", "density", "mean", "share"]


class Variable(Scale):
    label: Text
    aliases: list[Text] = []
    """Other names, looked for in reasoning chains and corpus text."""
    column: Text | None = None
    items: dict[str, Text] = {}
    """Column: wording. The variable is the mean of those answered."""
    reverse: list[str] = []
    """The items whose scale runs the other way."""
    checked: dict[str, Text] = {}
    """Column: wording. Each is a box that respondents could tick."""
    network: Literal["size", "density"] | None = None
    mean: str | None = None
    """An alter attribute to average."""
    share: dict[str, list[Code]] = {}
    """Attribute: the codes to count."""

    @model_validator(mode="after")
    def _boxes_are_unordered(self) -> Self:
        self.nominal |= bool(self.checked)
        return self

    @property
    def kind(self) -> VariableKind:
        if self.network:
            return self.network
        if self.mean:
            return "mean"
        if self.share:
            return "share"
        if self.checked:
            return "checked"
        return "items" if self.items else "column"

    @property
    def attribute(self) -> str | None:
        return self.mean or next(iter(self.share), None)

    @property
    def survey_columns(self) -> list[str]:
        return [self.column] if self.column else [*self.items, *self.checked]

    @property
    def is_from_alters(self) -> bool:
        return self.kind not in ("column", "items", "checked")


class Attribute(Scale):
    label: Text
    column: Text
    """With `slots`, `{i}` stands for the slot's number."""


class Ties(Section):
    label: str = "connected"
    """Completes "Pairs of contacts who are ..." in the prompt."""
    column: Text | None = None
    """With `slots`, `{i}` and `{j}` stand for the two slots. With `edges`, optional."""
    tied: list[Code] = []
    """The codes or labels that count as a tie."""
    missing: list[Code] = []


class Alters(Section):
    attributes: dict[str, Attribute] = {}
    slots: int | None = Field(default=None, ge=1, le=limits.ALTERS)
    """How many alters the survey has numbered columns for."""
    list: AlterList | None = None
    edges: EdgeList | None = None
    ties: Ties | None = None

    def attribute_columns(self, key: str) -> dict[int, str]:
        """Slot: column."""
        column = self.attributes[key].column
        return {i: column.replace("{i}", str(i)) for i in range(1, (self.slots or 0) + 1)}

    def tie_columns(self) -> dict[tuple[int, int], str]:
        """Pair of slots: column."""
        if not (self.slots and self.ties and self.ties.column):
            return {}
        return {
            (i, j): self.ties.column.replace("{i}", str(i)).replace("{j}", str(j))
            for i, j in combinations(range(1, self.slots + 1), 2)
        }


class Outcome(Scale):
    question: Text
    label: str | None = None
    column: Text | None = None
    columns: dict[str, Text] = {}
    """Claim: column."""
    claims: list[str] = []
    """For a question with no column, which no human was asked: the claims to ask about."""
    treatment: str | None = None
    """The treatment that came before this question."""
    decimals: bool = False
    """Answers between whole numbers are legal, as on a slider."""

    @property
    def takes_several(self) -> bool:
        return False

    @property
    def column_by_claim(self) -> dict[str | None, str]:
        return {None: self.column} if self.column else dict([*self.columns.items()])

    @property
    def asked_claims(self) -> list[str | None]:
        return [*self.column_by_claim] or [*self.claims] or [None]
