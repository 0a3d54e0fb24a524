"""An arm's figures against those of a perfect simulator that was asked and averaged as it was."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats.arrays import Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, p_against_zero, undefined
from respondiff_stats.metrics.comparison import Comparison

SAW_MORE = "no reference: the simulator saw more than the profile and was asked separately"
NO_REFERENCE = "no reference: a perfect simulator's scores would not vary"


def why_no_reference(simulation: Simulation) -> str | None:
    return SAW_MORE if simulation.saw_more and simulation.together_share.min() < 1 else None


def excess(
    metric: str,
    term: str | None,
    design: Design,
    own: np.ndarray,
    signal: np.ndarray,
    scale: np.ndarray,
) -> Finding:
    """`own` minus the perfect simulator's figure, which is signal / scale."""
    if np.isfinite(own[0]) and np.isnan(scale[0]):
        return Finding(metric, term, design.n, note=NO_REFERENCE)
    perfect = (signal / scale).clip(-1, 1)
    # A ratio to a small and noisy scale is far from normal, so the test multiplies it out.
    p_value = p_against_zero(own * scale - signal, design)
    return measured(metric, term, design, own - perfect, perfect[0], p_value)


def r2_excess(pair: Comparison) -> Iterator[Finding]:
    if reason := pair.why_no_fit or why_no_reference(pair.simulation):
        yield Finding("r2_excess", None, pair.n, note=reason)
        return
    own = pair.fit.adjusted_r2(pair.simulated) * pair.simulation.undrawn_share(pair.weights)
    perfect = pair.perfect
    yield excess("r2_excess", None, pair.design, own, perfect.linear_signal, perfect.variance)


def agreement_excess(pair: Comparison) -> Iterator[Finding]:
    if reason := pair.why_no_fit:
        yield Finding("agreement_excess", None, pair.n, note=reason)
        return
    own, perfect = pair.pearson * np.sqrt(pair.simulation.undrawn_share(pair.weights)), pair.perfect
    signal = perfect.linear_signal + perfect.curved_signal
    scale = np.sqrt(pair.fit.variance(pair.human) * perfect.variance)
    yield excess("agreement_excess", None, pair.design, own, signal, scale)


def spread(pair: Comparison) -> Iterator[Finding]:
    """Too little is less than a perfect simulator's, and too much more than the humans' too."""
    if reason := pair.why_no_fit or (NO_REFERENCE if np.isnan(pair.perfect.variance[0]) else None):
        yield from undefined(["spread_shortfall", "spread_surplus"], pair.n, reason)
        return
    own = pair.fit.variance(pair.simulated) + pair.simulation.draw_variance(pair.weights)
    human, perfect, design = pair.fit.variance(pair.human), pair.perfect.variance, pair.design
    perfect_ratio = np.sqrt(perfect[0] / human[0])
    shortfall, p_value = 1 - np.sqrt(own[:1] / perfect[:1]), p_against_zero(perfect - own, design)
    yield measured("spread_shortfall", None, design, shortfall, perfect_ratio, p_value)
    most = perfect if perfect_ratio > 1 else human
    surplus, p_value = np.sqrt(own[:1] / most[:1]) - 1, p_against_zero(own - most, design)
    yield measured("spread_surplus", None, design, surplus, p_value=p_value)


def coupling_excess(first: Comparison, second: Comparison, own: np.ndarray) -> Finding:
    """`own` is the arm's Pearson correlation between two outcomes with the same respondents."""
    fit, one, other = first.fit, first.perfect, second.perfect
    curved = (
        fit.residual(first.human, second.simulated) + fit.residual(first.simulated, second.human)
    ) / 2
    noise = fit.residual(first.human, second.human) - curved
    shared_noise = noise * np.sqrt(one.shared_noise_share * other.shared_noise_share)
    covariance = fit.explained(first.human, second.human) + curved + shared_noise
    scale = np.sqrt(one.variance * other.variance)
    return excess(
        "coupling_excess", second.simulation.outcome, first.design, own, covariance, scale
    )
