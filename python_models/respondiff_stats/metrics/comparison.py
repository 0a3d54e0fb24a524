"""All that is known of the respondents whom both an arm and the humans scored on an outcome."""

from functools import cached_property

import numpy as np

from respondiff_stats.arrays import Claims, Profiles, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import CONSTANT, is_constant, why_no_regression
from respondiff_stats.least_squares import LeastSquares

SIMULATED, HUMAN = 0, 1


class Comparison:
    def __init__(
        self, design: Design, simulation: Simulation, profiles: Profiles, claims: Claims
    ) -> None:
        self.simulation = simulation
        self.n = len(simulation.rows)
        self.design = design.among(simulation.rows)
        self.profiles = profiles.among(simulation.rows)
        self.claims = claims.among(simulation.rows)
        self._scores = np.column_stack([simulation.scores, simulation.human_scores])

    @property
    def weights(self) -> np.ndarray:
        return self.design.replicate_weights

    @cached_property
    def why_no_fit(self) -> str | None:
        constant = CONSTANT if is_constant(self._scores).any() else None
        return why_no_regression(self.profiles.features) or constant

    @cached_property
    def fit(self) -> LeastSquares:
        """Of the SIMULATED and the HUMAN scores on the profile."""
        return LeastSquares(self.profiles.features, self._scores, self.weights)
