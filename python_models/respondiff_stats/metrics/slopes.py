"""Where the features' slopes differ between simulated and human answers, singly and by block."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from respondiff_stats import weighted
from respondiff_stats.finding import (
    SMALLEST_REGRESSION,
    Finding,
    errors_in_95,
    holm,
    on_claim,
    two_sided_p,
    undefined,
)
from respondiff_stats.gap_regression import Basis, GapRegression
from respondiff_stats.metrics.comparison import Comparison
from respondiff_stats.metrics.disclosure import by_feature, is_rare

COLLINEAR = "collinear with other features"
RESTS_ON_FEW = "withheld: the slope rests on a handful of respondents"
FEWEST_BEHIND_A_SLOPE = 5
UNTESTABLE = "the block's features are constant, rare or collinear with other blocks"
BLOCK_METRICS = ("block_gap", "block_distance")


def slope_gaps(pair: Comparison) -> Iterator[Finding]:
    design, profiles, n = pair.design, pair.profiles, pair.n
    if reason := pair.why_no_fit:
        yield from undefined(BLOCK_METRICS, n, reason, profiles.blocks)
        unfitted = undefined(["slope_gap"], n, reason, profiles.feature_names)
        yield from by_feature(design, profiles, unfitted)
        return

    is_common = ~is_rare(design, profiles.features)
    basis = Basis(design, profiles.features)
    regression = GapRegression(basis, pair.simulated - pair.human)
    yield from by_feature(design, profiles, _slopes(regression, is_common))

    parts = {block: basis.own_part(own & is_common) for block, own in profiles.blocks.items()}
    testable = {block: part for block, part in parts.items() if part.size}
    yield from undefined(BLOCK_METRICS, n, UNTESTABLE, sorted(parts.keys() - testable.keys()))
    yield from _blocks(pair, regression, testable)
    if len(pair.claims.names) > 1:
        yield from _worst_claims(pair, basis, testable)


def _slopes(regression: GapRegression, is_common: np.ndarray) -> list[Finding]:
    design, (slopes, errors) = regression.basis.design, regression.slopes()
    n, reaches = design.n, errors_in_95(design.freedom) * errors
    notes = np.where(np.isfinite(slopes), RESTS_ON_FEW, COLLINEAR).tolist()
    slopes[regression.basis.people_behind_slopes() < FEWEST_BEHIND_A_SLOPE] = np.nan
    p_values = two_sided_p(slopes / errors, design.freedom)
    p_values = holm(np.where(is_common, p_values, np.nan))
    return [
        Finding("slope_gap", None, n, slope, slope - reach, slope + reach, p_value)
        if np.isfinite(slope)
        else Finding("slope_gap", None, n, note=note)
        for slope, reach, p_value, note in zip(slopes, reaches, p_values, notes, strict=True)
    ]


def _blocks(
    pair: Comparison, regression: GapRegression, parts: dict[str, np.ndarray]
) -> Iterator[Finding]:
    human_sd = np.sqrt(pair.fit.variance(pair.human)[0])
    tests = {block: regression.test(part) for block, part in parts.items()}
    adjusted = holm(np.array([test.p_value for test in tests.values()]))
    for (block, test), p_value in zip(tests.items(), adjusted, strict=True):
        plain_p = special.chdtrc(test.freedom, test.wald)
        yield Finding("block_gap", block, pair.n, test.wald, p_value=plain_p)
        low, high = test.limits / human_sd
        yield Finding("block_distance", block, pair.n, test.size / human_sd, low, high, p_value)


def _worst_claims(
    pair: Comparison, basis: Basis, parts: dict[str, np.ndarray]
) -> Iterator[Finding]:
    """Slope gaps of opposite sign cancel in a score, so each claim is tested too."""
    claims, weights = pair.claims, pair.design.weights
    findings: dict[str, list[Finding]] = {block: [] for block in parts}
    for claim, gaps, human in zip(
        claims.names, claims.gaps.T, claims.human.expected.T, strict=True
    ):
        both = np.isfinite(gaps)
        if both.sum() < SMALLEST_REGRESSION or not np.ptp(human[both]):
            continue
        # Those who lack the claim count as having its mean gap, so that all claims share a basis.
        # That thins the slopes by the share who have it.
        filled = np.where(both, gaps, weighted.mean(gaps[both], weights[both]))
        unit = weighted.sd(human[both], weights[both]) * weighted.mean(both, weights)
        regression = GapRegression(basis, filled)
        for block, part in parts.items():
            test = regression.test(part)
            p_value = min(test.p_value * len(claims.names) * len(parts), 1)
            finding = Finding("claim_block_distance", block, both.sum(), test.size / unit)
            findings[block].append(finding._replace(p_value=p_value, note=on_claim(claim)))
    for own in filter(None, findings.values()):
        yield min(own, key=lambda finding: (finding.p_value, -finding.estimate))
