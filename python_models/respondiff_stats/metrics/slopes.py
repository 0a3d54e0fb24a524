"""Regresses simulated minus human scores on the features, with jackknife (HC3) errors."""

from collections.abc import Iterator

import numpy as np
from scipy import linalg, special

from respondiff_stats import weighted
from respondiff_stats.design import Design
from respondiff_stats.finding import Z_95, Finding, holm, undefined
from respondiff_stats.least_squares import standardise
from respondiff_stats.metrics.comparison import HUMAN, Comparison
from respondiff_stats.metrics.disclosure import by_feature, is_rare

COLLINEAR = "collinear with other features"
NEGLIGIBLE = 1e-6  # a singular value of the standardised features
BLOCK_METRICS = ("block_gap", "block_distance")


class GapRegression:
    """Works in an orthonormal basis of the features, so that collinear ones do no harm."""

    def __init__(self, design: Design, features: np.ndarray, gaps: np.ndarray) -> None:
        self.n = design.n
        root = np.sqrt(design.weights)
        scaled = root[:, None] * standardise(features, design.weights)
        basis, lengths, axes = np.linalg.svd(scaled, full_matrices=False)
        spanned = lengths > NEGLIGIBLE * np.sqrt(self.n)
        basis, self._lengths, self._axes = basis[:, spanned], lengths[spanned], axes[spanned]
        centred = root * (gaps - weighted.mean(gaps, design.weights))
        self._effects = basis.T @ centred

        whole_basis = np.column_stack([root / np.sqrt(self.n), basis])
        residuals = _left_out_residuals(design, whole_basis, centred - basis @ self._effects)
        deviations = design.jackknife_deviations(design.cluster_totals(basis * residuals[:, None]))
        # The floor lets an exact copy of the humans test as no gap.
        self._covariance = deviations.T @ deviations + 1e-20 * np.eye(len(self._effects))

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


def _left_out_residuals(design: Design, basis: np.ndarray, residuals: np.ndarray) -> np.ndarray:
    """Each respondent's residual from the fit without their cluster: (I - H)⁻¹ e within it."""
    left_out = residuals * _inflation((basis**2).sum(axis=1))
    for members in design.shared_clusters():
        directions, lengths, _ = np.linalg.svd(basis[members], full_matrices=False)
        added = (_inflation(lengths**2) - 1) * (directions.T @ residuals[members])
        left_out[members] = residuals[members] + directions @ added
    return left_out


def _inflation(leverage: np.ndarray) -> np.ndarray:
    # The only cluster with some level is fitted exactly, and says nothing of the noise.
    return np.where(leverage < 1 - 1e-8, 1 / (1 - leverage), 0)


def slope_gaps(pair: Comparison) -> Iterator[Finding]:
    design, profiles, n = pair.design, pair.profiles, pair.n
    if reason := pair.why_no_fit:
        yield from undefined(BLOCK_METRICS, n, reason, profiles.blocks)
        unfitted = undefined(["slope_gap"], n, reason, profiles.feature_names)
        yield from by_feature(design, profiles, unfitted)
        return

    is_common = ~is_rare(design, profiles.features)
    regression = GapRegression(design, profiles.features, pair.simulation.gaps)
    slopes, errors = regression.slopes()
    p_values = holm(np.where(is_common, 2 * special.ndtr(-abs(slopes / errors)), np.nan))
    findings = [
        Finding("slope_gap", None, n, slope, slope - reach, slope + reach, p_value)
        if np.isfinite(slope)
        else Finding("slope_gap", None, n, note=COLLINEAR)
        for slope, reach, p_value in zip(slopes, Z_95 * errors, p_values, strict=True)
    ]
    yield from by_feature(design, profiles, findings)

    human_sd = np.sqrt(pair.fit.variance[0, HUMAN])
    tests = {block: regression.wald(own & is_common) for block, own in profiles.blocks.items()}
    raw = np.array([special.chdtrc(df, wald) if df else np.nan for wald, df, _ in tests.values()])
    for block, p_value, adjusted in zip(tests, raw, holm(raw), strict=True):
        statistic, freedom, unit = tests[block]
        if not freedom:
            note = "the block's features are constant, rare or collinear with other blocks"
            yield from undefined(BLOCK_METRICS, n, note, [block])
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
