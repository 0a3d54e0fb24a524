"""Regresses simulated minus human scores on the features, with HC3 errors."""

from collections.abc import Iterator

import numpy as np
from scipy import linalg, special

from respondiff_stats.finding import Z_95, Finding, holm
from respondiff_stats.least_squares import standardise
from respondiff_stats.metrics.disclosure import by_feature, is_rare
from respondiff_stats.study import Profiles

COLLINEAR = "collinear with other features"
NEGLIGIBLE = 1e-6  # a singular value of the standardised features


class GapRegression:
    """Works in an orthonormal basis of the features, so that collinear ones do no harm."""

    def __init__(self, features: np.ndarray, gaps: np.ndarray) -> None:
        self.n = len(gaps)
        basis, lengths, axes = np.linalg.svd(standardise(features), full_matrices=False)
        spanned = lengths > NEGLIGIBLE * np.sqrt(self.n)
        basis, self._lengths, self._axes = basis[:, spanned], lengths[spanned], axes[spanned]
        self._effects = basis.T @ gaps
        residuals = gaps - gaps.mean() - basis @ self._effects
        slack = 1 - 1 / self.n - (basis**2).sum(axis=1)
        # The only respondent with some level is fitted exactly, and says nothing of the noise.
        weighted = basis * np.where(slack > 1e-8, residuals / slack, 0)[:, None]
        # The floor lets an exact copy of the humans test as no gap.
        self._covariance = weighted.T @ weighted + 1e-20 * np.eye(len(self._effects))

    def slopes(self) -> tuple[np.ndarray, np.ndarray]:
        """Estimates and standard errors; NaN where a slope is not identified."""
        to_slopes = self._axes.T / self._lengths
        to_slopes[(self._axes**2).sum(axis=0) < 1 - 1e-8] = np.nan
        variances = ((to_slopes @ self._covariance) * to_slopes).sum(axis=1)
        return to_slopes @ self._effects, np.sqrt(variances)

    def wald(self, is_tested: np.ndarray) -> tuple[float, int, float]:
        """Chi-square, its degrees of freedom, and the variance of gaps that one unit stands for."""
        others = (self._lengths[:, None] * self._axes)[:, ~is_tested]
        own = linalg.null_space(others.T, rcond=NEGLIGIBLE)
        effects, covariance = own.T @ self._effects, own.T @ self._covariance @ own
        statistic, freedom = effects @ np.linalg.pinv(covariance) @ effects, len(effects)
        unit = (effects @ effects + np.trace(covariance)) / (statistic + freedom) / self.n
        return statistic, freedom, unit


def slope_findings(
    profiles: Profiles, features: np.ndarray, gaps: np.ndarray, human_sd: float
) -> Iterator[Finding]:
    n, is_common = len(gaps), ~is_rare(features)
    regression = GapRegression(features, gaps)
    slopes, errors = regression.slopes()
    p_values = holm(np.where(is_common, 2 * special.ndtr(-abs(slopes / errors)), np.nan))
    findings = [
        Finding("slope_gap", None, n, slope, slope - reach, slope + reach, p_value)
        if np.isfinite(slope)
        else Finding("slope_gap", None, n, note=COLLINEAR)
        for slope, reach, p_value in zip(slopes, Z_95 * errors, p_values, strict=True)
    ]
    yield from by_feature(profiles, features, findings)

    tests = {block: regression.wald(own & is_common) for block, own in profiles.blocks.items()}
    raw = np.array([special.chdtrc(df, wald) if df else np.nan for wald, df, _ in tests.values()])
    for block, p_value, adjusted in zip(tests, raw, holm(raw), strict=True):
        statistic, freedom, unit = tests[block]
        if not freedom:
            note = "the block's features are constant, rare or collinear with other blocks"
            yield from (
                Finding(each, block, n, note=note) for each in ("block_gap", "block_distance")
            )
            continue
        yield Finding("block_gap", block, n, statistic, p_value=p_value)
        estimate, low, high = explained_sd(statistic, freedom, unit) / human_sd
        yield Finding("block_distance", block, n, estimate, low, high, adjusted)


def explained_sd(statistic: float, freedom: int, unit: float) -> np.ndarray:
    """From a Wald test: the SD of what its features explain beyond chance, and 95% limits."""
    return np.sqrt(_noncentrality(statistic, freedom) * unit)


def _noncentrality(statistic: float, freedom: int) -> np.ndarray:
    """Its estimate and 95% limits, found by inverting the noncentral chi-square."""
    if statistic > 1e6:
        return (np.sqrt(statistic) + np.array([0, -Z_95, Z_95])) ** 2
    low, high = (
        special.chndtrinc(statistic, freedom, tail)
        if special.chdtr(freedom, statistic) > tail
        else 0
        for tail in (0.975, 0.025)
    )
    # A statistic that is small by chance must not give an interval of no width.
    return np.array([max(statistic - freedom, 0), low, max(high, Z_95**2)])
