"""How often the verdicts and intervals are right, on synthetic studies whose truth is known.

They are built by dbt, as a user's studies are.

python -m benchmarks.calibration --studies 105
"""

import tempfile
from pathlib import Path

import click
import duckdb
import numpy as np
import pandas as pd
from scipy.stats import spearmanr, wasserstein_distance

from benchmarks.calibration_population import Population
from examples.generator import STUDIES
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace
from respondiff_stats.least_squares import standardise

ARMS = {
    "sampler": ("sampler", 1),
    "samplers_13": ("sampler", 13),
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
    select split_part(study, '_', 1) as survey, arm, question, avg(is_flagged::int) as rate
    from flags
    group by all
"""

# Cross-validated R² estimates how well a model fitted to a sample of this size predicts. Its
# true value, and that of the figures made from it, is its mean over the other studies.
COVERAGE = """
    with intervals as (
        select split_part(study, '_', 1) as survey, * replace (coalesce(term, '') as term)
        from fct_findings
        where arm != 'human'
    ),
    scored as (
        select
            *,
            coalesce(truth, (sum(estimate) over same - estimate) / (count(*) over same - 1)) as aim
        from intervals
        left join truths using (survey, arm, outcome, metric, term)
        where truth is not null or metric in ('r2', 'r2_drop', 'shapley', 'r2_gap')
        window same as (partition by survey, arm, outcome, metric, term)
    )
    select survey, arm, metric, avg(coalesce(aim between ci_low and ci_high, false)::int) as rate
    from scored
    group by all
"""


def calibrate(studies: int, size: int = 100_000, resamples: int = 200) -> tuple[pd.DataFrame, ...]:
    """The rate of adverse verdicts, and the coverage of intervals, by survey and arm."""
    with tempfile.TemporaryDirectory() as scratch:
        root, truths = Path(scratch), []
        for index, survey in enumerate(STUDIES):
            population = Population(survey, size, controls=13)
            truths.append(_truths(population).assign(survey=survey))
            for seed in range(index, studies, len(STUDIES)):
                population.write_study(root / f"{survey}_{seed}", seed, ARMS, resamples)
        with duckdb.connect(pipeline.build(open_workspace(root)), read_only=True) as con:
            con.register("truths", pd.concat(truths))
            return con.sql(ADVERSE_RATES).df(), con.sql(COVERAGE).df()


def _truths(population: Population) -> pd.DataFrame:
    """The gaps in the whole population."""
    profiles = population.profiles
    features = standardise(profiles.features, np.ones(population.size))
    first, second = population.limits
    human = {key: population.answers("human", key) for key in population.limits}
    rows = []
    for arm, (kind, averaged) in ARMS.items():
        simulated = {key: population.answers(kind, key, averaged) for key in human}
        coupling = [
            spearmanr(*map(_scores, side.values())).statistic for side in (simulated, human)
        ]
        rows.append((arm, first, "coupling_gap", second, coupling[0] - coupling[1]))
        for key in human:
            rows.append((arm, key, "claim_emd", "", _claim_emd(simulated[key], human[key])))
            slopes = np.linalg.lstsq(features, _scores(simulated[key]) - _scores(human[key]))[0]
            # An indicator's slope depends on which level is the most common in the sample.
            for index in np.flatnonzero(np.logical_not(profiles.is_indicator)):
                rows.append((arm, key, "slope_gap", profiles.feature_names[index], slopes[index]))
    return pd.DataFrame(rows, columns=["arm", "outcome", "metric", "term", "truth"])


def _scores(answers: np.ndarray) -> np.ndarray:
    return answers.mean(axis=(1, 2)).round(12)


def _claim_emd(simulated: np.ndarray, human: np.ndarray) -> float:
    distances = []
    for claim in range(human.shape[1]):
        (x, x_counts), (y, y_counts) = (
            np.unique(side[:, claim], return_counts=True) for side in (simulated, human)
        )
        distances.append(wasserstein_distance(x, y, x_counts, y_counts))
    return float(np.mean(distances))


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
