"""What a study's intervals should cover, from a far larger sample without the product."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from benchmarks.calibration.population import Population
from benchmarks.calibration.simulators import Arm

type Truth = tuple[str, str, str | None, float]  # outcome, metric, term and value

LARGE = 20_000
# A perfect simulator has no gap on these, whatever their term.
ZERO_IF_PERFECT = (
    "agreement_excess",
    "block_distance",
    "claim_emd",
    "coupling_excess",
    "mean_gap",
    "r2_excess",
    "scaled_emd",
    "shift_excess",
    "shift_signal",
    "slope_gap",
    "subgroup_gap",
    "weight_gap",
)


def truths(population: Population, arm: Arm, random: np.random.Generator) -> Iterator[Truth]:
    sample = population.interview(LARGE, random)
    simulated = arm.answers(sample, random).groupby("id").mean().where(sample.answers.notna())
    human = sample.answers.where(simulated.notna())
    sides = human, simulated
    raw, centred = {}, {}
    for outcome, columns in population.columns.items():
        own = [side[columns] / population.tops[outcome] for side in sides]
        h, s = raw[outcome] = [side.mean(axis=1).round(12) for side in own]
        centred[outcome] = [(side - side.mean()).mean(axis=1) for side in own]
        yield outcome, "mean", None, _mean(simulated, columns) / population.tops[outcome]
        yield outcome, "sd_ratio", None, s.std() / h.std()
        yield outcome, "spearman", None, h.corr(s, "spearman")
        yield outcome, "pearson", None, centred[outcome][0].corr(centred[outcome][1])
        without, helped = _unexplained(sample.people, *centred[outcome])
        yield outcome, "added_r2", None, without - helped
        yield outcome, "sample_gain", None, without / helped
    for first, second in combinations(raw, 2):
        ranked = [a.corr(b, "spearman") for a, b in zip(raw[first], raw[second], strict=True)]
        linear = [a.corr(b) for a, b in zip(centred[first], centred[second], strict=True)]
        yield first, "coupling_gap", second, ranked[1] - ranked[0]
        yield first, "linear_coupling_gap", second, linear[1] - linear[0]


def _mean(answers: pd.DataFrame, columns: list[str]) -> float:
    return answers[columns].mean(axis=1).mean()


def _unexplained(people: pd.DataFrame, human: pd.Series, simulated: pd.Series) -> list[float]:
    """The share of the human scores' variance left by the profile, then with the simulation too."""
    rows = human.notna().to_numpy()
    known = np.column_stack([np.ones(len(people)), people.fillna(0), people.isna()])
    fits = known[rows], np.column_stack([known, simulated])[rows]
    y = human[rows].to_numpy()
    return [np.var(y - x @ np.linalg.lstsq(x, y)[0]) / np.var(y) for x in fits]
