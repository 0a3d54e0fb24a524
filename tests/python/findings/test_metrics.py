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

from respondiff_stats import correlations
from respondiff_stats.finding import holm
from respondiff_stats.metrics.prediction import shapley
from respondiff_stats.metrics.robustness import variance_shares
from support.stats_studies import array_study, findings_of, random_answers, random_features

X = random_features()
ANSWERS = random_answers(X, 3, replicates=4, slope=0.25)
STUDY = array_study(X, simulated=ANSWERS, resamples=200)
HUMAN = STUDY.humans[0].scores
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
    spearman, pearson = (
        f(x / 3, y / 3, counts[None]) for f in (correlations.spearman, correlations.pearson)
    )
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
    curved = max(alone.resid @ ols(SIMULATED).fit().resid / alone.df_resid, 0)
    ceiling = (alone.rsquared_adj + curved / HUMAN.var(ddof=1)) ** 0.5
    assert found["spearman", None]["reference"] == pytest.approx(ceiling)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_sample_gains_only_what_the_regression_does_not_give(sign):
    human = random_answers(X, 1)
    simulated = (random_answers(X, 2) + (human if sign > 0 else 1 - human)) / 2
    gain = findings_of(array_study(X, human, simulated), families=["agreement"])[
        "sample_gain", None
    ]
    h, s = human.mean(axis=(1, 2)), simulated.mean(axis=(1, 2))
    ratio = ols(h).fit().mse_resid / ols(h, np.column_stack([X, s])).fit().mse_resid
    assert ratio > 1.5
    assert gain["estimate"] == pytest.approx(ratio if sign > 0 else 1)


@pytest.mark.parametrize("separately", [True, False])
def test_the_perfect_simulator_follows_its_definition(separately):
    """Its figures are worked out from the humans, and then measured on such a simulator."""
    random = np.random.default_rng(5)
    features = random.normal(size=(20_000, 2))
    signal = 0.5 + 0.05 * features[:, 0] + 0.05 * features[:, 1] ** 2

    def answers(replicates, share_a_trait):
        shape = len(features), 2, 3, replicates
        trait = random.normal(size=(shape[0], 1, 1, replicates) if share_a_trait else shape)
        return signal[:, None, None, None] + 0.1 * trait + 0.1 * random.normal(size=shape)

    human, simulated = answers(1, True), answers(4, not separately)
    study = array_study(features, human[:, 0], simulated[:, 0], separately=separately, resamples=0)
    other = array_study(features, human[:, 1], simulated[:, 1], separately=separately)
    study.simulations[1], study.claims["sim", "sharing"] = (
        other.simulations[1],
        other.claims["sim", "sharing"],
    )
    found = findings_of(study, families=["agreement"])

    h, s = human.mean(axis=(2, 3)), simulated.mean(axis=(2, 3))
    measured = {
        ("r2_excess", None): ols(s[:, 0], features).fit().rsquared_adj,
        ("coupling_excess", "sharing"): stats.pearsonr(*s.T).statistic,
        ("agreement_excess", None): stats.pearsonr(h[:, 0], s[:, 0]).statistic,
        ("spread_shortfall", None): s[:, 0].std() / h[:, 0].std(),
    }
    assert {key: found[key]["reference"] for key in measured} == pytest.approx(measured, abs=0.02)
    assert found["pearson", None]["reference"] == pytest.approx(
        stats.pearsonr(h[:, 0], signal).statistic, abs=0.02
    )
    trees = findings_of(study, "human", families=["agreement"])["tree_fit", None]["estimate"]
    assert trees == pytest.approx(stats.pearsonr(h[:, 0], signal).statistic, abs=0.02)


def test_the_worst_claims_figures_match_statsmodels_where_scores_hide_them():
    human, tilt = random_answers(X, 1, slope=0), 0.1 * np.sign(X[:, :1, None]) * [[1], [-1], [0]]
    simulated = random_answers(X, 2, slope=0) + tilt * [[2], [1], [0]] + tilt[:, [2, 2, 1]]
    found = findings_of(array_study(X, human, simulated), families=["agreement"])
    assert found["block_distance", "b0"]["p_value"] > 0.05

    gaps = (simulated - human)[:, 0, 0]
    tested = np.eye(7)[1::2]
    fits = ols(gaps).fit(), ols(gaps).fit(cov_type="HC3")
    statistic = min(fit.wald_test(tested, use_f=True, scalar=True).statistic for fit in fits)
    block = found["claim_block_distance", "b0"]
    assert block["note"] == "on the claim “c1”"
    assert block["p_value"] == pytest.approx(3 * 2 * stats.f.sf(statistic, 3, len(X) - 7))
    [(name, group)] = [(k[1], row) for k, row in found.items() if k[0] == "claim_subgroup_gap"]
    assert group["estimate"] == pytest.approx(
        abs(gaps[(X[:, 0] > 0) == (name == "x0=high")].mean())
    )


def test_a_rare_answers_distance_is_scaled_up_and_tested_beyond_the_swaps():
    people = np.arange(1500)[:, None, None].repeat(3, axis=1)
    human, simulated = 1.0 * (people < 30), 1.0 * (people >= 1497)
    found = findings_of(
        array_study(random_features(1500), human, simulated), families=["distances"]
    )
    assert found["scaled_emd", "c1"]["estimate"] == pytest.approx(27 / 1500 * 0.25 / 0.02)
    mcnemar = stats.chi2.sf(27**2 / 33, 1)
    assert np.log10(found["emd", "c1"]["p_value"]) == pytest.approx(np.log10(mcnemar), abs=1)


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
    features[:, 3] = features[::-1, 3]
    features[:, 4] *= 5
    found = findings_of(array_study(features, resamples=0))
    for metric in "coefficient", "interaction", "slope_gap":
        assert (metric, "i1") not in found
        assert (metric, "i2") not in found
        assert found[metric, "i3"]["estimate"] is not None
        assert found[metric, "x4"]["estimate"] is None


def test_what_rests_on_a_few_extreme_people_is_withheld():
    features = X.copy()
    features[:, 1:3] = np.arange(len(X))[:, None] < [40, 41]
    found = findings_of(array_study(features, outcomes=1))
    assert found["slope_gap", "i1"]["estimate"] is found["slope_gap", "i2"]["estimate"] is None
    assert found["slope_gap", "x0"]["ci_low"] < 0 < found["r2", None]["ci_high"]

    features[0, 3] = 100
    r2 = findings_of(array_study(features, outcomes=1))["r2", None]
    assert r2["estimate"] is not r2["ci_high"] is None
    assert "extreme values of x3" in r2["note"]
