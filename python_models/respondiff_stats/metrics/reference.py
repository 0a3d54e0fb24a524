"""What a perfect simulator would score, given how the arm was asked and averaged.

Such a simulator draws from the humans' own answers given the profile. Its scores have the humans'
signal, and their noise thinned by averaging.
"""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Simulation
from respondiff_stats.finding import Finding, measured, why_no_regression
from respondiff_stats.least_squares import LeastSquares, variances
from respondiff_stats.metrics.comparison import HUMAN, SIMULATED, Comparison

SAW_MORE = "no reference: the simulator saw more than the profile and was asked separately"
NO_REFERENCE = "no reference: the human answers are constant, or too few for some claim"


def why_no_reference(simulation: Simulation) -> str | None:
    return SAW_MORE if simulation.saw_more and simulation.is_asked_separately else None


def excess(metric: str, term: str | None, n: int, own: np.ndarray, perfect: np.ndarray) -> Finding:
    if np.isfinite(own[0]) and np.isnan(perfect[0]):
        return Finding(metric, term, n, note=NO_REFERENCE)
    return measured(metric, term, n, own - perfect, reference=perfect[0])


def r2_excess(pair: Comparison) -> Iterator[Finding]:
    if reason := pair.why_no_fit or why_no_reference(pair.simulation):
        yield Finding("r2_excess", None, pair.n, note=reason)
        return
    signal, variance = _signal_and_variance(pair, pair.fit, HUMAN)
    perfect = np.where(variance > weighted.NO_VARIANCE, signal / variance, np.nan)
    yield excess("r2_excess", None, pair.n, pair.fit.adjusted_r2[:, SIMULATED], perfect)


def perfect_coupling(first: Comparison, second: Comparison) -> np.ndarray:
    """The Pearson correlation of its scores on two outcomes, which have the same respondents."""
    humans = np.column_stack([first.simulation.human_scores, second.simulation.human_scores])
    fit = LeastSquares(first.profiles.features, humans, first.weights)
    shared_noise = fit.residual[:, 0, 1]
    covariance = fit.covariance[:, 0, 1] - shared_noise
    if not first.simulation.is_asked_separately:
        covariance += shared_noise * np.sqrt(_thinning(first) * _thinning(second))
    _, first_variance = _signal_and_variance(first, fit, 0)
    _, second_variance = _signal_and_variance(second, fit, 1)
    return (covariance / np.sqrt(first_variance * second_variance)).clip(-1, 1)


def _signal_and_variance(
    pair: Comparison, fit: LeastSquares, humans: int
) -> tuple[np.ndarray, np.ndarray]:
    """Of a perfect simulator's scores. `humans` is the target of `fit` that holds theirs."""
    residual = variances(fit.residual)[:, humans]
    signal = (variances(fit.covariance)[:, humans] - residual).clip(0)
    is_separate = pair.simulation.is_asked_separately
    noise = _separate_noise(pair) if is_separate else residual * _thinning(pair)
    return signal, signal + noise


def _thinning(pair: Comparison) -> np.ndarray:
    """The share of the noise that averaging leaves."""
    return weighted.mean(1 / pair.simulation.averaged, pair.design.weights)


def _separate_noise(pair: Comparison) -> np.ndarray:
    """The noise of a score whose claims are answered independently of each other."""
    human, is_scored = pair.claims.human.expected, pair.claims.is_paired
    # 1 / (m² K) for each claim when nothing is missing.
    own_share = 1 / is_scored.sum(axis=1) ** 2 / pair.simulation.averaged
    shares = weighted.mean(own_share[:, None] * is_scored, pair.design.weights)

    claims_by_respondents: dict[bytes, list[int]] = {}
    for claim in np.flatnonzero(shares).tolist():
        claims_by_respondents.setdefault(np.isfinite(human[:, claim]).tobytes(), []).append(claim)
    noise = np.zeros(len(pair.weights))
    for claims in claims_by_respondents.values():
        answered = np.isfinite(human[:, claims[0]])
        features = pair.profiles.features[answered]
        if why_no_regression(features):
            return noise * np.nan
        weights = pair.design.among(answered).replicate_weights
        fit = LeastSquares(features, human[answered][:, claims], weights)
        noise += variances(fit.residual) @ shares[claims]
    return noise
