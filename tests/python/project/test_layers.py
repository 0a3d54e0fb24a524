"""The rules of docs/architecture.md, held against dbt's manifest."""

import json

import pytest

PREFIXES = {
    "staging": ("stg_",),
    "intermediate": ("int_",),
    "main": ("dim_", "fct_"),
    "report": ("rpt_",),
}
CATALOGUE = {"dim_metrics", "dim_verdicts"}


@pytest.fixture(scope="module")
def manifest(compiled_project):
    return json.loads((compiled_project / "manifest.json").read_text())


@pytest.fixture(scope="module")
def models(manifest):
    models = [node for node in manifest["nodes"].values() if node["resource_type"] == "model"]
    assert {model["schema"] for model in models} == set(PREFIXES)
    return models


def parents(node):
    return [name.split(".") for name in node["depends_on"]["nodes"]]


def offenders(models, is_allowed):
    return [model["name"] for model in models if not is_allowed(model)]


def test_a_prefix_tells_the_layer(models):
    assert not offenders(models, lambda m: m["name"].startswith(PREFIXES[m["schema"]]))


def test_staging_and_nothing_else_reads_sources(models):
    def is_allowed(model):
        return all(
            (kind == "source") == (model["schema"] == "staging") for kind, *_ in parents(model)
        )

    assert not offenders(models, is_allowed)


def test_nothing_but_the_report_reads_the_report(models):
    def is_allowed(model):
        return model["schema"] == "report" or not any(
            p[-1].startswith("rpt_") for p in parents(model)
        )

    assert not offenders(models, is_allowed)


def test_the_report_takes_figures_on_people_only_through_the_disclosure_rule(models):
    # These count checks, corpus spans and labels, and no respondents.
    harmless = {"fct_checks", "fct_corpus_framing", "fct_label_agreement", "fct_variable_evidence"}

    def is_allowed(model):
        names = {name for *_, name in parents(model)} - harmless
        is_exact = any(name.startswith("fct_") or name == "dim_arms" for name in names)
        # Ranks are an order, and have no figure to round but their count of people.
        rule = "disclosed_people" if model["name"] == "rpt_rankings" else "disclosed"
        return not is_exact or f"macro.respondiff.{rule}" in model["depends_on"]["macros"]

    assert not offenders([model for model in models if model["schema"] == "report"], is_allowed)


def test_pages_read_only_report_tables(manifest):
    pages = [each for each in manifest["exposures"].values() if each["name"] != "ask"]
    assert pages
    for page in pages:
        assert all(name.startswith("rpt_") for *_, name in parents(page))


def test_every_model_states_its_grain_and_tests_its_key(manifest, models):
    tests = [node for node in manifest["nodes"].values() if node["name"].startswith("unique_key")]
    keyed = {test["attached_node"] for test in tests}
    assert not offenders(models, lambda m: m["description"].startswith("One row per"))
    assert not offenders(models, lambda m: m["unique_id"] in keyed)


def test_public_tables_have_contracts_and_described_columns(models):
    public = [model for model in models if model["schema"] == "main"]
    assert not offenders(public, lambda m: m["contract"]["enforced"])
    of_studies = [model for model in public if model["name"] not in CATALOGUE]
    assert not offenders(of_studies, lambda m: next(iter(m["columns"])) == "study")
    assert not offenders(public, lambda m: all(c["description"] for c in m["columns"].values()))


def test_no_model_is_a_dead_end(manifest, models):
    def is_used(model):
        children = manifest["child_map"][model["unique_id"]]
        return model["schema"] == "main" or any(
            c.startswith(("model", "exposure")) for c in children
        )

    assert not offenders(models, is_used)
