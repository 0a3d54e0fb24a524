import os
from pathlib import Path
from typing import Any

from respondiff_stats.tables import Tables
from respondiff_stats.warehouse import all_findings


def model(dbt: Any, session: Any) -> Any:
    tables = Tables(
        studies=dbt.ref("dim_studies"),
        respondents=dbt.ref("stg_respondents"),
        outcomes=dbt.ref("dim_outcomes"),
        questions=dbt.ref("dim_questions"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
        groups=dbt.ref("fct_respondent_groups"),
        arms=dbt.ref("dim_arms"),
        members=dbt.ref("dim_ensemble_members"),
        responses=dbt.ref("fct_responses"),
        scores=dbt.ref("fct_scores"),
        comparisons=dbt.ref("fct_comparisons"),
        shifts=dbt.ref("int_experiment_shifts"),
    )
    # Read here and not with env_var(), which would make dbt parse again whenever they change.
    workspace = Path(os.environ.get("RESPONDIFF_DIR", "examples/paper"))
    scheduler = os.environ.get("RESPONDIFF_SCHEDULER")
    return all_findings(tables, workspace / ".respondiff" / "findings", scheduler)
