"""Fills DIR/export from a fresh build."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from respondiff.export.latex import latex_tables
from respondiff.export.manifest import manifest
from respondiff.warehouse import pipeline
from respondiff.workspace import Workspace

# The export reads only tables that have been through the disclosure rule.
CSV_TABLES = {
    "findings": "select * exclude (decimals, step, is_about_few) "
    "from intermediate.int_disclosed_findings",
    "verdicts": "select * exclude (evidence) from intermediate.int_disclosed_verdicts",
    "estimates": "select * exclude (decimals) from intermediate.int_disclosed_estimates",
    "rankings": "select distinct study, arm, outcome, criterion, term, rank_position as rank, "
    "is_among_best, n from report.rpt_rankings",
    "worth": "select * exclude (label, arm_position) from report.rpt_worth",
    "arms": "from intermediate.int_disclosed_arms",
    "usage": "from intermediate.int_disclosed_usage",
}


def export(workspace: Workspace) -> Path:
    warehouse = pipeline.build(workspace)
    folder = workspace.root / "export"
    with TemporaryDirectory(prefix="export-", dir=workspace.scratch_dir) as draft:
        write_files(warehouse, workspace, Path(draft))
        folder.mkdir(exist_ok=True)
        files = list(Path(draft).iterdir())
        # All old files go before any new one comes, so that an interruption cannot mix them.
        for file in files:
            (folder / file.name).unlink(missing_ok=True)
        for file in files:
            shutil.move(file, folder)
    return folder


def write_files(warehouse: Path, workspace: Workspace, folder: Path) -> None:
    with duckdb.connect(warehouse, read_only=True) as con:
        for name, table in CSV_TABLES.items():
            _write_csv(con, table, folder / f"{name}.csv")
        for name, text in latex_tables(con).items():
            (folder / f"{name}.tex").write_text(text, encoding="utf-8")
        text = json.dumps(manifest(con, workspace), indent=2, ensure_ascii=False)
        (folder / "manifest.json").write_text(text + "\n", encoding="utf-8")


def _write_csv(con: duckdb.DuckDBPyConnection, table: str, path: Path) -> None:
    """Marks synthetic respondents on every row, and keeps text from running as a formula."""
    rows = con.sql(
        f"""
        select disclosed.*, studies.is_synthetic as has_synthetic_respondents
        from ({table}) as disclosed join report.rpt_studies as studies using (study)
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
