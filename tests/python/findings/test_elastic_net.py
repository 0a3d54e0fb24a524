from functools import partial

import numpy as np
import pytest
from sklearn.linear_model import ElasticNetCV
from sklearn.metrics import r2_score
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import StandardScaler

from benchmarks.baseline import L1_RATIOS, looped_r2, scikit_learn
from respondiff_stats.elastic_net import FULL_SEARCH, QUICK_SEARCH, nested_r2
from respondiff_stats.metrics import prediction
from support.stats_studies import array_study, design_of, findings_of, random_features

N = 200
CELLS = design_of(N).repeat_cells[0]
UNEQUAL = {"weight": np.random.default_rng(3).lognormal(size=N), "cluster": np.arange(N) // 3}
oracle_r2 = partial(looped_r2, partial(scikit_learn, tol=1e-9))


def target(features, noise=0.2):
    return 0.1 * features[:, 0] - 0.05 * features[:, 2] + noise * random_features(N, 1, 5)[:, 0]


def test_a_subset_and_a_second_target_match_scikit_learn():
    x = random_features(N) * [1, 100, 1, 0.01, 1, 1] + 50
    targets = np.column_stack([x[:, 4], target(x)])
    subsets = np.array([[True] * 6, [True, True, True, True, False, False]])
    r2, has_converged = nested_r2(x, targets, subsets, np.ones((1, N)), CELLS[None])
    assert has_converged
    assert r2[0, 1, 1] == pytest.approx(oracle_r2(x[:, :4], targets[:, 1], CELLS), abs=1e-6)


def test_whole_weights_equal_repeated_rows_even_with_duplicate_constant_and_rare_features():
    x = random_features(N)
    x[:, 1], x[:, 3], x[:, 4] = x[:, 0], 7, np.arange(N) == 2
    y, counts = target(x, noise=0.05), np.arange(N) % 3
    r2, _ = nested_r2(x, y, np.ones((1, 6)), counts[None], CELLS[None])
    copies = np.repeat(np.arange(N), counts)
    assert r2.item() == pytest.approx(oracle_r2(x[copies], y[copies], CELLS[copies]), abs=1e-5)


@pytest.mark.parametrize("scale", [1, 1e-6])
def test_weighted_r2_with_folds_of_clusters_matches_scikit_learn(scale):
    x, weights = random_features(N), UNEQUAL["weight"]
    y, cells = target(x), design_of(N, **UNEQUAL).repeat_cells[0]
    outer, inner = np.divmod(cells, 5)
    predicted = np.empty(N)
    for fold in range(5):
        train = outer != fold
        z = StandardScaler().fit(x[train], sample_weight=weights[train]).transform(x)
        model = ElasticNetCV(l1_ratio=L1_RATIOS, cv=PredefinedSplit(inner[train]), tol=1e-9)
        predicted[~train] = model.fit(z[train], y[train], weights[train]).predict(z[~train])
    r2, _ = nested_r2(x, y, np.ones((1, 6)), scale * weights[None], cells[None])
    assert r2.item() == pytest.approx(r2_score(y, predicted, sample_weight=weights), abs=1e-6)


@pytest.mark.parametrize("design", [{}, UNEQUAL])
def test_coefficients_and_pooled_interactions_match_scikit_learn(design):
    study = array_study(random_features(N), resamples=0, **design)
    human, simulated = study.humans[0].scores, study.simulations[0].scores
    found, weights = findings_of(study, families=["prediction"]), design.get("weight", np.ones(N))
    z = StandardScaler().fit_transform(study.profiles.features, sample_weight=weights)
    is_simulated = np.repeat([0, 1], N)[:, None]
    pooled = np.hstack([np.vstack([z, z]), is_simulated, np.vstack([z, z]) * is_simulated])
    for metric, x, y in [
        ("coefficient", z, simulated),
        ("interaction", pooled, [*human, *simulated]),
    ]:
        folds = PredefinedSplit(np.resize(study.design.repeat_cells[0] // 5, len(x)))
        model = ElasticNetCV(l1_ratio=L1_RATIOS, cv=folds, tol=1e-9)
        expected = model.fit(x, y, np.resize(weights, len(x))).coef_[-6:]
        assert [found[metric, f"x{j}"]["estimate"] for j in range(6)] == pytest.approx(
            expected, abs=1e-5
        )


def test_the_quick_search_gives_the_spread_of_the_full_one():
    x, design = random_features(N, 12), design_of(N, resamples=100, seed=1)
    arguments = x, target(x), np.ones((1, 12)), design.replicate_weights[1:], design.resample_cells
    quick, full = (nested_r2(*arguments, search)[0] for search in (QUICK_SEARCH, FULL_SEARCH))
    assert quick.std() == pytest.approx(full.std(), rel=0.03)


def test_a_fit_that_does_not_converge_says_so(monkeypatch):
    hurried = partial(nested_r2, search=FULL_SEARCH._replace(max_sweeps=1))
    monkeypatch.setattr(prediction, "nested_r2", lambda *arguments: hurried(*arguments[:5]))
    assert (
        "did not converge"
        in findings_of(array_study(random_features(), resamples=0))["r2", None]["note"]
    )
