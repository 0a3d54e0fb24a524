"""The whole of study.yml."""

from collections.abc import Iterable
from typing import Any

from pydantic import field_validator

from respondiff.config.analysis import Analysis
from respondiff.config.base import Code, Section, Text
from respondiff.config.corpus import Corpus
from respondiff.config.formats import Format, Layout, resolve_formats
from respondiff.config.models import Model
from respondiff.config.profile import Alters, Outcome, Variable
from respondiff.config.sources import Import, Survey
from respondiff.config.spelling import fold
from respondiff.config.templates import check_templates
from respondiff.config.treatments import Treatment


class StudyConfig(Section):
    title: str | None = None
    note: str | None = None
    synthetic: bool = False
    """The respondents are generated, and labelled so wherever they appear."""
    survey: Survey
    alters: Alters | None = None
    profile: dict[str, dict[str, Variable]]
    """What a simulator is told about a respondent: blocks, each a map of variables."""
    claims: dict[str, Text] = {}
    """Key: the text that an outcome's question is asked about."""
    treatments: dict[str, Treatment] = {}
    """Randomised manipulations that came before some outcomes."""
    outcomes: dict[str, Outcome]
    """What a simulator is asked."""
    models: dict[str, Model] = {}
    formats: list[str | dict[str, Format]] = ["original", "alternative_order", "composite"]
    templates: dict[str, str] = {}
    """Replacements for the prompt templates, by name."""
    imports: dict[str, Import] = {}
    """Answers that were simulated elsewhere."""
    annotators: dict[str, Model] = {}
    corpus: Corpus | None = None
    analysis: Analysis = Analysis()

    @field_validator("profile", mode="before")
    @classmethod
    def _no_empty_blocks(cls, blocks: Any) -> Any:
        """A draft's block may have every variable commented out."""
        if not isinstance(blocks, dict):
            return blocks
        return {name: block for name, block in blocks.items() if block not in (None, {})}

    @field_validator("templates")
    @classmethod
    def _usable_templates(cls, templates: dict[str, str]) -> dict[str, str]:
        check_templates(templates)
        return templates

    @property
    def layouts(self) -> list[Layout]:
        network_blocks = [
            name
            for name, block in self.profile.items()
            if name == "network" or any(each.is_from_alters for each in block.values())
        ]
        return resolve_formats(self.formats, list(self.profile), network_blocks)

    def file_missing(self, columns: Iterable[str | None]) -> list[Code]:
        """The survey's `missing`, unless these columns are derived, and so escape it."""
        sources = [self.survey, *self.survey.join]
        derived = {fold(name) for source in sources for name in source.derive}
        return (
            []
            if derived.intersection(fold(name or "") for name in columns)
            else self.survey.missing
        )

    def is_pilot(self, outcome: Outcome) -> bool:
        """Whether it follows a treatment that no human was given."""
        treatment = self.treatments.get(outcome.treatment or "")
        return treatment is not None and treatment.column is None

    @property
    def outcome_columns(self) -> dict[str, str]:
        """Column: the key of the outcome that it answers."""
        return {
            name: key
            for key, each in self.outcomes.items()
            for name in each.column_by_claim.values()
        }

    def answer_names(self, key: str) -> dict[str | None, str]:
        """Claim: what an import calls that question. It is the survey's column, if there is one."""
        outcome = self.outcomes[key]
        unasked = {claim: f"{key}_{claim}" if claim else key for claim in outcome.asked_claims}
        return outcome.column_by_claim or unasked

    @property
    def variables(self) -> dict[str, Variable]:
        return {key: each for block in self.profile.values() for key, each in block.items()}
