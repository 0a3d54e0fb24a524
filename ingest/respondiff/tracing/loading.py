"""Loads what tracing needs into schema raw."""

import glob
from collections import defaultdict
from pathlib import Path

import duckdb

from respondiff.config.identity import trace_identity
from respondiff.errors import UserError
from respondiff.tracing.files import SUBJECTS, coder_of, corpus_files, sheet_files
from respondiff.workspace import STUDY_FILE, Study, Workspace
from respondiff_stats.store import remove

TABLES = {
    "corpora": "topics varchar[], trace_identity varchar",
    "corpus_hits": (
        "alias_words varchar, topic_words varchar, is_alias_first boolean, "
        "text varchar, source varchar"
    ),
    "coder_labels": "subject varchar, coder varchar, item_id varchar, labels varchar[]",
}


def load_tracing(con: duckdb.DuckDBPyConnection, workspace: Workspace) -> None:
    con.execute("create schema if not exists raw")
    for name, columns in TABLES.items():
        con.execute(f"create or replace table raw.{name} (study varchar, {columns})")
    for study in workspace.studies:
        if corpus := study.config.corpus:
            identity = trace_identity(corpus.olmotrace) if corpus.olmotrace else None
            con.execute(
                "insert into raw.corpora values (?, ?, ?)", [study.name, corpus.topics, identity]
            )
        for subject in SUBJECTS:
            _load_sheets(con, study, subject)
    _load_hits(con, workspace)


def _load_sheets(con: duckdb.DuckDBPyConnection, study: Study, subject: str) -> None:
    seen: dict[str, Path] = {}
    for path in sheet_files(study, subject):
        # Imported late, as is the scan: most studies have no use for pandas here.
        from respondiff.tracing.sheet_reading import read_labels

        coder = coder_of(path)
        if (other := seen.setdefault(coder, path)) != path:
            raise UserError(f"{other} and {path.name} are one coder's sheets. Keep one of them.")
        labels = read_labels(path, subject, study)
        con.execute(
            "insert into raw.coder_labels select ?, ?, ?, unnest(?), unnest(?::varchar[][])",
            [study.name, subject, coder, list(labels), list(labels.values())],
        )


def _load_hits(con: duckdb.DuckDBPyConnection, workspace: Workspace) -> None:
    cache_dir = workspace.scratch_dir / "corpus"
    unused = set(cache_dir.glob("*"))  # With what a scan that was stopped had spilled.
    for (shards, field), studies in _studies_by_corpus(workspace).items():
        from respondiff.tracing.scan import scan_corpus

        found = scan_corpus(studies, list(shards), field, cache_dir)
        unused.discard(found)
        con.execute(
            """
            insert into raw.corpus_hits
            select study, alias_words, topic_words, is_alias_first, text, parse_filename(source)
            from read_parquet(?, hive_partitioning = false), unnest(?) as studies(study)
            """,
            [glob.escape(str(found)), [study.name for study in studies]],
        )
    for path in unused:
        remove(path)


def _studies_by_corpus(workspace: Workspace) -> dict[tuple[tuple[Path, ...], str], list[Study]]:
    """Studies that name the same shards share one pass over them."""
    groups = defaultdict(list)
    for study in workspace.studies:
        corpus = study.config.corpus
        if not corpus or not corpus.files:
            continue
        shards = sorted({path.resolve() for path in corpus_files(study)})
        if not shards:
            raise UserError(
                f"{study.folder / STUDY_FILE}: no file matches `corpus.files`, {corpus.files}. "
                "Give a path from the study's folder, or a full one."
            )
        groups[tuple(shards), corpus.text].append(study)
    return groups
