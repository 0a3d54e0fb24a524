"""What boosted trees find in the human scores, curves and interactions included."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from threadpoolctl import threadpool_limits

from respondiff_stats import correlations, weighted
from respondiff_stats.arrays import Profiles, Series
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, p_against_zero, why_no_regression
from respondiff_stats.kernel.folds import FOLDS
from respondiff_stats.metrics.comparison import Comparison
from respondiff_stats.workers import scikit_learn_turn


@dataclass(frozen=True)
class Trees:
    """Grown when first needed, and then shared by all the arms of an outcome."""

    design: Design
    humans: Series
    profiles: Profiles

    @property
    def predictions(self) -> np.ndarray:
        """For each of the humans, from the folds that they are not in."""
        with scikit_learn_turn():  # A thread that has waited then finds them grown.
            return self._out_of_fold

    @cached_property
    def _out_of_fold(self) -> np.ndarray:
        # Importing it takes a second, which a build that finds its findings cached is spared.
        from sklearn.ensemble import HistGradientBoostingRegressor
        from sklearn.model_selection import PredefinedSplit, cross_val_predict

        design, rows = self.design.among(self.humans.rows), self.humans.rows
        model = HistGradientBoostingRegressor(
            learning_rate=0.15, max_iter=30, max_depth=3, early_stopping=False, random_state=0
        )
        with threadpool_limits(1, user_api="openmp"):
            return cross_val_predict(
                model,
                self.profiles.features[rows],
                self.humans.centred,
                cv=PredefinedSplit(design.repeat_cells[0] // FOLDS),
                params={"sample_weight": design.weights} if np.ptp(design.weights) else {},
                n_jobs=1,
            )


def tree_fit(design: Design, trees: Trees) -> Iterator[Finding]:
    design, features = design.among(trees.humans.rows), trees.profiles.features[trees.humans.rows]
    if reason := design.why_withheld or why_no_regression(features) or design.why_no_folds:
        yield Finding("tree_fit", None, design.n, note=reason)
        return
    fit = correlations.pearson(trees.humans.centred, trees.predictions, design.weights[None])
    yield measured("tree_fit", None, design, fit)


def missed_curve(pair: Comparison, trees: Trees) -> Iterator[Finding]:
    """An arm can get every slope and subgroup right, and still miss what traits do together."""
    if reason := pair.why_no_fit or pair.design.why_no_folds:
        yield Finding("missed_curve", None, pair.n, note=reason)
        return
    fit = pair.fit
    predicted = trees.predictions[np.searchsorted(trees.humans.rows, pair.simulation.rows)]
    missed = fit.residual(pair.human - pair.simulated, predicted)
    units = fit.residual(predicted, predicted)[0] * fit.variance(pair.human)[0]
    # Each respondent is predicted and also helps to predict, which can double the variance.
    p_value = p_against_zero(weighted.widened(missed, np.sqrt(2)), pair.design)
    size = missed[:1] / np.sqrt(units if units > weighted.NO_VARIANCE else np.nan)
    yield measured("missed_curve", None, pair.design, size, p_value=p_value)
