"""What a perfect simulator would score, given how the arm was asked and averaged.

Such a simulator draws from the humans' own answers given the profile. Its scores have the humans'
signal, and their noise thinned by averaging. Targets come in pairs: simulated, then human.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.finding import Finding, measured, why_no_regression
from respondiff_stats.least_squares import LeastSquares, variances
from respondiff_stats.study import Profiles, Series, Simulation

SAW_MORE = "no reference: the simulator saw more than the profile and was asked separately"
NO_REFERENCE = "no reference: the human answers are constant, or too few for some claim"


def why_no_reference(simulation: Simulation) -> str | None:
    return SAW_MORE if simulation.saw_more and simulation.is_asked_separately else None


def perfect_covariance(
    profiles: Profiles,
    outcomes: Sequence[tuple[Series, Simulation]],
    fit: LeastSquares,
    counts: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """By draw, the signal variance of a perfect simulator's scores, and their whole covariance."""
    residual = fit.residual[:, 1::2, 1::2]
    signal = fit.covariance[:, 1::2, 1::2] - residual
    diagonal = np.arange(len(outcomes))
    signal[:, diagonal, diagonal] = variances(signal).clip(0)

    if outcomes[0][1].is_asked_separately:
        noise = np.zeros_like(residual)
        for index, each in enumerate(outcomes):
            noise[:, index, index] = _separate_noise(profiles, *each, counts)
    else:
        thinning = np.sqrt([np.mean(1 / simulation.averaged) for _, simulation in outcomes])
        noise = residual * np.outer(thinning, thinning)
    return variances(signal), signal + noise


def _separate_noise(
    profiles: Profiles, series: Series, simulation: Simulation, counts: np.ndarray
) -> np.ndarray:
    """The noise of a score whose claims are answered independently of each other."""
    human = series.outcome.human_answers[series.rows]
    is_scored = np.isfinite(human) & np.isfinite(simulation.answers).any(axis=2)
    # 1 / (m² K) for each claim when nothing is missing.
    weights = (1 / is_scored.sum(axis=1) ** 2 / simulation.averaged) @ is_scored / len(human)

    claims_by_respondents: dict[bytes, list[int]] = {}
    for claim in np.flatnonzero(weights).tolist():
        claims_by_respondents.setdefault(np.isfinite(human[:, claim]).tobytes(), []).append(claim)
    noise = np.zeros(len(counts))
    for claims in claims_by_respondents.values():
        answered = np.isfinite(human[:, claims[0]])
        features = profiles.features[series.rows[answered]]
        if why_no_regression(features):
            return noise * np.nan
        fit = LeastSquares(features, human[answered][:, claims], counts[:, answered])
        noise += variances(fit.residual) @ weights[claims]
    return noise


def excess(metric: str, term: str | None, n: int, own: np.ndarray, perfect: np.ndarray) -> Finding:
    if np.isfinite(own[0]) and np.isnan(perfect[0]):
        return Finding(metric, term, n, note=NO_REFERENCE)
    return measured(metric, term, n, own - perfect, reference=perfect[0])


def r2_excess_findings(
    profiles: Profiles,
    series: Series,
    simulation: Simulation,
    fit: LeastSquares,
    counts: np.ndarray,
) -> Iterator[Finding]:
    n = len(series.rows)
    if reason := why_no_reference(simulation):
        yield Finding("r2_excess", None, n, note=reason)
        return
    signal, covariance = perfect_covariance(profiles, [(series, simulation)], fit, counts)
    variance = covariance[:, 0, 0]
    perfect = np.where(variance > weighted.NO_VARIANCE, signal[:, 0] / variance, np.nan)
    yield excess("r2_excess", None, n, fit.adjusted_r2[:, 0], perfect)
