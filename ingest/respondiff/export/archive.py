"""Fills DIR/export from a fresh build."""

import json
from pathlib import Path

import duckdb

from respondiff.export.latex import latex_tables
from respondiff.export.manifest import manifest
from respondiff.warehouse import pipeline
from respondiff.workspace import Workspace

# Aggregates only, so that the folder can be shared.
CSV_TABLES = {
    "findings": "fct_findings",
    "verdicts": "fct_verdicts",
    "arms": "dim_arms",
    "usage": "fct_arm_usage",
}


def export(workspace: Workspace) -> Path:
    folder = workspace.root / "export"
    with duckdb.connect(pipeline.build(workspace), read_only=True) as con:
        folder.mkdir(exist_ok=True)
        for name, table in CSV_TABLES.items():
            _write_csv(con, table, folder / f"{name}.csv")
        for name, text in latex_tables(con).items():
            (folder / f"{name}.tex").write_text(text, encoding="utf-8")
        text = json.dumps(manifest(con, workspace), indent=2, ensure_ascii=False)
        (folder / "manifest.json").write_text(text + "\n", encoding="utf-8")
    return folder


def _write_csv(con: duckdb.DuckDBPyConnection, table: str, path: Path) -> None:
    """Marks synthetic respondents on every row, and keeps text from running as a formula."""
    rows = con.sql(
        f"""
        select {table}.*, studies.is_synthetic as has_synthetic_respondents
        from {table} join dim_studies as studies using (study)
        order by all
        """
    )
    columns = [
        rf"""regexp_replace("{name}", '^[=+\-@\t\r]', '''\0') as "{name}" """
        if kind == "VARCHAR"
        else f'"{name}"'
        for name, kind in zip(rows.columns, rows.types, strict=True)
    ]
    rows.select(", ".join(columns)).to_csv(str(path))
