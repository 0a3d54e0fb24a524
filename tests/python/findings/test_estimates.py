"""The corrected estimator against independent oracles, and on data built to fool it."""

from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from ppi_py import ppi_mean_ci, ppi_mean_pointestimate
from sklearn.linear_model import Ridge

import respondiff
from benchmarks.estimates import coverage, planner, real
from benchmarks.estimates.population import OUTCOME, Scenario, arm, study
from respondiff.sizing.margins import study_reader
from respondiff_stats.estimates import ridge
from respondiff_stats.estimates.correction import Question, corrected
from respondiff_stats.estimates.groups import Groups
from respondiff_stats.estimates.likeness import unlike_arms
from respondiff_stats.estimates.methods import HUMAN, from_humans
from respondiff_stats.estimates.quantities import MEAN, Quantity
from respondiff_stats.wilson import reach_within, wilson

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def found(panel, outcome, quantity="mean"):
    """By method, or by arm where it is corrected: the whole's estimate and its interval's ends."""
    results = from_humans(panel, Groups(panel.design), Quantity(quantity, outcome))
    return {
        key.method if key.arm == HUMAN else key.arm: np.array(each[:3])[:, 0, 0, 0]
        for key, each in results.items()
    }


@pytest.mark.parametrize("simulator", ["useless", "biased", "strong"])
def test_the_mean_is_ppi_pythons_on_the_same_predictions(simulator):
    panel, outcome = study(Scenario(), 1, (simulator,))
    own, groups = outcome.simulations[simulator], Groups(panel.design)
    question = Question(panel, groups, outcome.humans.answers.expected, OUTCOME)
    added = question.added_by(own.answers.expected, own.conditions)
    predicted, is_sampled = question.from_profile + added, panel.is_sampled
    data = question.answers[is_sampled], predicted[is_sampled], predicted[~is_sampled]

    # Its second term is of the unsampled alone, and ours of everyone.
    gap = question.profile_gap(MEAN) + question.arm_gap(added, own.conditions, MEAN)
    humans = question.figure(question.answers, MEAN)
    fixed = ppi_mean_pointestimate(*data, lam=1 - is_sampled.mean())
    assert (humans + gap).values.item() == pytest.approx(fixed.item(), abs=1e-12)
    low, high = ppi_mean_ci(*data, alpha=0.05, lam=1 - is_sampled.mean())
    assert 2 * 1.96 * np.sqrt(groups.variance(humans + gap)[0]) == pytest.approx(
        high - low, rel=0.005
    )

    _, *ends = found(panel, outcome)[simulator]
    tuned = np.ravel(ppi_mean_ci(*data, alpha=0.05))
    assert ends == pytest.approx(tuned, abs=0.05 * (high - low).item())


def test_the_humans_adjusted_effect_is_statsmodels():
    panel, outcome = study(Scenario(panel=400, cluster_size=4, is_weighted=True), 2, ())
    covariates = panel.profile[:, :3]
    outcome = replace(outcome, treatment=replace(outcome.treatment, covariates=covariates))
    x = sm.add_constant(np.column_stack([outcome.humans.conditions, covariates]))
    fit = sm.WLS(outcome.humans.answers.expected[:, 0], x, panel.design.weights).fit(
        cov_type="cluster", cov_kwds={"groups": panel.design.clusters}
    )
    estimate, low, high = found(panel, outcome, "effect")["humans"]
    assert estimate == pytest.approx(fit.params[1], abs=1e-9)
    assert 1 < (high - low) / (2 * 1.96 * fit.bse[1]) < 1.12


def test_the_ridge_is_scikit_learns_out_of_fold(monkeypatch):
    draw = np.random.default_rng(0)
    x, y, folds = draw.normal(size=(90, 4)), draw.normal(size=(90, 2)), np.arange(90) % 3
    weights = draw.uniform(0.5, 2, 90) * (np.arange(90) < 60)
    monkeypatch.setattr(ridge, "PENALTIES", np.array([0.2]))
    predicted = ridge.cross_fitted([x[:, :3], x[:, 3:]], y, weights, folds)
    for fold in range(3):
        own = weights / weights[:60].mean() * (folds != fold)
        fit = Ridge(0.2 * own.sum() ** 2 / (own @ own), fit_intercept=False).fit(x, y, own)
        assert predicted[folds == fold] == pytest.approx(fit.predict(x[folds == fold]))


@settings(max_examples=15)
@given(st.integers(0, 1000), st.floats(-9, 9), st.sampled_from([-3, 0.01, 1]))
def test_no_bias_or_scale_of_a_simulation_moves_the_estimate(seed, bias, scale):
    panel, outcome = study(Scenario(100, 400, cluster_size=4, is_weighted=True), seed, ("strong",))
    own = outcome.simulations["strong"]
    bent = arm(bias + scale * own.answers.expected, own.conditions)
    outcome = replace(outcome, simulations={"strong": own, "bent": bent})
    for quantity in "mean", "effect":
        results = found(panel, outcome, quantity)
        if "strong" in results:
            assert results["bent"] == pytest.approx(results["strong"], abs=1e-7, nan_ok=True)


def test_a_constant_or_absent_simulation_leaves_the_profiles_estimate():
    panel, outcome = study(Scenario(), 3, ())
    arms = {"constant": np.full(3_000, 2.0), "absent": np.full(3_000, np.nan)}
    simulations = {name: arm(own, outcome.humans.conditions) for name, own in arms.items()}
    results = found(panel, replace(outcome, simulations=simulations))
    for name in arms:
        assert results[name] == pytest.approx(results["profile"], abs=1e-6)


def test_a_gap_that_says_nothing_of_the_answers_is_not_added():
    panel, outcome = study(Scenario(), 4, ())
    groups = Groups(panel.design)
    question = Question(panel, groups, outcome.humans.answers.expected, OUTCOME)
    humans = question.figure(question.answers, MEAN)
    estimate, variance = corrected(groups, humans, humans, np.array([399]))
    assert (estimate, variance) == (humans.values, groups.variance(humans))


@pytest.mark.parametrize(
    "name", ["weights, strata, clusters", "the less keen skip", "one stratum oversampled"]
)
def test_the_intervals_hold_and_a_good_simulation_helps(name):
    cells = coverage.cells(coverage.SCENARIOS[name], range(40), truth_size=200_000)
    by_method = coverage.summary(cells, ["method"])
    assert by_method["coverage"].between(92.5, 98.5).all()
    assert by_method.loc["strong", "error_ratio"] < 0.95
    assert by_method.loc["useless", "error_ratio"] < 1.02


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        (lambda x, stratum, luck: luck < 0.08 + 0.1 * (x[:, 4] > 0), "the profile predicts"),
        (lambda x, stratum, luck: (luck < 0.4) & (abs(x[:, 1]) < 0.43), "the profile predicts"),
        (lambda x, stratum, luck: (luck < 0.2) & (stratum > 0), "nobody was sampled in some"),
        (lambda x, stratum, luck: luck < 0.05 + 0.1 * stratum, None),
    ],
)
def test_who_was_sampled_must_not_follow_from_the_profile_within_strata(rule, reason):
    panel, _ = study(Scenario(strata=3), 5, ())
    strata, luck = np.arange(3_000) % 3, np.random.default_rng(0).random(3_000)
    profile = np.column_stack([panel.profile, strata])
    why = replace(panel, profile=profile, is_sampled=rule(profile, strata, luck)).why_uncorrected
    assert reason in why if reason else why is None


def test_an_arm_is_unlike_only_where_it_treats_the_rest_differently():
    panel, outcome = study(Scenario(cluster_size=30, is_weighted=True), 6, ("strong",))
    conditions, is_sampled = outcome.humans.conditions, panel.is_sampled
    answers = outcome.simulations["strong"].answers.expected[:, 0]
    arms = {
        "refuses the keen": np.where(answers < 4, answers, np.nan),
        "every third of the rest": np.where(
            is_sampled | (np.arange(3_000) % 3 == 0), answers, np.nan
        ),
        "constant": np.full(3_000, 2.0),
        "the keen of the rest": np.where(is_sampled | (answers > 2), answers, np.nan),
        "an effect for the rest": answers + ~is_sampled * (conditions - 0.5),
    }
    simulations = {name: arm(own, conditions) for name, own in arms.items()}
    assert unlike_arms(panel, replace(outcome, simulations=simulations)) == [*arms][3:]


@given(st.floats(0.001, 0.999), st.floats(0.001, 0.4))
def test_a_planned_reach_gives_wilsons_interval_its_margin(p, margin):
    low, high = wilson(p, reach_within(p, margin), np.inf)
    assert high - low == pytest.approx(2 * margin, rel=1e-6)


def test_the_planned_sample_reaches_its_margin():
    reached = planner.margins_reached(planner.PILOTS["weights and skipping"], range(8))
    assert len(reached) == 6 and reached["stated"].between(0.9, 1.1).all()


def test_one_in_ten_of_argyles_respondents_cover_them_all(real_studies_dir):
    with respondiff.load(real_studies_dir).connect() as con:
        reader = study_reader(con, "argyle-2023")
        results = real.resampled(reader.panel, reader.answered_outcomes, range(100))
    by_method = results.droplevel("arm").swaplevel().sort_index()
    assert (by_method.loc["corrected", "coverage"] >= 93).all()
    assert (by_method.loc["corrected", "width"] < 0.92 * by_method.loc["humans", "width"]).all()
    assert (by_method.loc["corrected", "error"] < by_method.loc["humans", "error"]).all()
