"""One synthetic study with weights, clusters, treatments, a pilot, options and probabilities."""

import duckdb
import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats

from support.design_studies import PARTIES, TEXTS, N, people, probabilities
from support.studies import query

PEOPLE = people().dropna().assign(score=lambda t: (t["keen_1"] + t["keen_2"]) / 20)
WEIGHTS = PEOPLE["w"].to_numpy()


@pytest.fixture(scope="module")
def built(mixed_designs_dir):
    return mixed_designs_dir / "warehouse.duckdb"


@pytest.fixture(scope="module")
def found(built):
    with duckdb.connect(built, read_only=True) as con:
        table = con.sql("from fct_findings where study = 'mixed'").df().fillna({"term": ""})
    return table.set_index(["arm", "outcome", "metric", "term"]).sort_index()


def stated(column):
    table, columns = probabilities()
    return table.loc[PEOPLE.index, list(columns[column].values())].to_numpy() / 0.9


def mean(values):
    return np.average(values, axis=0, weights=WEIGHTS)


def test_a_prompt_has_its_own_condition_and_no_other(mixed_designs_dir, built):
    prompts = (mixed_designs_dir / "prompts.txt").read_text("utf-8").split("\0")
    assert len(prompts) == 3 * (N - 1) + 2 * N
    assert max(prompt.count("has just been shown") for prompt in prompts) == 1
    keen = [prompt for prompt in prompts if "A new tax" in prompt]
    assert sum(f"shown this:\n{TEXTS[1]}\n\nThe respondent is shown" in p for p in keen) == N // 3
    assert sum("been shown" not in prompt for prompt in keen) == N // 3

    sql = """
        select respondent_id::int, answer from fct_responses
        where (study, arm, claim) = ('mixed', 'scripted/original', 'tax')
    """
    assert dict(query(built, sql)) == dict(1 + (PEOPLE["frame"] == 1) + PEOPLE["tv"])


def test_ticked_boxes_are_listed_in_order_and_each_is_an_indicator(mixed_designs_dir, built):
    lines = set((mixed_designs_dir / "prompts.txt").read_text("utf-8").splitlines())
    assert {line.removeprefix("- Uses: ") for line in lines if line.startswith("- Uses")} == {
        "Websites, Television",
        "Websites",
        "Television",
        "None of those offered",
    }
    sql = """
        select feature, sum(value), count(value) from fct_profile_features
        where study = 'mixed' and block = 'media' group by feature order by feature
    """
    assert query(built, sql) == [
        ("uses=Television", people()["tv"].sum(), N),
        ("uses=Websites", people()["web"].sum(), N),
    ]


def test_effects_are_weighted_adjusted_and_clustered(found):
    data = PEOPLE.astype({"frame": int})
    model = smf.wls("score ~ C(frame) + age", data, weights=WEIGHTS)
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": data["town"]}, use_t=True)
    for code in (1, 2):
        effect, name = found.loc["human", "keen", "effect", f"frame={code}"], f"C(frame)[T.{code}]"
        low, high = fit.conf_int().loc[name]
        assert effect["estimate"] == pytest.approx(fit.params[name])
        assert 1 < (effect["ci_high"] - effect["ci_low"]) / (high - low) < 1.2


def test_correlations_are_within_conditions(found):
    sides = pd.DataFrame(
        {"h": PEOPLE["score"], "s": (stated("keen_1") + stated("keen_2")) @ range(11)}
    )
    means = sides.mul(WEIGHTS, axis=0).groupby(PEOPLE["frame"]).transform("sum")
    centred = sides - means.div(PEOPLE["w"].groupby(PEOPLE["frame"]).transform("sum"), axis=0)
    covariance = np.cov(centred.T.astype(float), aweights=WEIGHTS)
    expected = covariance[0, 1] / np.sqrt(np.diag(covariance).prod())
    assert found.loc["stated", "keen", "pearson", ""]["estimate"] == pytest.approx(expected)


def test_probabilities_are_as_spread_as_one_draw_from_them(found):
    masses = np.array(
        [np.convolve(a, b) for a, b in zip(stated("keen_1"), stated("keen_2"), strict=True)]
    )
    scores, pooled = np.arange(21) / 20, mean(masses)
    emd = stats.wasserstein_distance(scores, PEOPLE["score"], pooled, WEIGHTS)
    variance = pooled @ (scores - pooled @ scores) ** 2 * len(PEOPLE) / (len(PEOPLE) - 1)
    own = found.loc["stated", "keen"]["estimate"]
    assert (own["emd", ""], own["sd", ""]) == pytest.approx((emd, np.sqrt(variance)))


def test_a_nominal_outcome_has_shares_and_no_mean(found, built):
    masses, chosen = stated("party"), PEOPLE["party"].to_numpy()[:, None] == list(PARTIES)
    expected = {
        ("share", str(code)): share for code, share in zip(PARTIES, mean(masses), strict=True)
    }
    expected["tvd", ""] = abs(mean(masses) - mean(chosen)).sum() / 2
    expected["brier", ""] = mean(((masses - chosen) ** 2).sum(axis=1))
    expected["accuracy", ""] = mean(masses.argmax(axis=1) == chosen.argmax(axis=1))
    own = found.loc["stated", "party"]["estimate"].drop("share_gap")
    assert own.to_dict() == pytest.approx(expected)

    sql = """
        select share from fct_confusions where (arm, human_code) = ('stated', 2)
        order by simulated_code
    """
    blues = np.average(masses, axis=0, weights=WEIGHTS * chosen[:, 1])
    assert [share for (share,) in query(built, sql)] == pytest.approx(blues)


def test_an_option_of_two_people_is_published_nowhere_nor_left_to_subtraction(built):
    options = "select outcome from dim_outcomes where option_of is not null order by position"
    assert query(built, options) == [("party=1",), ("party=2",), ("party=3",)]
    shown = """
        select distinct term from intermediate.int_disclosed_findings
        where outcome = 'party' and term is not null and estimate is not null
            and (arm = 'human' or metric = 'share_gap')
        order by term
    """
    assert query(built, shown) == [("1",), ("2",), ("3",)]
    assert query(built, "select max(human_position) from report.rpt_confusions") == [(3,)]


def test_a_pilot_has_an_effect_but_no_interval_and_no_verdict(found, built):
    effect = found.loc["scripted/original", "turnout", "effect", "poster=1"]
    assert (effect["estimate"], effect["n"]) == (pytest.approx(0.5), N)
    assert np.isnan(effect["ci_low"]) and "unvalidated" in effect["note"]
    sql = "select arm, verdict, sentence from fct_verdicts where outcome = 'turnout'"
    [(arm, verdict, sentence)] = query(built, sql)
    assert (arm, verdict) == ("scripted/original", "unclear")
    assert "unvalidated" in sentence and "the simulated effect is 2.00" in sentence
    assert query(built, "select distinct coverage from dim_arms where study = 'mixed'") == [(1,)]


def test_charts_and_descriptions_are_weighted(built):
    everyone = people()
    sql = "select mean, share from report.rpt_descriptives where study = 'mixed' and label = ?"
    weighted_age = np.average(everyone["age"], weights=everyone["w"])
    assert everyone["age"].mean() - weighted_age > 3
    assert query(built, sql, "Age")[0][0] == pytest.approx(weighted_age, abs=1)

    sql = """
        select point, human_share from report.rpt_distributions
        where (study, arm, claim) = ('mixed', 'stated', 'tax') and human_share is not null
    """
    shares = PEOPLE.groupby("keen_1")["w"].sum() / WEIGHTS.sum()
    bars = dict(query(built, sql))
    assert len(bars) > 5
    assert bars == pytest.approx({point: round(shares[point] / 0.02) * 0.02 for point in bars})


def test_equal_weights_give_the_unweighted_results(built):
    sql = "select * exclude (study) from fct_findings where study = ? order by all"
    pairs = zip(query(built, sql, "plain"), query(built, sql, "equal"), strict=True)
    assert [plain == pytest.approx(equal) for plain, equal in pairs].count(False) == 0
    assert query(built, "select study from dim_studies where is_weighted") == [("mixed",)]


def test_refusals_in_one_condition_are_no_match_and_no_effect(built):
    sql = """
        select verdict, sentence from fct_verdicts
        where (study, arm, term) = ('refusals', 'picky', 'frame=1')
    """
    [(verdict, sentence)] = query(built, sql)
    assert verdict == "unclear" and "do not show the effect of the whole sample" in sentence
    sql = """
        select estimate from fct_findings
        where study = 'refusals'
            and (arm, metric) in (('ensemble/both', 'effect'), ('ensemble/copies', 'effect_gap'))
    """
    assert query(built, sql) == [(0,)] * 4


def test_a_published_verdict_rules_out_no_more_than_the_exact_one(built):
    sql = """
        select count(*), count_if(published.ruled_out < exact.ruled_out - 1e-9)
        from fct_verdicts as exact
        join intermediate.int_disclosed_verdicts as published
            using (study, arm, outcome, question, term)
        where published.ruled_out is not null and question = 'effect'
    """
    [(bounds, too_bold)] = query(built, sql)
    assert bounds > 3 and too_bold == 0
