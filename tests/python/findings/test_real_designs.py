import csv

import pytest

import respondiff
from respondiff.cli.summary import main_findings
from support.design_studies import REAL_DESIGNS
from support.studies import query, shared


@pytest.fixture(scope="module")
def built(real_designs_dir):
    return real_designs_dir / "warehouse.duckdb"


def verdicts(built, study, question):
    sql = "select arm, outcome, verdict from fct_verdicts where (study, question) = (?, ?)"
    return {(arm, outcome): verdict for arm, outcome, verdict in query(built, sql, study, question)}


@pytest.mark.parametrize("study", REAL_DESIGNS)
def test_findings_match_an_independent_computation(built, study):
    sql = """
        select arm, outcome, metric, coalesce(term, ''), estimate, n, (ci_high - ci_low) / 2
        from fct_findings where study = ?
    """
    found = {row[:4]: row[4:] for row in query(built, sql, study)}
    for row in csv.DictReader(shared(f"designs/{study}/expected.csv").read_text().splitlines()):
        estimate, n, reach = found[row["arm"], row["outcome"], row["metric"], row["term"]]
        assert (estimate, n) == pytest.approx((float(row["estimate"]), int(row["n"])), abs=1e-6), (
            row
        )
        if row["se"]:
            assert reach == pytest.approx(1.96 * float(row["se"]), rel=0.2), row


def test_twins_shrink_a_real_effect_and_invent_another(built):
    found = verdicts(built, "twin-2k-defaults", "effect")
    assert (found["twins", "green"], found["twins", "donor"]) == ("attenuated", "invented")


def test_twins_get_no_credit_for_having_seen_the_same_scenario(built):
    assert verdicts(built, "twin-2k-privacy", "agreement") == {("twins", "violation"): "unclear"}
    assert verdicts(built, "twin-2k-privacy", "usefulness") == {
        ("twins", "violation"): "adds_nothing"
    }


def test_a_script_is_flagged_only_if_it_ignores_the_treatment(built):
    found = verdicts(built, "loomba-scripted", "effect")
    assert found["blind/original", "sure"] == "attenuated"
    assert found["faithful/original", "sure"] in ("matches", "unclear")


@pytest.mark.parametrize(
    ("key", "words"),
    [
        (("twin-2k-privacy", "violation", "effect", "scenario=4"), "1.71 against the humans' 2.92"),
        (
            ("anes-2016-three-way", "vote", "distribution", None),
            "“Someone else” gets 51% against the humans' 7%",
        ),
        (
            ("anes-2016-three-way", "vote", "agreement", None),
            "44% of the time, where the profile alone achieves 83%",
        ),
    ],
)
def test_sentences_are_in_the_outcomes_own_terms(built, key, words):
    sql = """
        select sentence from fct_verdicts
        where (study, outcome, question, term) is not distinct from (?, ?, ?, ?)
    """
    [(sentence,)] = query(built, sql, *key)
    assert words in sentence


def test_the_summary_has_shares_effects_and_the_effective_size(real_designs_dir):
    with respondiff.load(real_designs_dir).connect() as con:
        text = " ".join(" ".join(main_findings(con)).split())
    assert "3,648 respondents, weighted (effective sample size 2,499)" in text
    assert "Vote gpt-3 2,768 0.25 0.24 0.51 0.44 0.44 0.83" in text
    assert "Sure: Misinformation against Facts Humans 4,000 -0.07 -0.09 to -0.05" in text
