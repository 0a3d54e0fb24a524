"""How often the intervals hold the truth, and how far the estimates fall from it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.estimates.population import LARGE, SUBGROUPS, Scenario, study, truth
from respondiff_stats.estimates.groups import Groups
from respondiff_stats.estimates.likeness import unlike_arms
from respondiff_stats.estimates.methods import from_humans
from respondiff_stats.estimates.quantities import quantities

SCENARIOS = {
    "simple": Scenario(),
    "100 clusters": Scenario(cluster_size=30),
    "weights, strata, clusters": Scenario(cluster_size=30, strata=10, is_weighted=True),
    "40 whole clusters": Scenario(cluster_size=10, samples_clusters=True),
    "useless profile": Scenario(profile_strength=0),
    "useless profile, clusters": Scenario(profile_strength=0, cluster_size=30),
    "the less keen skip": Scenario(skips=True),
    "5% of the others simulated": Scenario(simulated_others=0.05),
    "one stratum oversampled": Scenario(strata=4, oversampling=3),
}
CELL = ["quantity", "group", "column"]


def one_draw(scenario: Scenario, seed: int, true: dict[str, np.ndarray]) -> Iterator[Any]:
    panel, outcome = study(scenario, seed)
    groups, names = Groups(panel.design, panel.subgroups.members), ["everyone", *SUBGROUPS]
    unlike = unlike_arms(panel, outcome)
    for quantity in quantities(outcome):
        for key, estimates in from_humans(panel, groups, quantity, unlike).items():
            estimate, low, high, _ = (each[:, 0] for each in estimates)
            method = key.arm if key.method == "corrected" else key.method
            for (group, column), value in np.ndenumerate(true[quantity.name]):
                at = group, column
                if np.isfinite(estimate[at]):
                    figures = low[at] <= value <= high[at], (estimate[at] - value) ** 2
                    yield seed, method, quantity.name, names[group], column, *figures


def cells(scenario: Scenario, seeds: range, truth_size: int = LARGE) -> pd.DataFrame:
    """A row for each method and cell. `error_ratio` is against the humans, in the same draws."""
    true = truth(scenario, truth_size)
    with np.errstate(divide="ignore", invalid="ignore"):
        rows = [row for seed in seeds for row in one_draw(scenario, seed, true)]
    draws = pd.DataFrame(rows, columns=["seed", "method", *CELL, "covered", "error"])
    alone = draws[draws["method"] == "humans"].set_index(["seed", *CELL])["error"]
    means = draws.join(alone.rename("alone"), on=["seed", *CELL]).groupby(["method", *CELL])
    return pd.DataFrame(
        {
            "draws": means.size(),
            "coverage": 100 * means["covered"].mean(),
            "error_ratio": means["error"].mean() / means["alone"].mean(),
        }
    ).reset_index()


def summary(cells: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    return cells.groupby(by, sort=False).agg(
        cells=("coverage", "size"),
        coverage=("coverage", "mean"),
        lowest=("coverage", "min"),
        error_ratio=("error_ratio", "mean"),
        highest=("error_ratio", "max"),
    )
