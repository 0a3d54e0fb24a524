"""Whether a study of the size that a pilot calls for reaches its margin of error."""

from dataclasses import replace

import numpy as np
import pandas as pd

from benchmarks.estimates.population import Scenario, study, truth
from respondiff_stats.estimates.groups import Groups
from respondiff_stats.estimates.methods import from_humans
from respondiff_stats.estimates.planning import precisions
from respondiff_stats.estimates.quantities import Quantity

PANEL = 8_000
TRUTH_SIZE = 500_000
MARGINS = {"mean": 0.08, "effect": 0.15}
PILOTS = {
    "simple": Scenario(panel=400),
    "weights and skipping": Scenario(panel=400, is_weighted=True, skips=True),
    "whole clusters": Scenario(panel=400, cluster_size=5, samples_clusters=True),
}


def follow_ups(pilot: Scenario, seed: int) -> list[tuple[str, str, float, float]]:
    """For each method and quantity: the planned study's half width and error, over the margin."""
    panel, outcome = study(pilot, seed, ("strong",))
    results = []
    for precision in precisions(panel, outcome, ["strong"]):
        name = precision.quantity.name
        sizes = {
            "humans": precision.humans_alone(MARGINS[name]),
            "profile": precision.humans_helped(MARGINS[name], PANEL),
            "corrected": precision.humans_helped(MARGINS[name], PANEL, "strong"),
        }
        for method, humans in sizes.items():
            arms = ("strong",) * (method == "corrected")
            full, answers = study(replace(pilot, humans=humans, panel=PANEL), 10**6 + seed, arms)
            found = from_humans(full, Groups(full.design), Quantity(name, answers))
            for estimate, low, high, _ in (found[key] for key in found if key.method == method):
                reach, error = (
                    (high - low).item() / 2,
                    estimate.item() - truth(pilot, TRUTH_SIZE)[name][0, 0],
                )
                results.append((name, method, reach / MARGINS[name], error / MARGINS[name]))
    return results


def margins_reached(pilot: Scenario, seeds: range) -> pd.DataFrame:
    """As multiples of the margin that was asked for. `actual` is 1.96 times the real error."""
    with np.errstate(divide="ignore", invalid="ignore"):
        rows = [row for seed in seeds for row in follow_ups(pilot, seed)]
    studies = pd.DataFrame(rows, columns=["quantity", "method", "reach", "error"])
    return studies.groupby(["quantity", "method"]).agg(
        stated=("reach", "mean"),
        within_a_tenth=("reach", lambda reach: 100 * (abs(reach - 1) <= 0.1).mean()),
        actual=("error", lambda error: 1.96 * np.sqrt((error**2).mean())),
    )
