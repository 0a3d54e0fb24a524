"""The catalogue of metrics and verdicts is complete, and is all that a new metric needs."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

import respondiff
from respondiff.cli.summary import main_findings
from respondiff.export.archive import write_files
from respondiff.workspace import open_workspace
from support.studies import ROOT, query

NEW_METRIC = {
    "position": 999,
    "metric": "novelty",
    "topic": "Blocks of the profile",
    "label": "Novelty & co",
    "definition": "a figure that only this test knows",
    "term_kind": "block",
    "ci_cap": 0.5,
    "reach": 2,
    "latex_table": "blocks",
}


@pytest.fixture(scope="module")
def edge(edge_dir):
    return edge_dir / "warehouse.duckdb"


@pytest.fixture(scope="module")
def project(edge, tmp_path_factory):
    """A copy of the dbt project, beside a copy of a built warehouse."""
    project = tmp_path_factory.mktemp("project")
    for folder in ["macros", "models", "seeds", "python_models/thin", "tests/dbt"]:
        shutil.copytree(ROOT / folder, project / folder)
    for file in [ROOT / "dbt_project.yml", ROOT / "profiles.yml", edge]:
        shutil.copyfile(file, project / file.name)
    return project


def dbt(project, *arguments):
    command = [Path(sys.executable).with_name("dbt"), *arguments, "--target", "cli"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def test_a_finding_and_its_row_are_enough_to_reach_every_table(project, edge_dir, tmp_path):
    warehouse = project / "warehouse.duckdb"
    with (project / "seeds/catalogue/metrics.csv").open("r+", encoding="utf-8", newline="") as seed:
        columns = seed.read().splitlines()[0].split(",")
        csv.DictWriter(seed, columns, lineterminator="\n").writerow(NEW_METRIC)
    with duckdb.connect(warehouse) as con:
        con.execute(
            """
            create or replace table intermediate.int_findings as
            from intermediate.int_findings union all by name
            select 'no-arms' as study, 'human' as arm, 'belief' as outcome, 'novelty' as metric,
                'attitudes' as term, 0.4321 as estimate, 0.2 as ci_low, 0.7 as ci_high, 60 as n
            """
        )
    built = dbt(project, "build", "--select", "metrics+", "--exclude-resource-type", "unit_test")
    assert built.returncode == 0, built.stdout

    where = "where metric = 'novelty'"
    assert query(warehouse, f"select estimate, ci_high from fct_findings {where}") == [
        (0.4321, 0.5)
    ]
    assert query(
        warehouse, f"select metric_label, term_label, estimate from report.rpt_findings {where}"
    ) == [("Novelty & co", "Attitudes", 0.45)]  # A reach of 2 over 60 people has a step of .05.
    write_files(warehouse, open_workspace(edge_dir), tmp_path)
    assert "novelty,attitudes,0.45," in (tmp_path / "findings.csv").read_text(encoding="utf-8")
    latex = (tmp_path / "blocks.tex").read_text(encoding="utf-8")
    assert r"{Novelty \& co}" in latex and "$0.45$ $[0.20, 0.50]$" in latex


def test_a_metric_or_verdict_that_the_catalogue_lacks_fails_a_dbt_test(project, edge):
    with duckdb.connect(shutil.copyfile(edge, project / "warehouse.duckdb")) as con:
        con.execute("delete from dim_metrics where metric = 'sd'")
        con.execute("delete from dim_verdicts where (question, verdict) = ('block', 'unclear')")
    tested = dbt(project, "test", "--select", "test_name:in_catalogue")
    assert set(re.findall(r"FAIL 1 (\w+)", tested.stdout)) == {
        "every_metric_is_in_the_catalogue",
        "every_verdict_is_in_the_catalogue",
    }


@pytest.mark.parametrize(
    "faults",
    [
        "from dim_metrics where term_kind not in "
        "('claim', 'outcome', 'block', 'feature', 'subgroup', 'source', 'option', "
        "'condition', 'contrast')",
        "from dim_metrics where reference_kind not in "
        "('humans', 'perfect_simulator', 'noise_floor', 'ceiling', 'asking_again', "
        "'profile_alone')",
        "from dim_metrics where comparison not in ('difference', 'ratio')",
        "from dim_metrics where reach <= 0",
        "from dim_metrics where reach_factor not in ('square', 'chi_square', 'people')",
        "from dim_metrics where compares not in (select metric from dim_metrics)",
        "from dim_metrics where latex_table not in "
        "('coupling', 'predictability', 'agreement', 'blocks')",
        "from dim_verdicts where tone not in ('holds', 'departs', 'weak', 'unclear')",
        "select unnest([metric, second_metric]) from dim_verdicts "
        "except select null except select metric from dim_metrics",
        "select metric from seeds.verdict_checks union select centred_metric from dim_metrics "
        "except select null except select metric from dim_metrics",
        # Any question can be withheld, and is then published as unclear.
        "select question from seeds.verdict_questions "
        "except select question from dim_verdicts where verdict = 'unclear'",
    ],
)
def test_the_catalogue_uses_only_words_that_its_readers_know(edge, faults):
    assert query(edge, faults) == []


def test_findings_are_as_the_catalogue_describes_them(edge, example_dir):
    for warehouse in [edge, example_dir / "warehouse.duckdb"]:
        assert not query(
            warehouse,
            """
            select distinct metric from fct_findings join dim_metrics using (metric)
            where estimate < lowest - 1e-9 or estimate > highest + 1e-9
                or (reference is not null and reference_kind is null)
                or (term is not null and term_kind is null)
            """,
        )


def test_the_methods_page_names_every_metric_and_verdict(edge):
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/methods.md").read_text(encoding="utf-8")))
    listed = (
        "select metric from dim_metrics union select unnest([question, verdict]) from dim_verdicts"
    )
    assert {name for (name,) in query(edge, listed)} - named == set()


def test_the_summary_has_the_catalogues_columns_and_the_exact_figures(example_dir):
    warehouse = example_dir / "warehouse.duckdb"
    with respondiff.load(example_dir).connect() as con:
        lines = "\n".join(main_findings(con)).splitlines()
    headings, humans = (re.split(r"\s{2,}", line.strip()) for line in lines[3:5])
    assert headings == ["n", "Mean", "SD ratio", "EMD", "Spearman", "R²", "Coupling"]
    exact = dict(
        query(
            warehouse,
            "select metric, printf('%.2f', estimate) from fct_findings"
            " where (study, arm, outcome) = ('climate-change', 'human', 'belief')",
        )
    )
    figures = [exact["mean"], "-", "-", "-", exact["r2"], exact["coupling"]]
    assert humans == ["Belief", "Synthetic respondents", "377", *figures]
    assert any(line.startswith("EMD: the earth mover's distance") for line in lines)
    assert any("Scores are too predictable from the profile: the" in line for line in lines)
