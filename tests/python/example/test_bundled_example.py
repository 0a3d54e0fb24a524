import os
import shutil
from functools import partial

import pytest

from examples.generator import PAPER_DIR, STUDIES
from support.studies import ROOT, query, run_cli

HEALTH, CLIMATE, POLITICS = "public-health", "climate-change", "pandemic-politics"

# The paper's Tables 6 to 8. An indicator is of the smaller group.
FEATURES = {
    HEALTH: {
        "gender=Male": (1 - 0.5082,),
        "age": (45.45, 16.01),
        "education": (4.24, 1.31),
        "income": (3.23, 1.53),
        "political_leaning": (3.29, 1.78),
        "trust_in_science": (3.22, 0.65),
        "social_media_use": (2.79, 1.74),
        "health_literacy": (4.39, 0.68),
        "legacy_media_use": (1.75, 0.78),
        "network_size": (5.61, 1.73),
        "density": (0.67, 0.29),
        "gender_of_alters": (0.54, 0.23),
        "race_of_alters": (0.71, 0.35),
        "age_of_alters": (45.66, 11.98),
        "education_level_of_alters": (4.07, 1.03),
        "political_leaning_of_alters": (3.58, 1.28),
    },
    CLIMATE: {
        "gender=Male": (1 - 0.5995,),
        "age": (45.88, 13.52),
        "education": (4.22, 1.51),
        "income": (3.48, 1.59),
        "political_leaning": (3.49, 1.27),
        "systematic_processing": (3.94, 0.47),
        "social_media_use": (5.56, 2.42),
        "network_size": (5.80, 3.46),
        "climate_discussant": (0.78, 0.23),
        "relationship_with_alters": (0.49, 0.28),
        "tie_strength": (4.03, 0.51),
        "mutual_awareness": (2.90, 0.84),
    },
    POLITICS: {
        "gender=Female": (0.4675,),
        "region=Elsewhere in South Korea": (1 - 0.8342,),
        "age": (47.21, 13.03),
        "education": (5.60, 1.02),
        "income": (4.97, 1.98),
        "political_leaning": (4.80, 1.90),
        "trust_in_science": (6.32, 1.57),
        "social_media_use": (4.11, 1.16),
        "health_literacy": (3.26, 0.66),
        "legacy_media_use": (2.81, 0.50),
        "network_size": (4.86, 1.49),
        "density": (0.72, 0.29),
        "gender_of_alters": (0.24, 0.21),
        "information_support_from_alters": (0.50, 0.37),
        "age_of_alters": (46.32, 10.65),
        "tie_duration": (19.92, 11.92),
    },
}
# Each claim's mean, the score's SD, and Table 3's R².
OUTCOMES = {
    (HEALTH, "belief"): ([2.55, 1.33, 3.75, 1.49, 1.59], 0.85, 0.069),
    (HEALTH, "sharing"): ([2.44, 1.57, 3.58, 1.68, 1.63], 1.25, 0.191),
    (CLIMATE, "belief"): ([0.4032, 0.5862, 0.5040], 0.36, 0.102),
    (CLIMATE, "sharing"): ([0.2361, 0.2414, 0.2042], 0.35, 0.205),
    (POLITICS, "belief"): ([1.80, 1.81, 1.71, 2.29, 2.15], 0.80, 0.228),
    (POLITICS, "sharing"): ([1.19, 1.30, 1.43, 1.21, 1.21], 0.44, 0.042),
}
COUPLING = {HEALTH: 0.606, CLIMATE: 0.418, POLITICS: 0.342}
STEREOTYPERS = ["stereotyper_1", "stereotyper_2", "stereotyper_3", "ensemble/stereotypers"]


@pytest.fixture(scope="module")
def sql(example_dir):
    return partial(query, example_dir / "warehouse.duckdb")


@pytest.fixture(scope="module")
def findings(sql):
    rows = sql("select study, arm, outcome, metric, term, estimate from fct_findings")
    return {row[:5]: row[5] for row in rows}


@pytest.mark.parametrize("study", STUDIES)
def test_profiles_match_tables_6_to_8(sql, study):
    rows = sql(
        "select feature, [avg(value), stddev_samp(value)] from fct_profile_features "
        "where study = ? group by feature",
        study,
    )
    for feature, moments in FEATURES[study].items():
        found = dict(rows)[feature][: len(moments)]
        assert found == pytest.approx(moments, rel=0.005, abs=0.01), feature


@pytest.mark.parametrize(("study", "outcome"), OUTCOMES)
def test_human_answers_match_the_paper_and_depend_on_networks(sql, findings, study, outcome):
    means, sd, r2 = OUTCOMES[study, outcome]
    humans = "from fct_responses join dim_questions using (study, outcome, claim) "
    humans += "where arm = 'human' and study = ? and outcome = ?"
    by_claim = sql(
        f"select avg(answer) {humans} group by position order by position", study, outcome
    )
    assert [mean for (mean,) in by_claim] == pytest.approx(means, abs=0.01)
    scores = f"select avg(answer) as score {humans} group by respondent_id"
    assert sql(f"select stddev_samp(score) from ({scores})", study, outcome) == [
        (pytest.approx(sd, abs=0.01),)
    ]
    human = (study, "human", outcome)
    assert findings[*human, "r2", None] == pytest.approx(r2, abs=0.02)
    assert findings[*human, "r2_drop", "network"] > r2 / 4
    coupling = findings[study, "human", "belief", "coupling", "sharing"]
    assert coupling == pytest.approx(COUPLING[study], abs=0.02)


@pytest.mark.parametrize(("study", "outcome"), OUTCOMES)
def test_the_audit_finds_what_was_planted_in_the_stereotypers(sql, findings, study, outcome):
    for arm in STEREOTYPERS:
        assert findings[study, arm, outcome, "r2", None] > OUTCOMES[study, outcome][2] + 0.25
        assert findings[study, arm, "belief", "coupling", "sharing"] > COUPLING[study] + 0.1
        assert abs(findings[study, arm, outcome, "r2_drop", "network"]) < 0.01
    assert sql(
        """
        select distinct arg_max(block, abs(estimate))
        from fct_findings join (select study, feature as term, block from dim_features)
            using (study, term)
        where study = ? and outcome = ? and metric = 'interaction' and arm in ? group by arm
        """,
        study,
        outcome,
        STEREOTYPERS,
    ) == [("attitudes",)]


def test_stereotypers_are_called_inflated_and_perfect_samplers_never(sql):
    assert sql(
        """
        select contains(arm, 'stereotyper') as is_stereotyper, avg((verdict = 'inflated')::int)
        from fct_verdicts
        where question in ('coupling', 'predictability') and not contains(arm, '/')
        group by all order by all
        """
    ) == [(False, 0), (True, 1)]


def test_all_but_the_recorded_models_is_labelled_synthetic(sql):
    assert sql("select distinct is_synthetic from dim_studies") == [(True,)]
    assert set(
        sql("select distinct kind, is_synthetic from dim_arms where kind != 'ensemble'")
    ) == {
        ("human", True),
        ("import", True),
        ("model", False),
    }


def test_real_replies_cover_three_formats_and_hold_chains_that_cite_variables(sql):
    assert sql(
        """
        select count(distinct format), count(distinct respondent_id), bool_and(status = 'answered')
        from fct_responses join dim_arms using (study, arm) where kind = 'model'
        """
    ) == [(3, 100, True)]
    [(chains, cited)] = sql(
        "select max(coded_chains), count(*) filter (citing_chains > 0) "
        "from fct_reasoning_citations where arm is null and feature is not null"
    )
    assert chains > 200
    assert cited >= 5


def test_nothing_is_due_so_it_runs_with_neither_torch_nor_a_key(sql, tmp_path):
    assert sql("select sum(due), sum(stale_calls) from fct_arm_usage") == [(0, 0)]
    for module in ("torch", "transformers"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit('The example needs ' + __name__)")
    environment = {name: text for name, text in os.environ.items() if "KEY" not in name}
    study = shutil.copytree(PAPER_DIR / CLIMATE, tmp_path / CLIMATE)
    with (study / "study.yml").open("a", encoding="utf-8") as config:
        config.write("analysis: {resamples: 0}\n")
    # In this order dbt runs once, since a build holds the plan.
    for command in ("build", "ask"):
        done = run_cli(command, study, env=environment | {"PYTHONPATH": str(tmp_path)})
        assert done.returncode == 0, done.stderr
    assert not list(study.glob("journal/*.jsonl"))


def test_it_fits_in_five_megabytes():
    inputs = [path for study in STUDIES for path in (ROOT / "examples/paper" / study).rglob("*.*")]
    assert sum(path.stat().st_size for path in inputs) < 5e6
