"""Regresses a gap on the features, with jackknife (HC3) errors and tests of sets of features."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import linalg, special

from respondiff_stats import weighted
from respondiff_stats.design import Design
from respondiff_stats.finding import Z_95
from respondiff_stats.least_squares import standardise

NEGLIGIBLE = 1e-6  # a singular value of the standardised features
# Lets an exact copy of the humans test as no gap.
LEAST_VARIANCE = 1e-20


class Basis:
    """An orthonormal basis of the weighted features, in which collinear ones do no harm."""

    def __init__(self, design: Design, features: np.ndarray) -> None:
        self.design, self.root = design, np.sqrt(design.weights)
        scaled = self.root[:, None] * standardise(features, design.weights)
        columns, lengths, axes = np.linalg.svd(scaled, full_matrices=False)
        spanned = lengths > NEGLIGIBLE * np.sqrt(design.n)
        self.columns, self.lengths, self.axes = columns[:, spanned], lengths[spanned], axes[spanned]
        self._whole = np.column_stack([self.root / np.sqrt(design.n), self.columns])
        self._inflation = _inflation((self._whole**2).sum(axis=1))

    def people_behind_slopes(self) -> np.ndarray:
        """Two features that differ for one person have slopes that rest on that person."""
        return weighted.effective_count(self.columns @ (self.axes / self.lengths[:, None]))

    def own_part(self, is_tested: np.ndarray) -> np.ndarray:
        """The directions that only those features span."""
        others = (self.lengths[:, None] * self.axes)[:, ~is_tested]
        return linalg.null_space(others.T, rcond=NEGLIGIBLE)

    def left_out(self, residuals: np.ndarray) -> np.ndarray:
        """Each respondent's residual from the fit without their cluster: (I - H)⁻¹ e within it."""
        left_out = residuals * self._inflation
        for members, directions, added in self._cluster_leverages:
            own = residuals[members]
            left_out[members] = own + directions @ (added * (directions.T @ own))
        return left_out

    @cached_property
    def _cluster_leverages(self) -> list[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each shared cluster: its members, and by how much to inflate each direction."""
        leverages = []
        for members in self.design.shared_clusters:
            directions, lengths, _ = np.linalg.svd(self._whole[members], full_matrices=False)
            leverages.append((members, directions, _inflation(lengths**2) - 1))
        return leverages


def _inflation(leverage: np.ndarray) -> np.ndarray:
    # The only cluster with some level is fitted exactly, and says nothing of the noise.
    return np.where(leverage < 1 - 1e-8, 1 / (1 - leverage), 0)


class JointTest(NamedTuple):
    """Of some features' slopes all being 0."""

    wald: float  # HC3
    freedom: int
    statistic: float  # the smaller of that and the classical one
    unit: float  # the variance of gaps that one unit of the statistic stands for
    p_value: float

    @property
    def size(self) -> float:
        """The SD of what the features explain beyond chance."""
        return np.sqrt(max(self.statistic - self.freedom, 0) * self.unit)

    @property
    def limits(self) -> np.ndarray:
        """Of that SD's 95% interval, found by inverting the noncentral chi-square."""
        if self.statistic > 1e6:
            return (np.sqrt(self.statistic) + np.array([-Z_95, Z_95])) * np.sqrt(self.unit)
        low, high = (
            special.chndtrinc(self.statistic, self.freedom, tail)
            if special.chdtr(self.freedom, self.statistic) > tail
            else 0
            for tail in (0.975, 0.025)
        )
        # A statistic that is small by chance must not give an interval of no width.
        return np.sqrt(np.array([low, max(high, Z_95**2)]) * self.unit)


class GapRegression:
    def __init__(self, basis: Basis, gaps: np.ndarray) -> None:
        self.basis, design = basis, basis.design
        centred = basis.root * (gaps - weighted.mean(gaps, design.weights))
        self._effects = basis.columns.T @ centred
        residuals = centred - basis.columns @ self._effects
        self._freedom = design.n - len(self._effects) - 1
        self._noise = residuals @ residuals / self._freedom + LEAST_VARIANCE

        changes = design.cluster_totals(basis.columns * basis.left_out(residuals)[:, None])
        deviations = design.jackknife_deviations(changes)
        self._covariance = deviations.T @ deviations + LEAST_VARIANCE * np.eye(len(self._effects))

    def slopes(self) -> tuple[np.ndarray, np.ndarray]:
        """Estimates and standard errors; NaN where a slope is not identified."""
        to_slopes = self.basis.axes.T / self.basis.lengths
        to_slopes[(self.basis.axes**2).sum(axis=0) < 1 - 1e-8] = np.nan
        variances = ((to_slopes @ self._covariance) * to_slopes).sum(axis=1)
        return to_slopes @ self._effects, np.sqrt(variances.clip(LEAST_VARIANCE))

    def test(self, directions: np.ndarray) -> JointTest:
        """`directions` are some features' own part of the basis."""
        effects, covariance = directions.T @ self._effects, directions.T @ self._covariance
        covariance, freedom = covariance @ directions, len(effects)
        if not freedom:
            return JointTest(np.nan, 0, np.nan, np.nan, np.nan)
        wald = effects @ np.linalg.pinv(covariance, hermitian=True) @ effects
        if self.basis.design.shared_clusters:
            wald = min(wald, _rao_scott(effects, covariance, self.basis.design.freedom))
        # HC3 is too bold where a group's rare answers happen not to occur, and the classical
        # test where the noise is uneven. Each guards against the other's fault.
        statistic = min(wald, effects @ effects / self._noise)
        unit = (effects @ effects + np.trace(covariance)) / (statistic + freedom)
        p_value = special.fdtrc(freedom, self._freedom, statistic / freedom)
        return JointTest(wald, freedom, statistic, unit / self.basis.design.n, p_value)


def _rao_scott(effects: np.ndarray, covariance: np.ndarray, design_freedom: float) -> float:
    """The chi-square with the p of Rao and Scott's F test. Few clusters give a covariance whose
    inverse makes a Wald test far too bold, and this inverts nothing."""
    trace = np.trace(covariance)
    freedom = trace**2 / (covariance**2).sum()
    p_value = special.fdtrc(freedom, freedom * design_freedom, effects @ effects / trace)
    return special.chdtri(len(effects), np.nan_to_num(p_value, nan=1))
