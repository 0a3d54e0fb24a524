"""The training text that a study searches."""

from typing import Self

from pydantic import Field, field_validator, model_validator

from respondiff.config.base import Section


class OlmoTrace(Section):
    index: str = Field(pattern=r"^\w[\w.-]*$")
    """One of the service's indexes, such as olmo-2-0325-32b."""
    base_url: str = Field(default="https://infinigram-api.allen.ai", pattern=r"^https?://[^@?#]+$")
    requests_per_second: float = Field(default=2, gt=0)
    """The public service admits 5."""


class Corpus(Section):
    files: str | None = Field(default=None, min_length=1)
    """A glob of JSONL, gzipped JSONL or Parquet shards, from the study's folder."""
    text: str = Field(default="text", min_length=1)
    """The field that holds a document's text."""
    olmotrace: OlmoTrace | None = None
    """Ai2's hosted index of OLMo's training text. It is sent aliases and topic words."""
    topics: list[str] = Field(default=["misinformation", "disinformation"], min_length=1)
    """A span holds one of these words beside a variable's alias."""

    @field_validator("topics")
    @classmethod
    def _no_blank_topic(cls, topics: list[str]) -> list[str]:
        if not all(topic.strip() for topic in topics):
            raise ValueError("a topic is blank. Remove it")
        return topics

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not self.files and not self.olmotrace:
            raise ValueError("give `files`, or `olmotrace` with its `index`")
        return self
