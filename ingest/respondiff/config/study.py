"""The whole of study.yml."""

from respondiff.config.analysis import Analysis
from respondiff.config.base import Section
from respondiff.config.corpus import Corpus
from respondiff.config.formats import Format
from respondiff.config.models import Model
from respondiff.config.profile import Alters, Outcome, Variable
from respondiff.config.sources import Import, Survey


class StudyConfig(Section):
    title: str | None = None
    note: str | None = None
    synthetic: bool = False
    """The respondents are generated, and labelled so wherever they appear."""
    survey: Survey
    alters: Alters | None = None
    profile: dict[str, dict[str, Variable]]
    claims: dict[str, str] = {}
    outcomes: dict[str, Outcome]
    models: dict[str, Model] = {}
    formats: list[str | dict[str, Format]] = ["original", "alternative_order", "composite"]
    templates: dict[str, str] = {}
    """Replacements for the prompt templates, by name."""
    imports: dict[str, Import] = {}
    annotators: dict[str, Model] = {}
    corpus: Corpus | None = None
    analysis: Analysis = Analysis()

    @property
    def variables(self) -> dict[str, Variable]:
        return {key: each for block in self.profile.values() for key, each in block.items()}
