"""Draws the answers of the humans, and of the controls whose behaviour is known."""

from collections import defaultdict

import numpy as np
import pandas as pd
from numpy.random import Generator

from examples.generator.marginals import Floats, blend, with_moments
from examples.generator.profiles import Columns, limits_of
from examples.generator.recipe import Recipe
from respondiff.config.study import StudyConfig

HUMAN = "human"
CONTROLS_OF_EACH_KIND = 3
STEREOTYPE_SHARE = 0.8
"""How much of the latent variance of a stereotyper's answer is stereotype."""


def draw_answers(
    config: StudyConfig,
    recipe: Recipe,
    profiles: pd.DataFrame,
    rng: Generator,
    controls: int = CONTROLS_OF_EACH_KIND,
) -> dict[str, Columns]:
    """The outcome columns of the humans and of each control.

    A perfect sampler draws every answer afresh from the humans' own distribution given the
    profile. A stereotyper answers every question from the same few attitudes.
    """

    def noise() -> Floats:
        return rng.standard_normal(len(profiles))

    answers: dict[str, Columns] = defaultdict(dict)
    stereotype = _weighted_sum(profiles, recipe.stereotype)
    shared_noise = noise()
    for key, outcome in recipe.outcomes.items():
        signal = _weighted_sum(profiles, outcome.weights)
        unexplained = blend(shared_noise, noise(), recipe.shared_noise)
        disposition = blend(signal, unexplained, outcome.explained)
        signal_share = outcome.explained * outcome.consistency
        scale = config.outcomes[key]
        for column, moments in zip(scale.columns.values(), outcome.claims, strict=True):
            latents = {HUMAN: blend(disposition, noise(), outcome.consistency)}
            for number in range(1, controls + 1):
                latents[f"sampler_{number}"] = blend(signal, noise(), signal_share)
                latents[f"stereotyper_{number}"] = blend(stereotype, noise(), STEREOTYPE_SHARE)
            marginal = with_moments(*limits_of(scale), *moments)
            cut_points = marginal.cut_points(latents[HUMAN])
            for arm, latent in latents.items():
                answers[arm][column] = marginal.code(latent, cut_points)
    return dict(answers)


def _weighted_sum(profiles: pd.DataFrame, weights: dict[str, float]) -> Floats:
    total = _standardise(profiles[list(weights)]) @ np.array(list(weights.values()))
    return _standardise(pd.DataFrame(total))[:, 0]


def _standardise(table: pd.DataFrame) -> Floats:
    return ((table - table.mean()) / table.std()).fillna(0).to_numpy()
