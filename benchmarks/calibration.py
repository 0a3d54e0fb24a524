"""How often the verdicts and intervals are right, on synthetic studies whose truth is known.

python -m benchmarks.calibration --studies 300
"""

import click
import duckdb
import numpy as np
import pandas as pd
from scipy.stats import spearmanr

from benchmarks.calibration_population import Population
from benchmarks.calibration_verdicts import judge
from examples.generator import STUDIES
from respondiff_stats.least_squares import standardise
from respondiff_stats.workers import workers

ARMS = {
    "sampler": ("sampler", 1),
    "13 samplers": ("sampler", 13),
    "stereotyper": ("stereotyper", 1),
    "flattener": ("flattener", 1),
}

# An outcome counts as flagged on `block` when any of its blocks is.
ADVERSE_RATES = """
    with flags as (
        select study, arm, outcome, question, bool_or(is_adverse) as is_flagged
        from fct_verdicts
        where question not in ('agreement', 'usefulness')
        group by all
    )
    select split_part(study, '/', 1) as survey, arm, question, avg(is_flagged::int) as rate
    from flags
    group by all
"""

# Cross-validated R² estimates how well a model fitted to a sample of this size predicts. Its
# true value, and that of the figures made from it, is its mean over the other studies.
COVERAGE = """
    with intervals as (
        select *, split_part(study, '/', 1) as survey from fct_findings
        where metric in ('r2', 'r2_drop', 'shapley', 'r2_gap', 'coupling_gap', 'slope_gap')
    ),
    scored as (
        select
            *,
            coalesce(truth, (sum(estimate) over same - estimate) / (count(*) over same - 1)) as aim
        from intervals
        left join truths using (survey, arm, outcome, metric, term)
        window same as (partition by survey, arm, outcome, metric, term)
    )
    select survey, arm, metric, avg(coalesce(aim between ci_low and ci_high, false)::int) as rate
    from scored
    group by all
"""


def calibrate(studies: int, size: int = 100_000, resamples: int = 200) -> tuple[pd.DataFrame, ...]:
    """The rate of adverse verdicts, and the coverage of intervals, by survey and arm."""
    samples, truths = {}, []
    for index, survey in enumerate(STUDIES):
        population = Population(survey, size, controls=13)
        truths.append(_truths(population).assign(survey=survey))
        for seed in range(index, studies, len(STUDIES)):
            samples[f"{survey}/{seed}"] = population.study(seed, ARMS, resamples)
    with workers(None):
        con: duckdb.DuckDBPyConnection = judge(samples)
    con.register("truths", pd.concat(truths))
    return con.sql(ADVERSE_RATES).df(), con.sql(COVERAGE).df()


def _truths(population: Population) -> pd.DataFrame:
    """The gaps in the whole population."""
    everyone = np.arange(population.size)
    profiles = population.profiles(everyone)
    first, second = population.limits
    human, *arms = (
        {
            key: population.answers(kind, key, everyone, k).mean(axis=(1, 2)).round(12)
            for key in (first, second)
        }
        for kind, k in [("human", 1), *ARMS.values()]
    )
    rows = []
    for arm, scores in zip(ARMS, arms, strict=True):
        gap = spearmanr(*scores.values()).statistic - spearmanr(*human.values()).statistic
        rows.append((arm, first, "coupling_gap", second, gap))
        for key in scores:
            slopes = np.linalg.lstsq(standardise(profiles.features), scores[key] - human[key])[0]
            for term, slope in zip(profiles.feature_names, slopes, strict=True):
                rows.append((arm, key, "slope_gap", term, slope))
    return pd.DataFrame(rows, columns=["arm", "outcome", "metric", "term", "truth"])


@click.command()
@click.option("--studies", default=45, show_default=True, help="Split among the three surveys.")
def main(studies: int) -> None:
    adverse, coverage = calibrate(studies)
    for title, rates, column in [
        ("Adverse verdicts", adverse, "question"),
        ("Coverage of 95% intervals", coverage, "metric"),
    ]:
        overall = rates.pivot_table("rate", "arm", column)
        by_survey = rates.pivot_table("rate", ["arm", "survey"], column)
        print(f"\n{title}, % of {studies} synthetic studies")
        for table in overall, by_survey:
            print((100 * table).round(1).to_string(), end="\n\n")


if __name__ == "__main__":
    main()
