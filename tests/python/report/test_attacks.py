"""Attempts to learn about one person from the report's Parquet files and the export's."""

import json
import re

import duckdb
import pytest

from respondiff.export.archive import export
from respondiff.report.tables import export_tables
from support.privacy_studies import PEOPLE, PRIVATE, TARGETS, write_privacy_studies
from support.studies import checked, query

# Guessing is right in 2 of the 14 studies, and more than 5 times in one try of a hundred.
LUCK = 5


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("privacy")
    write_privacy_studies(directory)
    export(checked(directory))
    return directory


@pytest.fixture(scope="module")
def read(directory, tmp_path_factory):
    """Queries what a reader has: the report's tables, and the export's by their files' names."""
    site = tmp_path_factory.mktemp("site")
    export_tables(directory / "warehouse.duckdb", site)
    con = duckdb.connect()
    for file in [*site.glob("*/*.parquet"), *directory.glob("export/*.csv")]:
        con.execute(f"create table {file.stem} as from '{file}'")
    return lambda sql, *parameters: con.execute(sql, parameters).fetchall()


def finding(read, table, study, arm, metric, figure="estimate"):
    where = "study = ? and arm = ? and metric = ? and term is null"
    [(value,)] = read(f"select {figure} from {table} where {where}", study, arm, metric)
    return value


def bars(read, study, arm, side="human"):
    where = "study = ? and arm = ? and claim = 'moon'"
    return dict(
        read(f"select point, {side}_share from rpt_distributions where {where}", study, arm)
    )


def hits(guess):
    return sum(guess(study) == answer for study, answer in TARGETS.items())


@pytest.mark.parametrize("table", ["rpt_findings", "findings"])
@pytest.mark.parametrize("figure", ["estimate", "(ci_low + ci_high) / 2"])
@pytest.mark.parametrize("route", ["reference", "gap"])
def test_two_means_do_not_give_an_absentees_answer(read, table, figure, route):
    def guess(study):
        def value(arm, metric, figure=figure):
            return finding(read, table, study, arm, metric, figure)

        reference = "subtracted_figure" if table == "rpt_findings" else "reference"
        matched = {
            "reference": value("lacking", "mean_gap", reference),
            "gap": value("lacking", "mean") - value("lacking", "mean_gap"),
        }[route]
        return round(1 + 6 * (PEOPLE * value("human", "mean") - (PEOPLE - 1) * matched))

    assert hits(guess) <= LUCK


def test_two_histograms_do_not_give_an_absentees_answer(read):
    def guess(study):
        whole, lacking = bars(read, study, "whole"), bars(read, study, "lacking")
        return max(whole, key=lambda point: whole[point] - lacking[point])

    assert hits(guess) <= LUCK


@pytest.mark.parametrize(
    ("study", "arms"),
    [*((study, ["whole", "lacking"]) for study in TARGETS), ("neglected", ["men", "men_and_one"])],
)
def test_arms_that_differ_by_one_person_show_the_same_humans(read, study, arms):
    def humans(arm):
        where = "where study = ? and arm = ?"
        quoted = "metric in ('mean_gap', 'sd_ratio')"
        return [
            bars(read, study, arm),
            read(f"select n, reference from findings {where} and {quoted} order by 2", study, arm),
        ]

    assert humans(arms[0]) == humans(arms[1])
    assert all(reference for _, reference in humans(arms[1])[1])


def test_an_absentees_groups_are_not_told(read):
    def told(study):
        return [
            read(f"select {columns} from {table} where study = ? order by all", study)
            for table, columns in [
                ("findings", "arm, metric, term, n, estimate is null"),
                ("rpt_nonresponse", "label"),
                ("arms", "arm, planned_answers, usable_answers, coverage"),
            ]
        ]

    assert told("east-1") == told("east-11")
    assert read("from rpt_nonresponse where study like 'target%'") == []


def test_an_arm_that_lacks_one_keeps_its_verdicts_and_figures(read, directory):
    warehouse = directory / "warehouse.duckdb"
    where = "where starts_with(study, 'target') and arm = 'lacking'"
    verdicts = f"select study, question, verdict from %s {where} order by all"
    assert read(verdicts % "rpt_verdicts") == query(warehouse, verdicts % "fct_verdicts")
    figures = f"select estimate from %s {where} and metric in ('mean', 'mean_gap', 'claim_emd')"
    figures += " order by study, metric"
    exact = [value for (value,) in query(warehouse, figures % "fct_findings")]
    assert [value for (value,) in read(figures % "findings")] == pytest.approx(exact, abs=0.025)


def test_a_level_of_one_does_not_follow_from_the_pool(read):
    pooled = "select n from rpt_descriptives where name = 'gender' and level is null and study = ?"
    sizes = "select n from findings where term = 'gender=Männlich' and metric = 'subgroup_gap'"
    assert read(pooled, "target-00") == [(40,)]
    assert read(f"{sizes} and study = 'target-00' and arm = 'whole'") == []


def test_no_few_peoples_gap_follows_by_subtraction(read, directory):
    shown = read("select study, arm, term from findings where metric = 'subgroup_gap'")
    rests = query(
        directory / "warehouse.duckdb",
        """
        with covered as (
            select study, arm, variable, count(*) as people
            from fct_comparisons join fct_respondent_groups using (study, respondent_id)
            where concat_ws(' ', study, arm, subgroup) in ?
            group by all
        )
        select n - people from covered join fct_findings using (study, arm) where metric = 'mean'
        """,
        [" ".join(row) for row in shown],
    )
    assert len(rests) > 100
    assert [rest for (rest,) in rests if 0 < rest < 10] == []


def test_a_sentence_names_and_quotes_only_what_the_findings_show(read):
    sentences = read("select study, arm, sentence from verdicts where question = 'subgroups'")
    named = [
        (study, arm, re.search("case is “(.*)”, .* average (\\S+)", s))
        for study, arm, s in sentences
    ]
    assert any(match for *_, match in named)
    assert any("the worst case is withheld" in sentence for *_, sentence in sentences)
    for study, arm, match in filter(lambda each: each[2], named):
        where = "study = ? and arm = ? and metric = 'subgroup_gap' and term_label = ?"
        shown = read(f"select estimate from rpt_findings where {where}", study, arm, match[1])
        assert shown == [(float(match[2]),)]


def test_a_mean_does_not_count_one_twin_nor_an_sd_tell_one_income(read):
    described = "select mean, sd from rpt_descriptives where study = 'target-00' and name = ?"
    assert read(described, "twin") == read(described, "income") == [(None, None)]
    [(mean, _)] = read(described, "age")
    assert 40 < mean < 60


def test_nothing_tells_who_alone_said_yes(read):
    for (table,) in read("show tables"):
        rows = f"select * exclude (study) from {table} where study = ? order by all"
        # A study's position is that of its name, and the glossary belongs to no study.
        if table not in {"rpt_studies", "rpt_metrics"}:
            assert read(rows, "yes-1") == read(rows, "yes-50") == read(rows, "yes-99"), table
    assert finding(read, "findings", "yes-1", "human", "mean") is None


def test_a_histogram_does_not_tell_a_rare_answer_or_how_many_gave_it(read):
    shares = bars(read, "rare-6", "whole")
    assert shares == bars(read, "rare-7", "whole")
    assert 0.7 < sum(filter(None, shares.values())) <= 0.9


def test_unusable_replies_are_shown_only_where_many_lie_on_each_side(read):
    rates = "select arm, unusable_share from rpt_nonresponse where subgroup = 'gender=Männlich'"
    assert dict(read(f"{rates} and study = 'neglected'")) == {
        "men": 0.6,
        "men_and_one": None,  # The one woman would follow from the arm's coverage.
        "all_but_one": None,
    }
    assert read("from rpt_nonresponse where study = 'neglected' and arm = 'few'") == []
    [(sentence,)] = read(
        "select sentence from verdicts where arm = 'few' and question = 'agreement'"
    )
    assert "coverage is low" in sentence and "East" not in sentence


def test_a_lone_answerers_groups_do_not_stand_out(read):
    assert read("from rpt_nonresponse where study = 'neglected' and arm = 'lone'") == []


def test_a_copy_that_lacks_one_person_does_not_show_their_groups(read):
    gaps = "select distinct arm from findings where study = 'copied' and metric = 'subgroup_gap'"
    assert read(gaps) == [("whole",)]
    assert finding(read, "findings", "copied", "less_one", "spearman") is not None


def test_a_dozen_people_who_differ_are_described(read):
    assert finding(read, "findings", "neglected", "twelve", "mean") is not None


def test_a_p_value_is_one_of_a_few_levels(read):
    assert {p for (p,) in read("select p_value from findings where n < 100 and p_value > 0")} <= {
        0.001, 0.01, 0.05, 1,
    }  # fmt: skip


def test_each_respondent_weighs_the_same_in_an_ensembles_histogram(read, directory):
    [(simulated,)] = query(
        directory / "warehouse.duckdb",
        "select avg(score) from fct_scores where arm = 'ensemble/both'",
    )
    assert bars(read, "ensemble", "ensemble/both") == {1: 0.4, 2: 0.6}
    shown = bars(read, "ensemble", "ensemble/both", "simulated")
    assert shown[2] == pytest.approx(simulated, abs=0.0101)


def test_latex_prints_no_place_that_rounding_removed(directory):
    figures = re.findall(r"-?\d\.\d+", (directory / "export/agreement.tex").read_text())
    assert max(len(figure.split(".")[1]) for figure in figures) == 2
    assert not {"-0.0", "-0.00"} & set(figures)


def test_the_manifest_holds_only_settings_that_bear_on_the_answers(directory):
    for file in (directory / "export").iterdir():
        assert PRIVATE not in file.read_text(encoding="utf-8"), file.name
    manifest = json.loads((directory / "export/manifest.json").read_text(encoding="utf-8"))
    models = manifest["studies"]["settings"]["models"]
    assert [model["model"] for model in models.values()] == [
        "m.gguf",
        "m",
        "m",
        "m.gguf",
        "maker/m",
    ]
    assert models["m0"]["params"] == {"temperature": 0.5, "reasoning": {"effort": "low"}}
