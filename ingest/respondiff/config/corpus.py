"""The training text that a study searches."""

from respondiff.config.base import Section


class OlmoTrace(Section):
    index: str
    base_url: str = "https://infinigram-api.allen.ai"


class Corpus(Section):
    files: str | None = None
    """A glob of JSONL, gzipped JSONL or Parquet shards."""
    text: str = "text"
    """The field that holds a document's text."""
    olmotrace: OlmoTrace | None = None
    topics: list[str] = ["misinformation", "disinformation"]
