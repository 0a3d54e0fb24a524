"""Weights, strata and clusters, against statsmodels, SciPy and repeated rows."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import jensenshannon
from statsmodels.stats.proportion import proportion_confint
from statsmodels.stats.weightstats import DescrStatsW

from respondiff_stats import correlations
from respondiff_stats.arrays import Choices, Experiment
from respondiff_stats.gap_regression import Basis, GapRegression
from respondiff_stats.least_squares import LeastSquares
from respondiff_stats.metrics.choices import Pairs, shares
from respondiff_stats.tasks import NUMBERS
from respondiff_stats.warehouse import FAMILIES
from support.stats_studies import (
    array_study,
    audit,
    design_of,
    findings_of,
    random_answers,
    random_features,
)
from support.studies import shared

N = 240
RANDOM = np.random.default_rng(7)
X = random_features(N, 4)
WEIGHTS = RANDOM.integers(1, 6, N) + 3 * (X[:, 0] > 0)
CLUSTERS = RANDOM.integers(60, size=N)
# The simulator errs alike within a cluster, so errors that ignored clusters would be too small.
HUMAN = random_answers(X, 1)
SIMULATED = random_answers(X + 2 * RANDOM.normal(size=(60, 1))[CLUSTERS], 2, replicates=2)
Y_HUMAN, Y = (side.mean(axis=(1, 2)) for side in (HUMAN, SIMULATED))
CHEAP = ("distances", "agreement")


def findings(resamples=0, families=CHEAP, **design):
    return findings_of(
        array_study(X, HUMAN, SIMULATED, resamples=resamples, **design), families=families
    )


def reach(finding):
    return finding["ci_high"] - finding["estimate"]


def wls(y, x=X, kept=slice(None)):
    described = DescrStatsW(x, WEIGHTS)
    z = sm.add_constant((x - described.mean) / described.std)
    return sm.WLS(y[kept], z[kept], WEIGHTS[kept])


def adjusted_r2(model):
    """Each respondent's leverage costs their weight in degrees of freedom."""
    fit, weights = sm.OLS(model.wendog, model.wexog).fit(), WEIGHTS / WEIGHTS.mean()
    freedom = weights @ (1 - fit.get_influence().hat_matrix_diag)
    return 1 - (1 - model.fit().rsquared) * (N - np.mean(weights**2)) / freedom


def t_975(kept=True):
    """Clusters count by how evenly they share the weight."""
    squares = np.bincount(CLUSTERS, WEIGHTS * kept) ** 2
    return stats.t.ppf(0.975, squares.sum() ** 2 / (squares**2).sum() - 1)


def linearised_error(values, weights, strata, clusters):
    """Of a weighted mean, as survey software computes it."""
    influence = weights * (values - np.average(values, weights=weights)) / weights.sum()
    by_stratum = pd.Series(influence).groupby([strata, clusters]).sum().groupby(level=0)
    return np.sqrt((by_stratum.var() * by_stratum.size()).sum())


@pytest.fixture(scope="module")
def weighted():
    return findings(resamples=2, weight=WEIGHTS)


@pytest.fixture(scope="module")
def clustered():
    return findings(resamples=1000, weight=WEIGHTS, cluster=CLUSTERS)


def test_whole_weights_give_the_estimates_of_repeated_rows(weighted):
    copies = np.repeat(np.arange(N), WEIGHTS)
    study = array_study(X[copies], HUMAN[copies], SIMULATED[copies], resamples=0)
    repeated = findings_of(study, families=CHEAP)
    # The others have degrees of freedom, which count respondents and not weights.
    metrics = {"mean", "mean_gap", "sd_ratio", "emd", "jsd", "claim_emd", "spearman", "pearson"}
    metrics |= {"sample_gain", "coupling", "coupling_gap", "slope_gap", "subgroup_gap"}
    compared = {key: row["estimate"] for key, row in weighted.items() if key[0] in metrics}
    assert {metric for metric, _ in compared} == metrics
    assert compared == pytest.approx({key: repeated[key]["estimate"] for key in compared})
    assert weighted["mean", None]["n"] == N


def test_weighted_distances_and_spreads_match_scipy_and_statsmodels(weighted):
    human, simulated = (
        np.bincount((4 * side[:, 0]).astype(int).ravel(), WEIGHTS.repeat(side.shape[2]))
        for side in (HUMAN, SIMULATED)
    )
    expected = {
        ("emd", None): stats.wasserstein_distance(Y_HUMAN, Y, WEIGHTS, WEIGHTS),
        ("jsd", "c1"): jensenshannon(human, simulated, base=2) ** 2,
        ("sd", None): DescrStatsW(Y, WEIGHTS / WEIGHTS.mean(), ddof=1).std,
    }
    assert {key: weighted[key]["estimate"] for key in expected} == pytest.approx(expected)


def test_weighted_regressions_match_statsmodels(weighted):
    gain = adjusted_r2(wls(Y_HUMAN, np.column_stack([X, Y]))) - adjusted_r2(wls(Y_HUMAN))
    assert weighted["added_r2", None]["estimate"] == pytest.approx(gain, abs=2e-4)
    excess = weighted["r2_excess", None]
    assert excess["estimate"] + excess["reference"] == pytest.approx(adjusted_r2(wls(Y)))

    model = wls(Y - Y_HUMAN)
    # statsmodels takes HC3's leverages from the weighted rows only if it is given them.
    fit = sm.OLS(model.wendog, model.wexog).fit(cov_type="HC3")
    gaps = [weighted["slope_gap", f"x{j}"] for j in range(4)]
    assert [gap["estimate"] for gap in gaps] == pytest.approx(fit.params[1:])
    assert [reach(gap) for gap in gaps] == pytest.approx(1.96 * fit.bse[1:])
    wald = fit.wald_test(np.eye(5)[[1, 3]], scalar=True)
    assert weighted["block_gap", "b0"]["estimate"] == pytest.approx(wald.statistic)


def test_weighted_adjusted_r2_of_noise_is_zero_on_average():
    random = np.random.default_rng(1)
    design = design_of(N, weight=np.exp(random.normal(size=N)))
    fit = LeastSquares(random_features(N, 20), design.replicate_weights)
    noise = random.normal(size=(N, 400))
    # Counting respondents, as statsmodels does, leaves .07 here.
    assert fit.explained(noise, noise).mean() == pytest.approx(0, abs=0.01)


def test_few_clusters_do_not_make_a_block_test_bold():
    clusters, random = np.arange(N) // 20, np.random.default_rng(2)
    design, p_values = design_of(N, cluster=clusters), []
    for _ in range(200):
        features, gaps = (random.normal(size=(12, k))[clusters] for k in (3, 1))
        basis = Basis(design, features + 0.5 * random.normal(size=(N, 3)))
        regression = GapRegression(basis, gaps[:, 0] + random.normal(size=N))
        p_values.append(regression.test(np.eye(3)).p_value)
    assert np.mean(np.array(p_values) < 0.05) <= 0.06


@pytest.mark.parametrize("clusters", [1, 2, 9])
def test_too_few_clusters_give_estimates_but_no_cross_validation(clusters):
    found = findings(resamples=5, families=FAMILIES, cluster=np.arange(N) % clusters)
    assert found["mean", None]["estimate"] == pytest.approx(Y.mean())
    assert (found["mean", None]["ci_low"] is None) == (clusters == 1)
    assert "too few clusters" in found["r2", None]["note"]


def test_clustered_errors_are_those_of_refitting_without_each_cluster(clustered):
    gaps, others = Y - Y_HUMAN, [each != CLUSTERS for each in np.unique(CLUSTERS)]
    changes = [wls(gaps, kept=kept).fit().params - wls(gaps).fit().params for kept in others]
    errors = np.sqrt(np.square(changes).sum(axis=0))[1:]
    assert [reach(clustered["slope_gap", f"x{j}"]) for j in range(4)] == pytest.approx(
        t_975() * errors
    )

    group = X[:, 0] > 0
    means = [np.average(gaps, weights=WEIGHTS * (group & kept)) for kept in others]
    gap, clusters = clustered["subgroup_gap", "x0=high"], len(np.unique(CLUSTERS[group]))
    error = np.sqrt(np.square(np.subtract(means, gap["estimate"])).sum() * (1 - 1 / clusters))
    assert reach(gap) == pytest.approx(t_975(group) * error)


def test_resampled_errors_match_the_cluster_robust_ones(clustered, weighted):
    model = sm.WLS(Y - Y_HUMAN, np.ones(N), WEIGHTS)
    error = model.fit(cov_type="cluster", cov_kwds={"groups": CLUSTERS}).bse[0]
    assert error > 1.3 * model.fit(cov_type="HC1").bse[0]
    assert reach(clustered["mean_gap", None]) == pytest.approx(t_975() * error, rel=0.06)
    assert clustered["claim_emd", None]["reference"] > weighted["claim_emd", None]["reference"]


def test_strata_of_two_clusters_give_the_linearised_errors():
    strata = np.arange(N) // 8
    clusters = np.arange(N) // 4 % 2
    shift = RANDOM.normal(size=(30, 1))[strata] * 3 + RANDOM.normal(size=(N // 4, 1)).repeat(4, 0)
    simulated = random_answers(X + shift, 3)
    design = {"weight": WEIGHTS, "stratum": strata, "cluster": clusters}
    study = array_study(X, HUMAN, simulated, resamples=1000, **design)
    found, gaps = findings_of(study, families=["agreement"]), study.simulations[0].gaps

    error = linearised_error(gaps, WEIGHTS, strata, clusters)
    assert error < 0.7 * linearised_error(gaps, WEIGHTS, 0 * strata, np.arange(N) // 4)
    assert reach(found["mean_gap", None]) == pytest.approx(1.96 * error, rel=0.06)

    model = wls(gaps)
    scores = model.wexog * model.fit().wresid[:, None]
    influences = scores @ model.normalized_cov_params * N
    errors = [linearised_error(each, np.ones(N), strata, clusters) for each in influences.T[1:]]
    reaches = [reach(found["slope_gap", f"x{j}"]) for j in range(4)]
    # The jackknife errs on the wide side.
    assert reaches == pytest.approx(1.05 * 1.96 * np.array(errors), rel=0.06)


def test_the_error_of_a_real_weighted_share_is_the_linearised_one():
    table = pd.read_csv(shared("designs/anes-2016-vote/design.csv"))
    weight, stratum, cluster = (table[name].to_numpy() for name in table.columns[-3:])
    design = design_of(len(table), 1000, weight=weight, stratum=stratum, cluster=cluster)
    is_heavy = (weight > 1) * 1.0
    shares = design.replicate_weights @ is_heavy / design.replicate_weights.sum(axis=1)
    expected = linearised_error(is_heavy, weight, stratum, cluster)
    assert shares[1:].std() == pytest.approx(expected, rel=0.06)


def test_scaling_all_weights_changes_nothing():
    def numbers(scale):
        design = {"weight": WEIGHTS * scale, "stratum": CLUSTERS % 3, "cluster": CLUSTERS}
        study = array_study(X, HUMAN, SIMULATED, resamples=10, **design)
        study.experiments = [Experiment("a", "belief", "b0", np.arange(N), Y, Y_HUMAN, Y - Y_HUMAN)]
        study.simulations += [replace(study.simulations[0], arm="other", scores=Y_HUMAN / 2)]
        study.claims["other", "belief"] = study.claims["sim", "belief"]
        study.model_arms = {"sim": ("m1", "original"), "other": ("m2", "original")}
        return audit(study).select(NUMBERS).to_pandas().to_numpy()

    expected = pytest.approx(numbers(1), abs=1e-6, nan_ok=True)
    assert numbers(1e-9) == expected
    assert numbers(12345.6) == expected


def test_equal_weights_give_the_unweighted_findings():
    assert findings(resamples=5, weight=0.25) == findings(resamples=5)


def test_a_subgroup_within_one_cluster_has_no_interval():
    gap = findings(resamples=5, cluster=np.where(X[:, 0] > 0, -1, CLUSTERS))[
        "subgroup_gap", "x0=high"
    ]
    assert (gap["ci_low"], gap["p_value"]) == (None, None)
    assert "one cluster" in gap["note"]


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 5), st.floats(0.1, 9)), min_size=1))
def test_resamples_folds_and_swaps_keep_clusters_whole_and_strata_their_size(respondents):
    stratum, cluster, weight = np.array(respondents).T
    design = design_of(len(weight), 5, weight=weight, stratum=stratum, cluster=cluster)
    assert design.replicate_weights[0] == pytest.approx(weight / weight.mean())
    factors = (design.replicate_weights / design.weights).round(9)
    drawn = np.vstack([factors, design.repeat_cells, design.resample_cells, design.signs])
    assert (pd.DataFrame(drawn.T).groupby([stratum, cluster]).nunique() == 1).all(axis=None)
    by_cluster = pd.DataFrame(factors.T).groupby([stratum, cluster]).first()
    assert by_cluster.groupby(level=0).mean().to_numpy() == pytest.approx(1)


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 4, st.integers(1, 3)), min_size=12, max_size=30))
def test_ranks_within_conditions_match_scipy_on_repeated_rows(rows):
    x, y, first, second, weight = np.array(rows).T
    table = pd.DataFrame(np.repeat(rows, weight, axis=0))
    groups = table.groupby(2)[0], table.groupby(3)[1]
    ranks = [(each.rank() - 0.5) / each.transform("count") for each in groups]
    assume(all(each.std() > 1e-6 for each in ranks))
    ours = correlations.spearman(x / 2, y / 2, weight[None] * 1.0, (first, second))
    assert ours[0] == pytest.approx(stats.pearsonr(*ranks).statistic, abs=1e-9)


@pytest.mark.parametrize("chosen", [0, 3, 100])
def test_a_shares_interval_is_wilsons(chosen):
    masses = np.eye(2)[(np.arange(N) < chosen) * 1][:, None]
    choices = Choices([None], ["no", "yes"], masses, np.zeros(N))
    with np.errstate(invalid="ignore"):
        _, share = shares(Pairs(design_of(N, 2000), choices, choices))
    expected = proportion_confint(chosen, N, method="wilson")
    assert (share.ci_low, share.ci_high) == pytest.approx(expected, abs=0.003)
