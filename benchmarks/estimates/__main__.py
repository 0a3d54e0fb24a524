"""python -m benchmarks.estimates [--draws 1000] [--real FOLDER]"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from benchmarks.estimates import coverage, planner, rankings, real, worth
from benchmarks.estimates.population import Scenario, study
from respondiff_stats.estimates.likeness import unlike_arms

PARTS = ("coverage", "noise", "rankings", "planner")


def each(measure: Callable[..., Any], cases: dict[str, tuple[Any, ...]], seeds: range) -> Any:
    results = Parallel(-1)(delayed(measure)(*case, seeds) for case in cases.values())
    return pd.concat(dict(zip(cases, results, strict=True)), names=["case"])


def false_alarms(scenario: Scenario, seeds: range) -> pd.Series:
    studies = (study(scenario, seed, ("biased",)) for seed in seeds)
    with np.errstate(divide="ignore", invalid="ignore"):
        refused = [(bool(p.why_uncorrected), bool(unlike_arms(p, o))) for p, o in studies]
    not_random, unlike = 100 * np.mean(refused, axis=0)
    rates = {
        "noise is worth something": worth.called_worthy(scenario, "useless", seeds),
        "the sample is not random": not_random,
        "the arm is unlike": unlike,
    }
    return pd.Series(rates)


def show(title: str, table: pd.DataFrame) -> None:
    print(f"\n{title}\n{table.round(3).to_string()}", flush=True)


@click.command()
@click.option("--draws", default=1_000, show_default=True, help="Of each case.")
@click.option("--only", multiple=True, type=click.Choice([*PARTS, "real"]))
@click.option("--real", "studies", multiple=True, type=Path, help="A real study to resample.")
@click.option("--seed", default=0, show_default=True, help="The first.")
def main(draws: int, only: tuple[str, ...], studies: tuple[Path, ...], seed: int) -> None:
    seeds, parts = range(seed, seed + draws), only or PARTS
    scenarios = {name: (scenario,) for name, scenario in coverage.SCENARIOS.items()}
    if "coverage" in parts:
        cells = each(coverage.cells, scenarios, seeds).reset_index()
        for by in (["case"], ["method", "quantity"]):
            show("Coverage in %, and squared error over the humans'", coverage.summary(cells, by))
    if "noise" in parts:
        show("False alarms, in %", each(false_alarms, scenarios, seeds).unstack())
    if "rankings" in parts:
        show("Equal arms left out, in %", each(rankings.left_out, rankings.CASES, seeds))
    if "planner" in parts:
        pilots = {name: (pilot,) for name, pilot in planner.PILOTS.items()}
        show("Margins reached", each(planner.margins_reached, pilots, seeds))
    for folder in studies:
        show(f"One in ten of {folder.name}", real.resampled(*real.read(folder), seeds))


if __name__ == "__main__":
    main()
