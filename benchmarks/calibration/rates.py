"""The rates that a calibration reports, in percent."""

import duckdb
import pandas as pd

from benchmarks.calibration.truths import ZERO_IF_PERFECT

# `unrelated` and `uses` are no departures, but of these perfect simulators they are as wrong.
FALSE_ALARMS = """
    with flags as (
        select
            study, coalesce(question, 'any') as question,
            bool_or(is_adverse or verdict in ('unrelated', 'uses')) as is_flagged
        from fct_verdicts
        group by grouping sets ((study, question), (study))
    )
    select cases.*, question, 100 * is_flagged::int as rate
    from flags join cases using (study)
    where is_perfect and question != 'usefulness'
"""
FAULTS = """
    with outcomes as (
        select
            study, design,
            bool_or(is_adverse and question in string_split(caught_by, ',')) as is_caught,
            bool_or(question || ' ' || verdict in string_split(wrong, ',')) as is_wrong,
            any_value(caught_by) != '' as can_be_caught
        from fct_verdicts join cases using (study)
        where arm in ('faulty', 'ensemble/faulty')
        group by study, design
    )
    select
        design, count(*) as studies, 100 * avg(if(can_be_caught, is_caught::int, null)) as caught,
        100 * avg(is_wrong::int) as misled
    from outcomes
    group by design
    order by design
"""
# Cross-validated R² estimates how well a model fitted to a sample of this size predicts. Its
# true value, and that of the figures made from it, is its mean over the other studies.
COVERAGE = f"""
    with aims as (
        select
            findings.*, cases.* exclude (study),
            case
                when is_perfect and findings.metric in {ZERO_IF_PERFECT} then 0
                when findings.arm = 'human' and findings.metric in ('r2', 'r2_drop', 'shapley')
                    and asking not in ('39 arms', 'probabilities')
                    and count(estimate) over same >= 8
                    then (sum(estimate) over same - estimate) / (count(estimate) over same - 1)
                else truth
            end as aim
        from fct_findings as findings
        join cases using (study)
        left join truths on (truths.study, truths.arm, truths.outcome, truths.metric, truths.term)
            is not distinct from
            (findings.study, findings.arm, findings.outcome, findings.metric, findings.term)
        window same as (
            partition by design, scale, findings.arm, findings.outcome, findings.metric,
                findings.term
        )
    )
    select
        study, design, scale, asking, metric,
        100 * avg((aim between ci_low - 1e-9 and ci_high + 1e-9)::int) as rate
    from aims
    where is_perfect and aim is not null and ci_low is not null
    group by all
"""


def false_alarms(con: duckdb.DuckDBPyConnection, by: str) -> pd.DataFrame:
    """Studies of perfect arms with a false verdict on any arm or outcome, by question."""
    flags = con.sql(FALSE_ALARMS).df()
    rates = flags.pivot_table("rate", by, "question")
    return rates.assign(studies=flags.groupby(by)["study"].nunique())


def faults(con: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    """Studies in which a planted fault is caught, and in which a verdict on it misleads."""
    return con.sql(FAULTS).df().set_index("design")


def coverage(con: duckdb.DuckDBPyConnection, by: str) -> pd.DataFrame:
    return con.sql(COVERAGE).df().pivot_table("rate", "metric", by)
