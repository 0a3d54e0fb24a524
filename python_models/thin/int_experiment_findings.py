from typing import Any

from respondiff_stats.warehouse import family_findings


def model(dbt: Any, session: Any) -> Any:
    return family_findings(
        "experiments",
        settings=dbt.ref("int_analysis_settings"),
        designs=dbt.ref("dim_respondents"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
        shifts=dbt.ref("int_experiment_shifts"),
    )
