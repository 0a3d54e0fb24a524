"""Each metric against SciPy, statsmodels or its definition written out."""

from itertools import permutations

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import jensenshannon
from statsmodels.stats.multitest import multipletests

from respondiff_stats import weighted
from respondiff_stats.finding import holm
from respondiff_stats.metrics.prediction import shapley
from respondiff_stats.metrics.robustness import variance_shares
from support.stats_studies import array_study, findings_of, random_answers, random_features

X = random_features()
ANSWERS = random_answers(X, 3, replicates=4, slope=0.25)
STUDY = array_study(X, simulated=ANSWERS, resamples=200)
HUMAN, HUMAN_SHARING = (series.scores for series in STUDY.humans)
SIMULATED = STUDY.simulations[0].scores
HUMAN_ANSWERS = [claims.human.values[..., 0] for claims in STUDY.claims.values()]


@pytest.fixture(scope="module")
def found():
    return findings_of(STUDY)


def ols(y, x=X):
    return sm.OLS(y, sm.add_constant(stats.zscore(x)))


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1, max_size=20))
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_weighted_correlations_equal_those_of_repeated_rows(rows):
    x, y, counts = np.array([*rows, (1, 1, 2)]).T
    spearman, pearson = weighted.correlations(x / 3, y / 3, counts[None])
    x, y = np.repeat(x, counts), np.repeat(y, counts)
    assert spearman[0] == pytest.approx(stats.spearmanr(x, y).statistic, nan_ok=True)
    assert pearson[0] == pytest.approx(stats.pearsonr(x, y).statistic, nan_ok=True)


@settings(max_examples=8)  # statsmodels collects garbage on every call
@given(st.lists(st.floats(0, 0.3), min_size=3, max_size=10))
def test_holm_matches_statsmodels_and_skips_undefined_tests(p_values):
    adjusted = holm(np.array([np.nan, *p_values]))
    assert np.isnan(adjusted[0])
    assert adjusted[1:] == pytest.approx(multipletests(p_values, method="holm")[1])


def test_distances_match_scipy_with_scores_split_between_lattice_points(found):
    def histogram(scores):
        return (1 - abs(12 * scores[:, None] - np.arange(13))).clip(0).sum(axis=0)

    assert found["emd", None]["estimate"] == pytest.approx(
        stats.wasserstein_distance(HUMAN, SIMULATED)
    )
    divergence = jensenshannon(histogram(HUMAN), histogram(SIMULATED), base=2) ** 2
    assert found["jsd", None]["estimate"] == pytest.approx(divergence)
    assert found["emd", None]["p_value"] is found["emd", None]["ci_low"] is None


def test_a_claim_is_judged_on_pooled_answers_and_not_on_their_average(found):
    human, pooled = HUMAN_ANSWERS[0][:, 1], ANSWERS[:, 1]
    expected = stats.wasserstein_distance(human, pooled.ravel())
    assert found["emd", "c2"]["estimate"] == pytest.approx(expected)


def test_the_noise_floor_is_the_mean_distance_after_swaps_within_respondents(found):
    swaps = np.random.default_rng(1).random((1000, len(X))) < 0.5
    distances = [
        stats.wasserstein_distance(np.where(s, HUMAN, SIMULATED), np.where(s, SIMULATED, HUMAN))
        for s in swaps
    ]
    assert found["emd", None]["reference"] == pytest.approx(np.mean(distances), rel=0.06)


def test_the_interval_of_one_yes_no_claim_is_that_of_a_paired_share():
    human, simulated = (
        (answers[:, :1, :1] > 0.5).repeat(3, axis=1) * 1.0
        for answers in (ANSWERS, random_answers(X, 4))
    )
    study = array_study(X, human, simulated, resamples=1000)
    distance = findings_of(study, families=["distances"])["claim_emd", None]
    error = stats.sem((simulated - human)[:, 0, 0])
    assert distance["ci_high"] - distance["estimate"] == pytest.approx(1.96 * error, rel=0.06)


def test_slope_gaps_and_block_tests_match_statsmodels_hc3(found):
    fit = ols(SIMULATED - HUMAN).fit(cov_type="HC3")
    adjusted = multipletests(fit.pvalues[1:], method="holm")[1]
    for j in range(6):
        expected = [fit.params[1 + j], fit.params[1 + j] + 1.96 * fit.bse[1 + j], adjusted[j]]
        gap = found["slope_gap", f"x{j}"]
        assert [gap["estimate"], gap["ci_high"], gap["p_value"]] == pytest.approx(expected)
    for block in range(2):
        wald = fit.wald_test(np.eye(7)[1 + block :: 2], scalar=True)
        test = found["block_gap", f"b{block}"]
        assert [test["estimate"], test["p_value"]] == pytest.approx([wald.statistic, wald.pvalue])


def test_usefulness_and_the_ceiling_match_statsmodels(found):
    alone, helped = ols(HUMAN).fit(), ols(HUMAN, np.column_stack([X, SIMULATED])).fit()
    assert found["added_r2", None]["estimate"] == pytest.approx(
        helped.rsquared_adj - alone.rsquared_adj
    )
    assert found["spearman", None]["reference"] == pytest.approx(alone.rsquared_adj**0.5)
    r = stats.pearsonr(HUMAN, SIMULATED).statistic
    assert found["sample_gain", None]["estimate"] == pytest.approx(1 / (1 - r**2))


@pytest.mark.parametrize("separately", [True, False])
def test_the_perfect_simulator_follows_its_definition(separately):
    def residual_covariance(y):
        residuals = ols(y).fit().resid
        return residuals.T @ residuals / (len(X) - 7)

    found = findings_of(array_study(X, simulated=ANSWERS, separately=separately, resamples=0))
    humans = np.column_stack([HUMAN, HUMAN_SHARING])
    noise = residual_covariance(humans)
    signal = np.cov(humans.T) - noise
    if separately:
        noise = np.diag([residual_covariance(each).trace() / 9 for each in HUMAN_ANSWERS])
    total = signal + noise / 4

    r2, coupling = found["r2_excess", None], found["coupling_excess", "sharing"]
    assert r2["reference"] == pytest.approx(signal[0, 0] / total[0, 0])
    assert r2["estimate"] + r2["reference"] == pytest.approx(ols(SIMULATED).fit().rsquared_adj)
    assert coupling["reference"] == pytest.approx(total[0, 1] / np.sqrt(total[0, 0] * total[1, 1]))


def test_a_simulator_that_saw_more_has_no_ceiling_nor_separate_reference():
    found = findings_of(array_study(X, saw_more=True, resamples=0))
    assert found["spearman", None]["reference"] is None
    for key in ("r2_excess", None), ("coupling_excess", "sharing"):
        assert found[key]["estimate"] is None
        assert "saw more" in found[key]["note"]


def test_the_interval_of_a_gap_is_paired(found):
    gap = found["mean_gap", None]
    assert gap["ci_high"] - gap["estimate"] == pytest.approx(
        1.96 * stats.sem(SIMULATED - HUMAN), rel=0.12
    )


def test_skipping_intervals_changes_no_estimate(found):
    plain = findings_of(array_study(X, simulated=ANSWERS, resamples=0))
    assert all(row["ci_low"] is row["ci_high"] is None for row in plain.values())
    estimates = {key: row["estimate"] for key, row in found.items()}
    assert {key: row["estimate"] for key, row in plain.items()} == pytest.approx(
        estimates, abs=1e-12
    )


@given(st.lists(st.floats(-1, 1), min_size=7, max_size=7))
def test_a_shapley_share_is_the_mean_gain_over_all_orders(values):
    fits = dict(zip(map(frozenset, ["a", "b", "c", "ab", "ac", "bc", "abc"]), values, strict=True))
    before = [frozenset(order[: order.index("a")]) for order in permutations("abc")]
    gains = [fits[kept | {"a"}] - fits.get(kept, 0) for kept in before]
    assert shapley(fits, "a") == pytest.approx(np.mean(gains), abs=1e-12)


def test_variance_shares_recover_what_was_planted():
    random = np.random.default_rng(0)
    respondent, noise = random.normal(size=(5000, 1, 1)), random.normal(size=(5000, 2, 3))
    scores = 0.5**0.5 * respondent + 0.2**0.5 * np.array([[-1], [1]]) + 0.3**0.5 * noise
    shares = variance_shares(scores, np.ones((1, 5000)))
    assert shares[:, 0] == pytest.approx([0.5, 0.2, 0, 0.3], abs=0.015)


def test_subgroup_gaps_are_group_means_and_small_groups_have_no_row(found):
    is_high = X[:, 0] > 0
    gap = found["subgroup_gap", "x0=high"]
    assert (gap["estimate"], gap["n"]) == pytest.approx(
        ((SIMULATED - HUMAN)[is_high].mean(), is_high.sum())
    )
    assert ("subgroup_gap", "club=tiny") not in found


def test_no_feature_describes_fewer_than_ten_respondents():
    features = X.copy()
    features[:, 1:5] = np.arange(len(X))[:, None] < [1, 9, 10, 9]
    features[:, 4] *= 5
    found = findings_of(array_study(features, resamples=0))
    for metric in "coefficient", "interaction", "slope_gap":
        assert (metric, "i1") not in found
        assert (metric, "i2") not in found
        assert found[metric, "i3"]["estimate"] is not None
        assert found[metric, "x4"]["estimate"] is None
