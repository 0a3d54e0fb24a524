"""One statistic, and the rules for when there is too little to compute it from."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from respondiff_stats.design import Design

SMALLEST_REGRESSION = 30
MOST_FEATURES = 200
Z_95 = 1.96
ROUNDING_ERROR = 1e-11

CONSTANT = "the answers do not vary"


class Finding(NamedTuple):
    """NaN stands for null."""

    metric: str
    term: str | None
    n: int
    estimate: float = np.nan
    ci_low: float = np.nan
    ci_high: float = np.nan
    p_value: float = np.nan
    reference: float = np.nan
    note: str | None = None


def measured(
    metric: str,
    term: str | None,
    design: Design,
    replicates: np.ndarray,
    reference: float = np.nan,
    p_value: float = np.nan,
    note: str | None = None,
) -> Finding:
    """A finding from its value in the sample, followed by its value in each resample, if any."""
    estimate, n = replicates[0], design.n
    if not np.isfinite(estimate):
        return Finding(metric, term, n, note=CONSTANT)
    reach = half_width(replicates[1:], design)
    if len(replicates) > 2 and np.isnan(reach):
        note = note or "no interval: undefined in too many resamples"
    return Finding(
        metric, term, n, estimate, estimate - reach, estimate + reach, p_value, reference, note
    )


def tested(
    metric: str,
    term: str | None,
    design: Design,
    replicates: np.ndarray,
    reference: float = np.nan,
    note: str | None = None,
) -> Finding:
    """Likewise, with a test of its being 0."""
    p_value = p_against_zero(replicates, design)
    return measured(metric, term, design, replicates, reference, p_value, note)


def half_width(resampled: np.ndarray, design: Design) -> float:
    """Of a 95% interval; NaN if too few resamples have a value."""
    error, freedom = standard_error(resampled, design)
    return error * errors_in_95(freedom)


def errors_in_95(freedom: np.ndarray | float) -> Any:
    """A standard error from few resamples or clusters is itself uncertain."""
    return np.where(freedom >= 99, Z_95, special.stdtrit(freedom, 0.975))[()]


def p_against_zero(replicates: np.ndarray, design: Design) -> float:
    """Two-sided. Far out in the tail, the uncertainty of the standard error always matters."""
    error, freedom = standard_error(replicates[1:], design)
    return two_sided_p(replicates[0] / np.maximum(error, ROUNDING_ERROR), freedom)


def two_sided_p(t: np.ndarray | float, freedom: np.ndarray | float) -> Any:
    """Of one of Student's t, or of each."""
    return 2 * special.stdtr(freedom, -np.abs(t))


def standard_error(resampled: np.ndarray, design: Design) -> tuple[float, float]:
    """With its degrees of freedom."""
    usable = resampled[np.isfinite(resampled)]
    is_enough = len(usable) >= max(2, 0.9 * len(resampled))
    return usable.std(ddof=1) if is_enough else np.nan, min(len(usable) - 1, design.freedom)


def undefined(
    metrics: Iterable[str], n: int, note: str, terms: Iterable[str | None] = (None,)
) -> list[Finding]:
    return [Finding(metric, term, n, note=note) for term in terms for metric in metrics]


def on_claim(claim: str | None) -> str | None:
    """The note that says which claim a figure is about."""
    return claim and f"on the claim “{claim}”"


def why_no_regression(features: np.ndarray) -> str | None:
    n, p = features.shape
    needed = max(SMALLEST_REGRESSION, 2 * (p + 1))
    if p > MOST_FEATURES:
        return f"the profile has {p} features, and regressions take at most {MOST_FEATURES}"
    if n < needed:
        return f"too few respondents: a regression on this profile needs {needed}"
    if is_constant(features).all():
        return "no feature of the profile varies"
    return None


def is_constant(values: np.ndarray) -> np.ndarray:
    """For each column."""
    return np.ptp(values, axis=0) <= ROUNDING_ERROR * np.abs(values).max(axis=0, initial=1)


def holm(p_values: np.ndarray) -> np.ndarray:
    """Holm's step-down adjustment over the values that are not NaN."""
    tests = np.count_nonzero(~np.isnan(p_values))
    order = np.argsort(p_values)[:tests]
    adjusted = np.full(len(p_values), np.nan)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(tests, 0, -1)).clip(max=1)
    return adjusted
