"""How often an arm that is as good as the rest is left out of the best set."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from benchmarks.estimates.population import Scenario, arm, study
from respondiff_stats.rankings import table

EQUAL_ARMS = 13
PLAIN = Scenario(panel=400)
# The simulator of the equal arms, and the share of answers that each lacks.
CASES = {
    "faithful": (PLAIN, "strong", 0),
    "biased": (PLAIN, "biased", 0),
    "biased, 10% unanswered": (PLAIN, "biased", 0.1),
    "biased, weights, 40 clusters": (
        Scenario(panel=400, cluster_size=10, is_weighted=True),
        "biased",
        0,
    ),
}


def ranked(scenario: Scenario, simulators: tuple[str, ...], gaps: float, seed: int) -> pd.DataFrame:
    panel, outcome = study(scenario, seed, simulators, resamples=200)
    random = np.random.default_rng([seed, 1])
    arms = {
        name: arm(
            np.where(random.random(scenario.panel) < gaps, np.nan, own.answers.expected[:, 0]),
            own.conditions,
        )
        for name, own in outcome.simulations.items()
    }
    assert outcome.humans
    with np.errstate(divide="ignore", invalid="ignore"):
        parts = list(table.rows(panel.design, replace(outcome, simulations=arms), outcome.humans))
    return pa.concat_tables(parts).to_pandas()


def left_out(scenario: Scenario, simulator: str, gaps: float, seeds: range) -> pd.DataFrame:
    """For each criterion, in % of studies: for the average arm, and for the unluckiest."""
    rows = pd.concat(ranked(scenario, (simulator,) * EQUAL_ARMS, gaps, seed) for seed in seeds)
    rates = 100 * (1 - rows.groupby(["criterion", "arm"])["is_among_best"].mean())
    return rates.groupby("criterion").agg(["mean", "max"])
