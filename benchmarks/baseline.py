"""The yardstick for speed: a plain scikit-learn loop over the paper's 1,032 nested fits.

They are 3 surveys x 43 arms x 2 outcomes x (all blocks, or all but one). The data are synthetic.
"""

import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import ElasticNetCV
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from examples.generator import PAPER_DIR, STUDIES, generate
from examples.generator.answers import HUMAN, draw_answers
from examples.generator.recipe import RECIPES
from respondiff.config.reader import read_config
from respondiff.workspace import STUDY_FILE
from respondiff_stats.draws import Draws

FITS = 1032
L1_RATIOS = [0.1, 0.5, 0.7, 0.9, 0.95, 0.99, 1.0]

# Takes training features, targets and inner folds, and predicts for the test features.
Predictor = Callable[[np.ndarray, np.ndarray, np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Survey:
    features: np.ndarray
    targets: np.ndarray
    subsets: np.ndarray
    cells: np.ndarray


def paper_surveys() -> list[Survey]:
    return [_survey(name) for name in STUDIES]


def _survey(name: str) -> Survey:
    """For each outcome, the scores of the humans, of 39 scripted arms and of three averages."""
    config, table = read_config(PAPER_DIR / name / STUDY_FILE), generate(name).profiles
    table = table.fillna(table.median())
    drawn = draw_answers(config, RECIPES[name], table, np.random.default_rng(1), controls=26)
    arms = [f"sampler_{n + 1}" for n in range(13)] + [f"stereotyper_{n + 1}" for n in range(26)]
    targets = []
    for outcome in config.outcomes.values():
        low, high = outcome.limits or (0, 1)
        answers = [[drawn[arm][c] for c in outcome.columns.values()] for arm in [HUMAN, *arms]]
        scores = (np.mean(answers, axis=1).T - low) / (high - low)
        targets += [scores, scores[:, 1:].reshape(-1, 3, 13).mean(axis=2)]

    features, owners = [], []
    for block, variables in config.profile.items():
        for key, variable in variables.items():
            levels = pd.get_dummies(table[key])
            own = levels.drop(columns=levels.sum().idxmax()) if variable.nominal else table[[key]]
            features.append(own.to_numpy(float))
            owners += [block] * own.shape[1]
    without = np.array(owners) != np.array(list(config.profile))[:, None]
    subsets = np.vstack([np.ones(len(owners), bool), without])
    cells = Draws(np.zeros(len(table), int), seed=0, resamples=0).repeat_cells[0]
    return Survey(np.hstack(features), np.hstack(targets), subsets, cells)


def every_fit(surveys: list[Survey]) -> list[tuple[int, int, int]]:
    """(survey, subset, target), in a seeded order whose every prefix is a random sample."""
    fits = [
        (index, subset, target)
        for index, survey in enumerate(surveys)
        for subset, target in np.ndindex(len(survey.subsets), survey.targets.shape[1])
    ]
    return [fits[index] for index in np.random.default_rng(0).permutation(len(fits))]


def scikit_learn(
    train: np.ndarray, target: np.ndarray, inner: np.ndarray, test: np.ndarray, tol: float = 1e-4
) -> np.ndarray:
    model = ElasticNetCV(l1_ratio=L1_RATIOS, cv=PredefinedSplit(inner), tol=tol)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return model.fit(train, target).predict(test)


def looped_r2(predict: Predictor, x: np.ndarray, y: np.ndarray, cells: np.ndarray) -> float:
    outer, inner = np.divmod(cells, 5)
    predicted = np.empty(len(y))
    for fold in range(5):
        train, test = outer != fold, outer == fold
        scale = StandardScaler().fit(x[train]).transform
        predicted[test] = predict(scale(x[train]), y[train], inner[train], scale(x[test]))
    return 1 - np.mean((y - predicted) ** 2) / y.var()


def time_sample(predict: Predictor, surveys: list[Survey], sample: int) -> tuple[float, np.ndarray]:
    """CPU seconds on one thread, scaled up to all the fits, and the R² of those sampled."""
    r2 = []
    with threadpool_limits(1):
        start = time.process_time()
        for index, subset, target in every_fit(surveys)[:sample]:
            survey = surveys[index]
            features = survey.features[:, survey.subsets[subset]]
            r2.append(looped_r2(predict, features, survey.targets[:, target], survey.cells))
        return (time.process_time() - start) * FITS / len(r2), np.array(r2)


def baseline_seconds(sample: int = 12) -> float:
    """What the 1,032 fits take scikit-learn on this machine. Each sampled fit takes about 1 s."""
    return time_sample(scikit_learn, paper_surveys(), sample)[0]
