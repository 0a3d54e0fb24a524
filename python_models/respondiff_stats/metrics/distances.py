"""Distances between the human and simulated distributions, and their noise floors."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from respondiff_stats.arrays import Answers, Claims, Simulation
from respondiff_stats.design import Design
from respondiff_stats.distributions import Distributions, drawn_scores
from respondiff_stats.finding import Finding, half_width, holm, on_claim, undefined
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task

# The spread of answers that cover a scale evenly. Where the humans use less, EMD is scaled up.
TYPICAL_SPREAD = 0.25
LEAST_SPREAD = 0.01


def tested_distance(
    metric: str, term: str | None, n: int, distance: np.ndarray, doubt: float = 1
) -> Finding:
    p_value = _p_value(np.append(distance[0], doubt * distance[1:]))
    return Finding(metric, term, n, distance[0], p_value=p_value, reference=distance[1:].mean())


def _p_value(distance: np.ndarray) -> float:
    reached = distance >= distance[0] - 1e-12
    if reached[1:].any():
        return reached.mean()
    # A study of many arms needs smaller values than the swaps can count. Squared, a distance on
    # a yes/no scale has a gamma distribution, and others come close.
    squares = distance**2
    scale = squares[1:].var() / squares[1:].mean()
    return np.fmin(
        reached.mean(), special.gammaincc(squares[1:].mean() / scale, squares[0] / scale)
    )


def bounded(finding: Finding, errors: np.ndarray, design: Design) -> Finding:
    """By the triangle inequality, the true distance is within the sampling error's own EMD."""
    usable = errors[np.isfinite(errors)]
    reach = usable.sum() / len(usable) + half_width(errors, design)
    low, high = np.maximum(finding.estimate - reach, 0), finding.estimate + reach
    return finding._replace(ci_low=low, ci_high=high)


def score_distances(design: Design, simulation: Simulation, claims: Claims) -> Iterator[Finding]:
    whole = np.ones((design.n, 1))
    human, simulated = (
        Answers(each[:, None], whole) for each in (simulation.human_scores, simulation.scores)
    )
    if simulation.draw_variances.any():
        simulated = drawn_scores(claims)
    scores = Distributions(design, human, simulated)
    steps = len(claims.names) * claims.steps
    for metric, distance in ("emd", scores.emd()), ("jsd", scores.jsd(steps)):
        # Asking separately and averaging both narrow a score, so its distance is no test.
        yield tested_distance(metric, None, design.n, distance)._replace(p_value=np.nan)


def claim_distances(design: Design, _: Simulation, claims: Claims) -> Iterator[Finding]:
    emds, errors, doubts, scaled = [], [], [], []
    for index, (claim, both) in enumerate(zip(claims.names, claims.is_paired.T, strict=True)):
        paired = design.among(both)
        if reason := paired.why_withheld:
            yield from undefined(["emd", "jsd"], paired.n, reason, [claim] if claim else [])
            continue
        answers = Distributions(paired, claims.human[both, index], claims.simulated[both, index])
        emds.append(answers.emd())
        errors.append(answers.emd_errors())
        doubts.append(answers.doubt())
        zoom = TYPICAL_SPREAD / np.clip(answers.human_spread(), LEAST_SPREAD, TYPICAL_SPREAD)
        zoomed = tested_distance("scaled_emd", claim, paired.n, zoom * emds[-1], doubts[-1])
        scaled.append(bounded(zoomed, zoom * errors[-1], paired)._replace(note=on_claim(claim)))
        if claim is not None:
            yield tested_distance("emd", claim, paired.n, emds[-1], doubts[-1])
            yield tested_distance("jsd", claim, paired.n, answers.jsd(claims.steps))

    if not emds:
        yield Finding("claim_emd", None, design.n, note=design.too_few)
        return
    mean = tested_distance(
        "claim_emd", None, design.n, np.mean(emds, axis=0), float(np.mean(doubts))
    )
    yield bounded(mean, np.mean(errors, axis=0), design)
    adjusted = holm(np.array([each.p_value for each in scaled]))
    yield from (each._replace(p_value=p) for each, p in zip(scaled, adjusted, strict=True))


MEASURES = (score_distances, claim_distances)


def tasks(study: StudyReader) -> Iterator[Task]:
    for each in study.simulations:
        yield Task(each.arm, each.outcome, _findings, (each, study.claims[each.arm, each.outcome]))


def _findings(design: Design, simulation: Simulation, claims: Claims) -> Iterator[Finding]:
    design, claims = design.among(simulation.rows), claims.among(simulation.rows)
    if reason := design.why_withheld:
        yield from undefined(["emd", "jsd"], design.n, reason)
        return
    for measure in MEASURES:
        yield from measure(design, simulation, claims)
