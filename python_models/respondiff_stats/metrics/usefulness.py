"""What the simulated score says about the human one that a regression on the profile does not."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import correlations
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, half_width, p_against_zero, undefined
from respondiff_stats.metrics.comparison import Comparison

# With a smaller share of its variance left, a score is a linear function of the profile.
NOTHING_LEFT = 1e-9


def usefulness(pair: Comparison) -> Iterator[Finding]:
    """Both figures are squares, so their intervals are those of their roots."""
    if reason := pair.why_no_fit:
        yield from undefined(["added_r2", "sample_gain"], pair.n, reason)
        return
    fit, human, simulated = pair.fit, pair.human, pair.simulated
    human_left, simulated_left = (1 - fit.adjusted_r2(each) for each in (human, simulated))
    residuals = fit.residuals(human), fit.residuals(simulated)
    partial = fit.widened(correlations.pearson(*residuals, pair.weights))
    has_rest = min(human_left[0], simulated_left[0]) > NOTHING_LEFT
    partial = partial if has_rest else np.zeros_like(partial)
    # What any further predictor would explain by chance, as a share of what is left.
    chance = (1 - partial[0] ** 2) / (fit.freedom - 1) * pair.n / pair.design.effective_n * has_rest

    root = partial * np.sqrt(human_left.clip(0))
    estimate = human_left[0] * (partial[0] ** 2 - chance)
    low, high = _limits(root * np.sign(root[0]), pair.design) ** 2
    p_value = p_against_zero(partial, pair.design)
    yield Finding("added_r2", None, pair.n, estimate, np.minimum(low, estimate), high, p_value)

    if partial[0] > 1 - NOTHING_LEFT:
        note = "the simulated scores give the human ones exactly"
        yield Finding("sample_gain", None, pair.n, note=note)
        return
    gain = 1 / (1 - max(max(partial[0], 0) ** 2 - chance, 0))
    low, high = 1 / (1 - _limits(partial, pair.design).clip(max=1 - NOTHING_LEFT) ** 2)
    yield Finding("sample_gain", None, pair.n, gain, np.minimum(low, gain), high)


def _limits(replicates: np.ndarray, design: Design) -> np.ndarray:
    """Of a 95% interval, neither below 0."""
    return (replicates[0] + np.array([-1, 1]) * half_width(replicates[1:], design)).clip(0)
