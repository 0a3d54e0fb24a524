from typing import Any

from respondiff_stats.warehouse import study_table


def model(dbt: Any, session: Any) -> Any:
    return study_table(
        "rankings",
        settings=dbt.ref("int_analysis_settings"),
        designs=dbt.ref("dim_respondents"),
        outcomes=dbt.ref("int_estimated_outcomes"),
        questions=dbt.ref("dim_questions"),
        conditions=dbt.ref("dim_conditions"),
        arms=dbt.ref("dim_arms"),
        codes=dbt.ref("int_coded_masses"),
        features=dbt.ref("dim_features"),
        profile_features=dbt.ref("fct_profile_features"),
    )
