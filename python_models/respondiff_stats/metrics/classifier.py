"""What the profile alone says about which option a person chooses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from respondiff_stats.arrays import Choices, Profiles
from respondiff_stats.design import Design
from respondiff_stats.finding import MOST_FEATURES, SMALLEST_REGRESSION
from respondiff_stats.kernel.folds import FOLDS
from respondiff_stats.least_squares import standardise
from respondiff_stats.workers import scikit_learn_turn


@dataclass(frozen=True)
class Classifier:
    """Fitted when first needed, and then shared by all the arms of an outcome."""

    design: Design
    humans: Choices
    profiles: Profiles

    @property
    def probabilities(self) -> np.ndarray:
        """Like the humans' masses, each from the folds that they are not in. NaN if too few."""
        with scikit_learn_turn():  # A thread that has waited then finds them fitted.
            return self._by_claim

    @cached_property
    def _by_claim(self) -> np.ndarray:
        humans, predicted = self.humans, np.full(self.humans.masses.shape, np.nan)
        conditions = humans.conditions[:, None] == np.unique(humans.conditions)
        features = np.column_stack([self.profiles.features, conditions])
        for claim, rows in enumerate(humans.is_given.T):
            design = self.design.among(rows)
            is_possible = design.n >= SMALLEST_REGRESSION and features.shape[1] <= MOST_FEATURES
            if is_possible and not design.why_no_folds:
                own = _out_of_fold(design, features[rows], humans.masses[rows, claim])
                predicted[rows, claim] = own
        return predicted


def _out_of_fold(design: Design, features: np.ndarray, masses: np.ndarray) -> np.ndarray:
    # Importing it takes a second, which a build that finds its findings cached is spared.
    from sklearn.linear_model import LogisticRegression

    features, chosen = standardise(features, design.weights), masses.argmax(axis=1)
    folds, predicted = design.repeat_cells[0] // FOLDS, np.zeros_like(masses)
    for fold in np.unique(folds):
        held_out, known = folds == fold, folds != fold
        options = np.unique(chosen[known])
        if len(options) == 1:
            predicted[held_out, options[0]] = 1
            continue
        model = LogisticRegression(max_iter=1000)
        model.fit(features[known], chosen[known], design.weights[known])
        predicted[np.ix_(held_out, options)] = model.predict_proba(features[held_out])
    return predicted
