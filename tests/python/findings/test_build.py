"""Findings and verdicts as a real build leaves them."""

import pytest

from support.studies import query, small_rows


def test_experiments_tell_a_script_that_uses_the_network_from_one_that_does_not(warehouse):
    sql = "select arm, verdict from fct_verdicts where question = 'experiment' and term = 'network'"
    assert dict(query(warehouse, sql)) == {
        "networked/swapped_network": "uses",
        "networked/without_network": "uses",
        "blind/swapped_network": "ignores",
        "blind/without_network": "ignores",
    }


def test_the_block_verdict_cites_the_experiment(warehouse):
    sql = "select arm, sentence from fct_verdicts where question = 'block' and term = 'network'"
    sentences = dict(query(warehouse, sql))
    assert "the model uses it" in sentences["networked/original"]
    assert "the model ignores it" in sentences["blind/original"]


def test_experiment_arms_get_no_other_finding(warehouse):
    sql = """
        select distinct metric from fct_findings inner join dim_arms using (study, arm)
        where kind = 'experiment'
    """
    assert sorted(query(warehouse, sql)) == [
        ("answer_shift",),
        ("shift_excess",),
        ("shift_signal",),
    ]


def test_variance_is_split_among_respondent_model_and_format(warehouse):
    shares = dict(query(warehouse, "select term, estimate from fct_findings where arm is null"))
    assert shares.pop("format") is None
    assert shares["model"] > 0.2
    assert sum(shares.values()) == pytest.approx(1)


def test_low_coverage_and_no_answers_are_said_in_every_verdict(warehouse):
    sql = "select verdict, sentence from fct_verdicts where study = 'imports' and arm = ?"
    whole, half, broken = (query(warehouse, sql, arm) for arm in ("whole", "half", "broken"))
    assert len(whole) == len(half) == len(broken) == 15
    assert not any("coverage" in sentence for _, sentence in whole)
    assert all("only 50% of answers usable" in sentence for _, sentence in half)
    assert all(verdict == "unclear" and "no usable" in sentence for verdict, sentence in broken)


def test_the_order_of_rows_and_the_name_of_the_study_change_nothing(warehouse):
    sql = "select * exclude (study) from fct_findings where study = ? order by all"
    assert query(warehouse, sql, "imports") == query(warehouse, sql, "it's reversed") != []
    assert len(list(warehouse.parent.glob(".respondiff/findings/distances/*.parquet"))) == 2


def test_an_ensemble_is_named_and_counted_by_the_members_that_answered(warehouse):
    where = "where study = 'imports' and arm = 'ensemble/all'"
    members = query(warehouse, f"select member_arm from dim_ensemble_members {where} order by all")
    men = sum(row["gender"] == "Man" for row in small_rows(100))
    assert members == [("half",), ("men",), ("whole",)]
    assert query(warehouse, f"select label, answers_averaged, coverage from dim_arms {where}") == [
        ("Average of up to 3, all", 3, pytest.approx((100 + 50 + men) / 300))
    ]


def test_an_arm_that_lacks_one_group_names_it(warehouse):
    sql = (
        "select sentence, is_low_coverage from fct_verdicts where study = 'imports' and arm = 'men'"
    )
    verdicts = query(warehouse, sql)
    assert len(verdicts) == 15
    assert all(low and "for “Gender: Woman”, with only 0%" in text for text, low in verdicts)
