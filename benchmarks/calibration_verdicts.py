"""Runs the product's own verdict SQL on studies held in memory, without a dbt build."""

import duckdb
import jinja2
import pandas as pd
import pyarrow as pa

from respondiff.config.analysis import Margins
from respondiff.paths import PROJECT_DIR
from respondiff_stats.audit import audit
from respondiff_stats.study import Study
from respondiff_stats.warehouse import with_study

MODELS = ("int_verdict_evidence", "int_verdict_rulings", "fct_verdicts")


def judge(studies: dict[str, Study]) -> duckdb.DuckDBPyConnection:
    """A database with the studies' fct_findings and fct_verdicts."""
    con = duckdb.connect()
    findings = [with_study(name, audit(study)) for name, study in studies.items()]
    con.register("fct_findings", pa.concat_tables(findings))
    dimensions: dict[str, list[dict[str, object]]] = {}
    for name, study in studies.items():
        for table, rows in _dimensions(study).items():
            dimensions.setdefault(table, []).extend({"study": name} | row for row in rows)
    for table, rows in dimensions.items():
        con.register(table, pd.DataFrame(rows))

    macros = (PROJECT_DIR / "macros/verdicts.sql").read_text(encoding="utf-8")
    for model in MODELS:
        (path,) = (PROJECT_DIR / "models").rglob(f"{model}.sql")
        sql = jinja2.Template(macros + path.read_text(encoding="utf-8")).render(ref=str)
        con.execute(f"create table {model} as {sql}")
    return con


def _dimensions(study: Study) -> dict[str, list[dict[str, object]]]:
    arms = {series.arm: series.simulation for series in study.series if series.simulation}
    no_experiment = dict.fromkeys(["experiment", "experiment_block", "base_arm"], "")
    return {
        "dim_arms": [
            {
                "arm": arm,
                "kind": "import",
                "asked": "separately" if simulation.is_asked_separately else "together",
                "saw_more": simulation.saw_more,
                "answers_averaged": simulation.answers.shape[2],
                "coverage": 1.0,
                **no_experiment,
            }
            for arm, simulation in arms.items()
        ],
        "dim_outcomes": [
            {"outcome": outcome.name, "label": outcome.name, "position": position}
            for position, outcome in enumerate(study.outcomes, 1)
        ],
        "dim_variables": [{"block": name, "block_label": name} for name in study.profiles.blocks],
        "dim_subgroups": [{"subgroup": "", "label": ""}],
        "int_neglected_groups": [{"arm": "", "label": "", "coverage": 1.0}],
        "stg_margins": [{"name": name, "margin": margin} for name, margin in Margins()],
    }
