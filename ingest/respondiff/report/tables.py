"""Exports schema `report`, and nothing else, as the files that the pages query."""

import json
from pathlib import Path

import duckdb

from respondiff_stats.digests import checksum


def export_tables(warehouse: Path, data_dir: Path) -> None:
    folder = data_dir / "tables"
    folder.mkdir(parents=True)
    with duckdb.connect(warehouse, read_only=True) as con:
        listed = con.sql("select table_name from duckdb_tables() where schema_name = 'report'")
        tables = sorted(name for (name,) in listed.fetchall())
        for table in tables:
            # Sorted, so that the same numbers give the same bytes.
            rows = con.sql(f'from report."{table}" order by all')
            rows.write_parquet(str(folder / f"{table}.parquet"))
    # A folder named after its content keeps a cache from mixing the tables of two builds.
    named = folder.rename(data_dir / checksum(folder))
    (data_dir / "manifest.json").write_text(json.dumps({"folder": named.name, "tables": tables}))
