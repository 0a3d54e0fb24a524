"""Distances between the human and simulated distributions, and their noise floors.

A distance is an array: its observed value, then its value after each random swap of human and
simulated answers within respondents.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse, special

from respondiff_stats.finding import SMALLEST_GROUP, TOO_FEW, Finding, undefined
from respondiff_stats.study import Series, Simulation


def distribution_findings(
    series: Series, simulation: Simulation, signs: np.ndarray
) -> Iterator[Finding]:
    outcome = series.outcome
    swaps = np.ones((len(series.rows), 1 + len(signs)))
    swaps[:, 1:] = signs.T

    scores = simulation.human_scores[:, None], series.scores[:, None]
    steps = len(outcome.claims) * outcome.steps
    for metric, distance in ("emd", _emd(*scores, swaps)[0]), ("jsd", _jsd(*scores, swaps, steps)):
        # Asking separately and averaging both narrow a score, so its distance is no test.
        yield _tested(metric, None, len(swaps), distance)._replace(p_value=np.nan)

    claim_emds = []
    for index, claim in enumerate(outcome.claims):
        human, simulated = outcome.human_answers[series.rows, index], simulation.answers[:, index]
        both = np.isfinite(human) & np.isfinite(simulated).any(axis=1)
        n = int(both.sum())
        if n < SMALLEST_GROUP:
            yield from undefined(["emd", "jsd"], n, TOO_FEW, [claim] if claim else [])
            continue
        answers = human[both, None], simulated[both], swaps[both]
        claim_emds.append(_emd(*answers))
        if claim is not None:
            yield _tested("emd", claim, n, claim_emds[-1][0])
            yield _tested("jsd", claim, n, _jsd(*answers, outcome.steps))

    if not claim_emds:
        yield Finding("claim_emd", None, len(swaps), note=TOO_FEW)
        return
    distance, error = np.mean(claim_emds, axis=0)
    # By the triangle inequality, the true distance is within the sampling error's own EMD.
    reach = np.quantile(error[1:], 0.95)
    yield _tested("claim_emd", None, len(swaps), distance)._replace(
        ci_low=max(distance[0] - reach, 0), ci_high=distance[0] + reach
    )


def _tested(metric: str, term: str | None, n: int, distance: np.ndarray) -> Finding:
    p_value = np.mean(distance >= distance[0] - 1e-12)
    return Finding(metric, term, n, distance[0], p_value=p_value, reference=distance[1:].mean())


def _emd(human: np.ndarray, simulated: np.ndarray, swaps: np.ndarray) -> np.ndarray:
    """Two distances: of the data, and of their sampling error (the mean gap taken out first)."""
    points = np.union1d(human, simulated[np.isfinite(simulated)])
    gaps = (_masses(simulated, points) - _masses(human, points)) @ swaps
    moved = gaps.cumsum(axis=0)[:-1]
    error = moved - moved[:, :1] * swaps.mean(axis=0)
    return np.array([np.diff(points) @ np.abs(moved), np.diff(points) @ np.abs(error)])


def _jsd(human: np.ndarray, simulated: np.ndarray, swaps: np.ndarray, steps: float) -> np.ndarray:
    human, simulated = ((each * max(round(steps), 1)).round(9) for each in (human, simulated))
    seen = np.union1d(human, simulated[np.isfinite(simulated)])
    points = np.union1d(np.floor(seen), np.ceil(seen))
    human_mass, simulated_mass = _masses(human, points), _masses(simulated, points)
    middle = (human_mass + simulated_mass).sum(axis=1)[:, None] / 2
    half_gap = (simulated_mass - human_mass) @ swaps / 2
    nats = sum(special.rel_entr((middle + side).clip(0), middle) for side in (half_gap, -half_gap))
    return (np.sum(nats, axis=0) / 2 / np.log(2)).clip(0)


def _masses(values: np.ndarray, points: np.ndarray) -> sparse.csc_array:
    """Point x respondent. Respondents weigh the same; a value is split between its neighbours."""
    is_usable = np.isfinite(values)
    usable = is_usable.sum(axis=1)
    weight = np.repeat(1 / usable / len(values), usable)
    place = np.interp(values[is_usable], points, np.arange(len(points)))
    below, above = np.floor(place), np.ceil(place)
    shares = np.column_stack([weight * (1 - (place - below)), weight * (place - below)])
    neighbours = np.column_stack([below, above]).astype(int)
    return sparse.csc_array(
        (shares.ravel(), neighbours.ravel(), 2 * np.append(0, usable.cumsum())),
        shape=(len(points), len(values)),
    )
