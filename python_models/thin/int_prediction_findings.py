from typing import Any

from respondiff_stats.warehouse import family_findings


def model(dbt: Any, session: Any) -> Any:
    return family_findings(
        "prediction",
        settings=dbt.ref("int_analysis_settings"),
        designs=dbt.ref("dim_respondents"),
        outcomes=dbt.ref("dim_outcomes"),
        arms=dbt.ref("dim_arms"),
        scores=dbt.ref("fct_scores"),
        comparisons=dbt.ref("fct_comparisons"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
    )
