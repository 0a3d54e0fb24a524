import csv

import pytest

from support.studies import query, shared

DEPENDS_ON_FOLDS = {"r2", "r2_without"}
TWINS = "twin-2k-fake-news"


def rows_of(study, name):
    return list(csv.DictReader(shared(f"studies/{study}/{name}").read_text("utf-8").splitlines()))


def findings(directory, study):
    sql = """
        select arm, outcome, metric, coalesce(term, ''), estimate, n
        from fct_findings where study = ?
    """
    return {row[:4]: row[4:] for row in query(directory / "warehouse.duckdb", sql, study)}


@pytest.mark.parametrize("study", ["argyle-2023", "gss-2004", "pennycook-rand-2019", TWINS])
def test_findings_match_an_independent_computation(real_studies_dir, study):
    found = findings(real_studies_dir, study)
    for row in rows_of(study, "expected.csv"):
        tolerance = 0.015 if row["metric"] in DEPENDS_ON_FOLDS else 1e-6
        expected = pytest.approx((float(row["estimate"]), int(row["n"])), abs=tolerance)
        assert found[row["arm"], row["outcome"], row["metric"], row["term"]] == expected, row


def test_twin_2k_reproduces_its_authors_correlations(real_studies_dir):
    column = "correlation between the responses from humans vs. their twins"
    published = {
        row["variable name"].removesuffix("_3").lower(): float(row[column])
        for row in rows_of(TWINS, "published.csv")
    }
    found = findings(real_studies_dir, TWINS).items()
    ours = {term: r for (_, _, metric, term), (r, _) in found if metric == "pearson" and term}
    assert len(ours) == 16
    assert ours == pytest.approx(published, abs=1e-6)


@pytest.mark.parametrize(
    ("study", "outcome", "question", "expected", "figures"),
    [
        ("argyle-2023", "ideology", "coupling", "deflated", "0.35 against the humans' 0.72"),
        (TWINS, "sharing_false", "predictability", "inflated", "against the humans' 0.09"),
    ],
)
def test_known_faults_get_their_verdict(
    real_studies_dir, study, outcome, question, expected, figures
):
    sql = "select verdict, sentence from fct_verdicts where (study, outcome, question) = (?, ?, ?)"
    [(verdict, sentence)] = query(
        real_studies_dir / "warehouse.duckdb", sql, study, outcome, question
    )
    assert verdict == expected
    assert figures in sentence
    assert "saw more" in sentence
