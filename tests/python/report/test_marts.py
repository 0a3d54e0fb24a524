"""What schema `report`, which is published whole, may and may not hold."""

import re
from collections import Counter

import pytest
import yaml

from support.report_studies import MARKED_NAME, RARE_LEVEL, SECRET
from support.studies import ROOT, query

GROUP_SIZES = {"n", "respondents", "coded_chains"}


@pytest.fixture(scope="module")
def edge(edge_dir):
    return edge_dir / "warehouse.duckdb"


def report_columns(warehouse):
    return query(
        warehouse,
        "select table_name, column_name from duckdb_columns() where schema_name = 'report'",
    )


def test_no_id_reasoning_file_or_rare_level_is_published(edge, edge_dir):
    tables = {table for table, _ in report_columns(edge)}
    published = repr([query(edge, f"from report.{table}") for table in tables])
    private = repr([query(edge, f"from {t}") for t in ["fct_checks", "fct_respondent_groups"]])
    for secret in [f"{SECRET}id", f"{SECRET}file", RARE_LEVEL]:
        assert secret in private
    for secret in [SECRET, RARE_LEVEL, str(edge_dir)]:
        assert secret not in published
    assert query(edge, "from report.rpt_citations where share > 0"), "the reasoning was not read"


def test_no_number_describes_fewer_than_ten_respondents(edge):
    for table, column in report_columns(edge):
        if column in GROUP_SIZES:
            assert query(edge, f"from report.{table} where {column} < 10") == [], table
    assert query(edge, "from fct_comparisons where study = 'tiny'")
    for table in ["findings", "verdicts", "distributions", "descriptives"]:
        assert query(edge, f"from report.rpt_{table} where study = 'tiny'") == []


def test_a_slope_that_rests_on_two_respondents_is_withheld(edge):
    shown = "select term from report.rpt_findings where study = ? and estimate is not null"
    terms = query(edge, shown, MARKED_NAME)
    assert ("age",) in terms
    assert ("twin",) not in terms


def test_histograms_count_the_answers_and_withhold_small_bars(edge):
    for arm, column in [("human", "human_share"), ("one", "simulated_share")]:
        where = "where study = ? and arm = ? and outcome = 'belief' and claim = 'bees'"
        answers = query(edge, f"select answer from fct_responses {where}", MARKED_NAME, arm)
        counts = Counter(answer for (answer,) in answers)
        bars = f"select point, {column} from report.rpt_distributions {where}"
        shares = dict(query(edge, bars, MARKED_NAME, "one"))
        shown = {point: share for point, share in shares.items() if share is not None}
        assert shown.keys() == {point for point in counts if counts[point] >= 10} != shares.keys()
        assert shown == pytest.approx({point: counts[point] / 60 for point in shown}, abs=0.0251)


@pytest.mark.parametrize(
    ("drawn", "figure", "beside", "difference"),
    [
        ("r2", "estimate", "human_estimate", "r2_gap"),
        ("coupling", "estimate", "human_estimate", "coupling_gap"),
        ("r2_excess", "own_figure", "subtracted_figure", "r2_excess"),
        ("coupling_excess", "own_figure", "subtracted_figure", "coupling_excess"),
    ],
)
def test_a_figure_lies_on_the_side_of_its_reference_that_the_finding_says(
    example_dir, drawn, figure, beside, difference
):
    pairs = query(
        example_dir / "warehouse.duckdb",
        f"""
        select shown.{figure} - shown.{beside}, exact.estimate
        from report.rpt_findings as shown join fct_findings as exact using (study, arm, outcome)
        where shown.metric = ? and exact.metric = ? and exact.n >= 377
        """,
        *(drawn, difference),
    )
    assert len(pairs) >= 24
    for seen, exact in pairs:
        assert seen * exact >= 0 and seen == pytest.approx(exact, abs=0.01)


def test_a_difference_has_no_reference_to_be_drawn_beside_it(example_dir):
    assert query(
        example_dir / "warehouse.duckdb",
        "select distinct metric from report.rpt_findings"
        " where coalesce(noise_floor, ceiling, repeat_estimate) is not null order by all",
    ) == [("claim_emd",), ("emd",), ("jsd",), ("pearson",), ("spearman",)]


def test_a_verdict_on_coupling_names_the_other_outcome(example_dir):
    headlines = query(
        example_dir / "warehouse.duckdb",
        "select term, headline from report.rpt_verdicts where question = 'coupling'",
    )
    assert {other for other, _ in headlines} == {"belief", "sharing"}
    assert all(f"link with {other} is" in headline for other, headline in headlines)


def test_headline_and_evidence_make_the_exports_sentence(edge):
    pairs = query(
        edge,
        """
        select headline || ': ' || shown.evidence || '.', sentence
        from report.rpt_verdicts as shown
        join intermediate.int_disclosed_verdicts as whole using (study, arm, outcome, question)
        where shown.term is not distinct from whole.term
        """,
    )
    assert pairs and all(joined == sentence for joined, sentence in pairs)


def test_the_papers_figures_appear_only_beside_its_design(example_dir, edge):
    surveys = (
        "select study, count(distinct split_part(arm, '/', 2)) from report.rpt_scorecard"
        " where kind = 'published' group by study"
    )
    assert set(dict(query(example_dir / "warehouse.duckdb", surveys)).values()) == {1}
    shown = dict(query(edge, surveys))
    assert shown["no-arms"] == 3
    assert not {"narrow", "wide"} & set(shown)


def test_the_report_is_an_exposure_of_the_tables_that_its_pages_read():
    def tables(text):
        return set(re.findall(r"rpt_\w+", text))

    pages = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("reports/pages/*"))
    described = (ROOT / "models/marts/report/_report.yml").read_text(encoding="utf-8")
    [report] = yaml.safe_load(described)["exposures"]
    assert tables(str(report["depends_on"])) == tables(pages)
