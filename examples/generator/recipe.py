"""The figures that a generated survey aims at. Its study.yml supplies the columns and scales."""

from pathlib import Path

import yaml

from respondiff.config.base import Section


class Target(Section):
    mean: float = 0
    sd: float = 0
    shares: dict[int, float] = {}
    """Code: share, for a nominal variable."""
    alter_sd: float | None = None
    """The SD among alters, where `sd` is that of respondents' means."""
    follows: dict[str, float] = {}
    """An earlier variable: the correlation of the two latent traits."""


class OutcomeRecipe(Section):
    claims: list[tuple[float] | tuple[float, float]]
    """Each claim's mean and, unless the answer is yes or no, its SD."""
    weights: dict[str, float]
    """How much each variable, per SD, moves a human's disposition."""
    explained: float
    """The share of the disposition's variance that the profile explains."""
    consistency: float
    """The share of one answer's latent variance that is disposition."""


class Recipe(Section):
    respondents: int
    variables: dict[str, Target]
    outcomes: dict[str, OutcomeRecipe]
    shared_noise: float
    """The correlation between outcomes of what the profile leaves unexplained."""
    stereotype: dict[str, float]
    """The stereotypers' weights, for every outcome."""


RECIPES = {
    name: Recipe.model_validate(recipe)
    for name, recipe in yaml.safe_load(Path(__file__).with_name("recipes.yml").read_bytes()).items()
}
