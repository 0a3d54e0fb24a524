from typing import Any

from respondiff_stats.warehouse import family_findings


def model(dbt: Any, session: Any) -> Any:
    return family_findings(
        "agreement",
        settings=dbt.ref("int_analysis_settings"),
        designs=dbt.ref("dim_respondents"),
        outcomes=dbt.ref("dim_outcomes"),
        questions=dbt.ref("dim_questions"),
        arms=dbt.ref("dim_arms"),
        scores=dbt.ref("fct_scores"),
        comparisons=dbt.ref("fct_comparisons"),
        masses=dbt.ref("int_masses"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
        groups=dbt.ref("fct_respondent_groups"),
    )
