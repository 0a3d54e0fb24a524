"""Scans corpus shards for spans, in one pass and bounded memory.

The rules are dbt macros, shared with the models. They run here, ahead of dbt, so that a corpus
never enters the warehouse and an unchanged one is not read again.
"""

import os
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import jinja2
import pyarrow as pa
from pyarrow import csv

from respondiff.errors import UserError
from respondiff.paths import PROJECT_DIR
from respondiff.tracing.shards import documents_sql
from respondiff.workspace import Study
from respondiff_stats.digests import digest
from respondiff_stats.store import cached

MOST_THREADS = 8
MEGABYTES_PER_THREAD = 250
# Letters that as_words() treats alike although a case-blind pattern does not.
SPELLINGS = {"i": "[iİı]", "'": "['’]", " ": r"[\s\pZ]*"}


def scan_corpus(studies: Sequence[Study], shards: list[Path], field: str, cache_dir: Path) -> Path:
    """A Parquet file of the spans that any of the studies looks for."""
    cache_dir.mkdir(parents=True, exist_ok=True)
    threads = min(os.cpu_count() or 1, MOST_THREADS)
    with TemporaryDirectory(dir=cache_dir) as scratch:
        settings: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "preserve_insertion_order": False,
            "threads": threads,
            "memory_limit": f"{MEGABYTES_PER_THREAD * max(threads, 2)}MB",
            "temp_directory": scratch,
        }
        with duckdb.connect(config=settings) as con:
            con.execute("set enable_progress_bar = false")
            words = _search_words(con, studies)
            stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in shards]
            return cached(
                cache_dir,
                digest([stamps, field, words, _macro_text()]),
                lambda draft: _write_spans(con, documents_sql(con, shards, field), *words, draft),
                ".parquet",
            )


@cache
def _macro_text() -> str:
    folder = PROJECT_DIR / "macros" / "tracing"
    return "".join((folder / name).read_text("utf-8") for name in ("words.sql", "search.sql"))


@cache
def macros() -> Any:
    return jinja2.Template(_macro_text()).module


def _search_words(
    con: duckdb.DuckDBPyConnection, studies: Sequence[Study]
) -> tuple[list[str], list[str]]:
    """The aliases and the topics, each as words."""
    variables = [
        {"study": study.name, "variable": key, "label": each.label, "aliases": each.aliases}
        for study in studies
        for key, each in study.config.variables.items()
    ]
    con.register("variables", pa.Table.from_pylist(variables))
    con.register("paper_aliases", csv.read_csv(PROJECT_DIR / "seeds" / "variable_aliases.csv"))
    aliases = con.execute(
        f"select alias_words from ({macros().search_terms('variables', 'paper_aliases')})"
    ).fetchall()
    topics = con.execute(
        f"select {macros().as_words('topic')} from unnest(?) as topics(topic)",
        [
            [
                topic
                for study in studies
                if study.config.corpus
                for topic in study.config.corpus.topics
            ]
        ],
    ).fetchall()
    return sorted({words for (words,) in aliases}), sorted({words for (words,) in topics})


def _write_spans(
    con: duckdb.DuckDBPyConnection,
    documents: str,
    aliases: list[str],
    topics: list[str],
    path: Path,
) -> None:
    numbers = count()

    def constant(value: str | list[str]) -> str:
        name = f"constant_{next(numbers)}"
        con.execute(f"set variable {name} = ?", [value])
        return f"getvariable('{name}')"

    query = macros().scan_corpus(
        documents,
        aliases=[constant(alias) for alias in aliases],
        topics=constant(topics),
        alias_pattern=constant(loose_pattern(aliases)),
        topic_pattern=constant(loose_pattern(topics)),
    )
    try:
        con.sql(query).write_parquet(str(path))
    except duckdb.Error as error:
        # DuckDB's line numbers can be one too high.
        reason = str(error).splitlines()[0].strip().replace(" in line ", " near line ")
        raise UserError(
            f"The corpus cannot be read: {reason} Mend the file, or leave it out of `corpus.files`."
        ) from None


def loose_pattern(terms: list[str]) -> str:
    """A pattern that matches wherever one of the terms, given as words, could."""
    choices = set()
    for term in terms:
        for form in ("NFC", "NFD"):
            letters = unicodedata.normalize(form, term.strip())
            body = "".join(SPELLINGS.get(each, rf"\x{{{ord(each):x}}}") for each in letters)
            choices.add(_boundary(letters[0]) + body + _boundary(letters[-1]))
    return f"(?i){'|'.join(sorted(choices))}"


def _boundary(letter: str) -> str:
    """The engine's word boundary knows ASCII only."""
    return r"\b" if letter.isascii() and letter.isalnum() and letter not in SPELLINGS else ""
