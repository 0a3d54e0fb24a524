"""All that is known of the respondents whom both an arm and the humans scored on an outcome."""

from functools import cached_property

import numpy as np

from respondiff_stats import correlations, weighted
from respondiff_stats.arrays import Claims, Profiles, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import CONSTANT, is_constant, why_no_regression
from respondiff_stats.least_squares import LeastSquares
from respondiff_stats.metrics.perfect import PerfectSimulator


class Comparison:
    def __init__(
        self, design: Design, simulation: Simulation, profiles: Profiles, claims: Claims
    ) -> None:
        self.simulation = simulation
        self.n = len(simulation.rows)
        self.design = design.among(simulation.rows)
        self.profiles = profiles.among(simulation.rows)
        self.claims = claims.among(simulation.rows)
        self.simulated, self.human = simulation.centred, simulation.human_centred

    @property
    def weights(self) -> np.ndarray:
        return self.design.replicate_weights

    @cached_property
    def pearson(self) -> np.ndarray:
        return correlations.pearson(self.human, self.simulated, self.weights)

    @cached_property
    def centred_answers(self) -> np.ndarray:
        """Human, then simulated: respondent x claim, less the mean of their condition."""
        claims, conditions = self.claims, self.simulation.conditions
        sides = (
            np.where(claims.is_paired, s.expected, np.nan) for s in (claims.human, claims.simulated)
        )
        return np.array(
            [weighted.centred_within(s, conditions, self.design.weights) for s in sides]
        )

    @cached_property
    def why_no_fit(self) -> str | None:
        constant = CONSTANT if is_constant(self.simulated) or is_constant(self.human) else None
        return why_no_regression(self.profiles.features) or constant

    @cached_property
    def fit(self) -> LeastSquares:
        return LeastSquares(self.profiles.features, self.weights)

    @cached_property
    def perfect(self) -> PerfectSimulator:
        return PerfectSimulator(
            self.design, self.simulation, self.profiles.features, self.centred_answers, self.fit
        )
