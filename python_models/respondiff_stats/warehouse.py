"""The findings of every study in a warehouse."""

from functools import partial
from pathlib import Path

import pyarrow as pa

from respondiff_stats.audit import SCHEMA, audit
from respondiff_stats.cache import FindingsCache
from respondiff_stats.tables import Tables, read_studies
from respondiff_stats.workers import workers


def all_findings(tables: Tables, cache_dir: Path, scheduler: str | None) -> pa.Table:
    cache = FindingsCache(cache_dir)
    parts = [with_study("", SCHEMA.empty_table())]
    with workers(scheduler):
        for name, study in read_studies(tables):
            findings = cache.get(study, partial(audit, study, label=f"Analysing {name}"))
            parts.append(with_study(name, findings))
    cache.prune()
    return pa.concat_tables(parts)


def with_study(name: str, findings: pa.Table) -> pa.Table:
    return findings.add_column(0, "study", pa.repeat(name, len(findings)))
