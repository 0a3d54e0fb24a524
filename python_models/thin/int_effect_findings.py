from typing import Any

from respondiff_stats.warehouse import family_findings


def model(dbt: Any, session: Any) -> Any:
    return family_findings(
        "effects",
        settings=dbt.ref("int_analysis_settings"),
        designs=dbt.ref("dim_respondents"),
        outcomes=dbt.ref("dim_outcomes"),
        conditions=dbt.ref("dim_conditions"),
        arms=dbt.ref("dim_arms"),
        scores=dbt.ref("int_treated_scores"),
        comparisons=dbt.ref("int_treated_scores"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
    )
