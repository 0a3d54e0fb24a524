"""The scores of a perfect simulator, given how an arm was asked and averaged.

Such a simulator draws from the humans' own answers given the profile. Its scores have the humans'
signal, and their noise thinned by averaging. A regression finds the linear part of that signal.
The rest shows in the covariance of the human and simulated residuals, whatever its shape, since a
simulator shares nothing with its respondent but the profile.
"""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import why_no_regression
from respondiff_stats.least_squares import LeastSquares


class PerfectSimulator:
    """Variances have a value for each replicate."""

    def __init__(
        self,
        design: Design,
        simulation: Simulation,
        features: np.ndarray,
        answers: np.ndarray,
        fit: LeastSquares,
    ) -> None:
        human, simulated = simulation.human_centred, simulation.centred
        self.linear_signal = fit.explained(human, human)
        self.curved_signal = fit.residual(human, simulated).clip(0)

        # For each respondent, the share of the noise that averaging leaves.
        together = simulation.together_share / simulation.averaged
        separately = 1 / simulation.averaged - together
        self.shared_noise_share = weighted.mean(together, design.weights)
        noise = self.shared_noise_share * (fit.residual(human, human) - self.curved_signal)
        if separately.any():
            parts = separately * _claim_noises(design, features, *answers)
            residual, curved = (
                fit.widened(weighted.mean(part, design.replicate_weights)) for part in parts
            )
            noise += residual - curved.clip(0)

        variance = self.linear_signal.clip(0) + self.curved_signal + noise.clip(0)
        self.variance = np.where(variance > weighted.NO_VARIANCE, variance, np.nan)


def _claim_noises(
    design: Design, features: np.ndarray, human: np.ndarray, simulated: np.ndarray
) -> np.ndarray:
    """Two rows: each respondent's part in the residual variance of a score whose claims are
    independent, and in the curved signal within that variance."""
    is_paired = np.isfinite(human)
    sums = np.zeros((2, design.n))
    for rows, columns in _answered_alike(is_paired):
        # With too few for a regression, all of a claim's signal counts as curved.
        known = features[rows, :0] if why_no_regression(features[rows]) else features[rows]
        fit = LeastSquares(known, design.among(rows).weights[None])
        own, other = (fit.residuals(side[rows][:, columns]) for side in (human, simulated))
        unfitting = rows.sum() / max(fit.freedom, 1)
        sums[:, rows] += unfitting * (own * np.array([own, other])).sum(axis=2)
    return sums / is_paired.sum(axis=1) ** 2


def _answered_alike(is_paired: np.ndarray) -> Iterator[tuple[np.ndarray, list[int]]]:
    """Claims that have the same respondents, who can then share a regression."""
    claims: dict[bytes, list[int]] = {}
    for claim in np.flatnonzero(is_paired.any(axis=0)).tolist():
        claims.setdefault(is_paired[:, claim].tobytes(), []).append(claim)
    return ((is_paired[:, columns[0]], columns) for columns in claims.values())
