"""Estimates, worth, rankings and plans, from files to the warehouse and the terminal."""

import re

import numpy as np
import pandas as pd
import pytest

import respondiff
from respondiff.errors import UserError
from support import panel_studies
from support.mock_provider import MockProvider
from support.panel_studies import SAMPLED, N, panel
from support.quick_plan import planning_quickly
from support.studies import query, run_cli

PEOPLE = panel()
DRAWN = PEOPLE[PEOPLE["drawn"] == 1]


@pytest.fixture(scope="module")
def audit(panels_dir):
    return respondiff.load(panels_dir)


@pytest.fixture(scope="module")
def estimates(audit):
    table = audit.table("fct_estimates")
    return table.assign(width=table["ci_high"] - table["ci_low"])


def whole(estimates, study, outcome, quantity="mean"):
    rows = estimates.query("study == @study and outcome == @outcome and quantity == @quantity")
    rows = rows[rows["subgroup"].isna() & rows["claim"].isna()]
    return rows.set_index(["method", "arm"]).sort_index()


def mean(table, column):
    return np.average(table[column], weights=table["w"])


def test_the_correction_removes_the_bias_and_narrows_the_interval(estimates):
    rows = whole(estimates, "asked", "tax").droplevel("arm")
    assert rows.loc["humans", "estimate"] == pytest.approx(mean(DRAWN, "tax"))
    assert rows.loc["corrected", "ci_low"] < mean(PEOPLE, "tax") < rows.loc["corrected", "ci_high"]
    assert rows.loc["simulated", "estimate"] > rows.loc["corrected", "ci_high"] + 0.5
    assert rows.loc["corrected", "width"] < 0.85 * rows.loc["profile", "width"]
    assert rows["n"].to_dict() == dict.fromkeys(rows.index, SAMPLED) | {"simulated": N}
    assert estimates.query("method == 'simulated'")[["ci_low", "ci_high"]].isna().all(axis=None)


def test_the_unsampled_get_conditions_in_the_samples_proportions(audit, estimates):
    shown = audit.sql(
        """
        select is_sampled, avg(condition) from fct_responses
        join dim_respondents using (study, respondent_id)
        where outcome = 'fee' and arm != 'human' group by all order by all
        """
    )
    assert shown.iloc[1, 1] == pytest.approx(DRAWN["frame"].mean())
    assert shown.iloc[0, 1] == pytest.approx(DRAWN["frame"].mean(), abs=0.04)

    rows = whole(estimates, "asked", "fee", "effect").droplevel("arm")
    control, treated = (mean(own, "fee") for _, own in DRAWN.groupby("frame"))
    assert rows.loc["humans", "estimate"] == pytest.approx(treated - control)
    assert rows.loc["corrected", "ci_low"] < 1 < rows.loc["corrected", "ci_high"]
    assert rows.loc["corrected", "width"] < 0.85 * rows.loc["humans", "width"]
    assert abs(rows.loc["simulated", "estimate"]) < 0.2


def test_an_arm_that_answered_only_for_the_sample_adds_nothing(estimates):
    rows = whole(estimates, "imported", "tax")[["estimate", "width"]]
    own, profile = rows.loc["corrected", "sampled_only"], rows.loc["profile", "human"]
    assert own.to_dict() == pytest.approx(profile.to_dict())
    assert rows.loc[("corrected", "close"), "width"] < 0.8 * profile["width"]


def test_shares_make_a_whole_by_every_method(estimates):
    shares = estimates.query("quantity == 'share'").dropna(subset="estimate")
    keys = ["study", "arm", "outcome", "claim", "subgroup", "method"]
    assert np.allclose(shares.groupby(keys, dropna=False)["estimate"].sum(), 1)
    assert set(shares.query("outcome == 'vote'")["term"]) == {"1", "2", "3"}


def test_a_sample_that_the_profile_predicts_is_not_corrected(panels_dir, estimates):
    assert set(estimates.query("study == 'chosen'")["method"]) == {"humans", "simulated"}
    said = run_cli("build", panels_dir).stderr
    assert said.startswith("chosen: The estimates are not corrected, as the sample was not random")
    assert said.count("\n") == 2


def test_an_arm_that_was_run_differently_for_the_rest_corrects_nothing(panels_dir, estimates):
    own = estimates.query("arm == 'two_batches' and outcome == 'tax'")
    assert set(own["method"]) == {"simulated"}
    assert own["note"].str.startswith("not corrected with two_batches, as its answers differ").all()


def test_a_tiny_sample_gets_no_estimate_and_no_ranking(audit, estimates):
    assert set(estimates.query("study == 'tiny'").dropna(subset="estimate")["method"]) == {
        "simulated"
    }
    assert audit.table("fct_rankings").query("study == 'tiny'").empty


def test_a_published_interval_holds_the_exact_one(audit):
    [(count, holding)] = audit.sql(
        """
        select count(*), count(*) filter (
            where shown.ci_low <= exact.ci_low + 1e-9 and shown.ci_high >= exact.ci_high - 1e-9
        )
        from intermediate.int_disclosed_estimates as shown join fct_estimates as exact
            on (shown.study, shown.arm, shown.outcome, shown.quantity, shown.term, shown.subgroup,
                shown.method)
            is not distinct from (exact.study, exact.arm, exact.outcome, exact.quantity,
                exact.term, exact.subgroup, exact.method)
        where exact.ci_low is not null
        """
    ).itertuples(index=False)
    assert count == holding > 50


def test_an_effect_in_a_small_group_is_withheld_with_the_reason(estimates):
    rows = estimates.query("study == 'asked' and quantity == 'effect' and subgroup == 'age=low'")
    assert sorted(rows["method"]) == ["humans", "simulated"]
    [row] = rows.query("method == 'humans'").itertuples()
    assert np.isnan(row.estimate) and row.note.startswith("withheld")


def test_a_question_that_no_human_was_asked_shows_the_arms_misses(audit, estimates):
    own = estimates.query("outcome in ('toll', 'recall')")
    assert set(own["method"]) == {"simulated"} and own["is_unvalidated"].all()
    assert own["note"].str.startswith("unvalidated").all()
    gaps = [
        abs(whole(estimates, "asked", name)["estimate"][["humans", "simulated"]].diff().iloc[1])
        for name in ("tax", "fee")
    ]
    # Its scale is twice as long as theirs.
    [row] = whole(estimates, "asked", "toll").itertuples()
    assert (row.typical_miss, row.largest_miss) == pytest.approx((sum(gaps), 2 * max(gaps)))
    assert row.compared_questions == 2
    labels = audit.sql("select label from dim_outcomes where is_unvalidated")["label"]
    assert len(labels) > 2 and labels.str.endswith("(unvalidated)").all()
    assert audit.sql("from fct_findings where outcome in ('toll', 'recall')").empty


def test_worth_is_the_humans_who_would_be_as_precise(audit, estimates):
    worth = audit.table("fct_worth").query("outcome == 'tax'").set_index(["study", "arm"])
    script = worth.loc["asked", "script/original"]
    assert script["is_established"] and script["cost_usd"] == pytest.approx(3 * N * 100 * 10 / 1e6)
    widths = whole(estimates, "asked", "tax")["width"].droplevel("arm")
    gained = SAMPLED * ((widths["profile"] / widths["corrected"]) ** 2 - 1)
    assert script["ci_low"] < gained < script["ci_high"]
    assert not worth.loc[("imported", "noise"), "is_established"]
    assert "randomly sampled panel" in worth.loc[("imported", "sampled_only"), "note"]

    [sentence] = audit.sql(
        "select sentence from fct_verdicts "
        "where study = 'asked' and outcome = 'tax' and question = 'usefulness'"
    )["sentence"]
    assert f"it is worth {script['worth']:.0f} more respondents (95% interval" in sentence


def test_the_terminal_answers_the_three_questions(panels_dir):
    said = " ".join(run_cli("estimate", panels_dir).stdout.split())
    assert "250 synthetic respondents, weighted" in said and "750 further profiles" in said
    assert re.search(r"On questions Toll \(unvalidated\) script, original( \d\.\d\d){3} 2 ", said)
    assert "Tax close (synthetic) 4.44" in said
    assert "agreement: close (synthetic) or" in said
    assert "more respondents" in said and "cost $3.00" in said
    assert "Tax noise (synthetic) 4.44" in " ".join(
        run_cli("estimate", panels_dir, "--arm", "noise").stdout.split()
    )


def test_the_plan_for_the_margin_in_hand_is_the_sample_in_hand(audit, estimates):
    widths = whole(estimates, "asked", "tax")["width"].droplevel("arm")
    for method, column in ("humans", "humans_alone"), ("corrected", "humans_with_arm"):
        plan = audit.size(widths[method] / 2, outcome="tax").humans.set_index("study")
        assert plan.loc["asked", column] == pytest.approx(SAMPLED, rel=0.1)
    assert plan.loc["asked", "price_usd"] == 0
    assert plan.loc["imported", "arm"] == "close" and pd.isna(plan.loc["imported", "price_usd"])

    larger = audit.size(0.1, outcome="tax", panel=5 * N).humans.set_index("study").loc["asked"]
    assert larger["price_usd"] == pytest.approx(12)
    assert larger["humans_with_arm"] < larger["humans_with_profile"] < larger["humans_alone"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"margin": 0}, "must be a number"),
        ({"margin": 3}, "spans all of"),
        ({"margin": float("nan")}, "must be a number"),
        ({"outcome": "taz"}, "`tax`"),
        ({"outcome": "toll"}, "no outcome that humans answered"),
    ],
)
def test_a_plan_that_makes_no_sense_is_refused(audit, arguments, message):
    with pytest.raises(UserError, match=message):
        audit.size(**arguments)


def test_the_samples_that_settle_the_open_verdicts_are_priced(audit, panels_dir):
    steps = audit.size().samples.query("study == 'pilot'")
    needs = audit.table("fct_verdicts").query("study == 'pilot'")["respondents_needed"].dropna()
    assert list(steps["sample"]) == sorted(set(needs))
    assert list(steps["settled"]) == [(needs <= sample).sum() for sample in steps["sample"]]
    assert list(steps["is_in_reach"]) == list(steps["sample"] <= N)
    first = next(steps.itertuples())
    assert first.price_usd == pytest.approx((first.sample - 60) * 0.001)
    said = " ".join(run_cli("size", panels_dir).stdout.split())
    assert f"`sample: {first.sample}` should settle {first.settled}, for $" in said


def test_without_a_panel_the_humans_toplines_are_the_findings(real_designs_dir):
    rows = query(
        real_designs_dir / "warehouse.duckdb",
        """
        select own.estimate, own.ci_high - own.ci_low,
            found.estimate * unit + if(quantity = 'mean', low, 0),
            (found.ci_high - found.ci_low) * unit
        from (
            select *, if(quantity = 'share', 1, high - low) as unit
            from fct_estimates join dim_outcomes using (study, outcome)
        ) as own
        join fct_findings as found on (own.study, own.arm, own.outcome, quantity, own.term)
            is not distinct from (found.study, found.arm, found.outcome, metric, found.term)
        where method = 'humans' and subgroup is null and claim is null and own.study not like '%ed'
        """,
    )
    estimate, width, found, found_width = np.array(rows).T
    assert len(rows) > 10
    assert estimate == pytest.approx(found, abs=1e-9)
    assert width == pytest.approx(found_width, rel=0.2)


def test_the_plain_twins_agree_better_and_the_reasoning_ones_come_closer(real_designs_dir):
    best = query(
        real_designs_dir / "warehouse.duckdb",
        """
        select criterion, list(arm) from fct_rankings
        where study = 'twin-2k-defaults' and outcome = 'green' and is_among_best group by all
        """,
    )
    assert dict(best) == {
        "distribution": ["twins"],
        "agreement": ["twins"],
        "effect": ["reasoning"],
    }


def test_a_capped_run_starts_with_those_who_were_interviewed(tmp_path, compiled_project):
    with MockProvider(panel_studies.respond) as server, planning_quickly():
        study = panel_studies.config("drawn = 1") | {"models": {"script": server.model()}}
        panel_studies.write(tmp_path / "study", study, PEOPLE)
        audit = respondiff.load(tmp_path / "study")
        audit.ask(max_calls=20)
        with audit.connect(findings=False) as con:
            asked = con.sql(
                "select respondent_id::int from fct_requests where status = 'answered'"
            ).fetchall()
    assert len(asked) == 20 and {each for (each,) in asked} <= set(DRAWN["id"])
