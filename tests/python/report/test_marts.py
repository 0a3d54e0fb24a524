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


def test_each_figure_stands_beside_its_own_references(example_dir):
    warehouse = example_dir / "warehouse.duckdb"
    where = "where study = 'public-health' and arm = 'ensemble/samplers'"
    references = dict(
        query(
            warehouse,
            f"select metric, reference from intermediate.int_disclosed_findings {where}"
            " and outcome = 'belief'",
        )
    )
    for outcome, metric in [("belief", "r2"), ("belief", "coupling"), ("sharing", "coupling")]:
        assert query(
            warehouse,
            f"select reference, human_estimate from report.rpt_findings {where}"
            " and outcome = ? and metric = ?",
            *(outcome, metric),
        ) == [(references[f"{metric}_excess"], references[f"{metric}_gap"])]


def test_a_verdict_on_coupling_names_the_other_outcome(example_dir):
    sentences = query(
        example_dir / "warehouse.duckdb",
        "select term, sentence from report.rpt_verdicts where question = 'coupling'",
    )
    assert {other for other, _ in sentences} == {"belief", "sharing"}
    assert all(f"link with {other}" in sentence.lower() for other, sentence in sentences)


def test_the_papers_figures_appear_only_beside_its_design(example_dir, edge):
    surveys = (
        "select study, count(distinct split_part(arm, '/', 2)) from report.rpt_scorecard"
        " where kind = 'published' group by study"
    )
    assert set(dict(query(example_dir / "warehouse.duckdb", surveys)).values()) == {1}
    shown = dict(query(edge, surveys))
    assert shown["no-arms"] == 3
    assert not {"narrow", "wide"} & set(shown)


def test_each_page_is_an_exposure_of_the_tables_that_it_reads():
    def tables(text):
        return set(re.findall(r"rpt_\w+", text))

    layout = (ROOT / "reports/pages/+layout.js").read_text()
    listed = yaml.safe_load((ROOT / "models/marts/report/_exposures.yml").read_text())["exposures"]
    assert {ROOT / e["config"]["meta"]["page"]: tables(str(e["depends_on"])) for e in listed} == {
        page: tables(layout + page.read_text(encoding="utf-8"))
        for page in ROOT.glob("reports/pages/*.md")
    }
