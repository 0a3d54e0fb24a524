from typing import Any

from respondiff_stats.warehouse import family_findings


def model(dbt: Any, session: Any) -> Any:
    return family_findings(
        "choices",
        settings=dbt.ref("int_analysis_settings"),
        designs=dbt.ref("dim_respondents"),
        questions=dbt.ref("dim_questions"),
        scales=dbt.ref("int_scales"),
        arms=dbt.ref("dim_arms"),
        choices=dbt.ref("int_choices"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
    )
