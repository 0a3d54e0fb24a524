"""Awkward data give a null with a reason, or `unclear`."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from respondiff_stats.tasks import NUMBERS
from support.stats_studies import CLAIMS, array_study, audit, random_answers, random_features
from support.studies import build, query, small_config, write_rows, write_study

X = random_features()
FLAT = np.full((len(X), 3, 1), 0.25)
ANSWERS = random_answers(X, 1)
EVERY_QUESTION = {
    "distribution",
    "agreement",
    "coupling",
    "predictability",
    "block",
    "subgroups",
    "usefulness",
}
LEVELS = {"distribution", "subgroups"}

# Each case has the questions that must be unclear, and a part of the reason.
CASES = {
    "one respondent": (array_study(X[:1]), EVERY_QUESTION, "fewer than 30"),
    "small sample": (array_study(X[:29, :2]), EVERY_QUESTION, "fewer than 30"),
    "constant arm": (array_study(X, simulated=FLAT), EVERY_QUESTION - LEVELS, "every simulated"),
    "constant humans": (array_study(X, human=FLAT), EVERY_QUESTION, "every human"),
    "no intervals": (array_study(X, resamples=0), EVERY_QUESTION, "no interval"),
    "one outcome": (array_study(X, outcomes=1), {"coupling"}, "single outcome"),
    "one block": (array_study(X, blocks=1), {"block"}, "single block"),
    "collinear blocks": (array_study(X[:, [0, 0]]), {"block"}, "collinear"),
    "constant features": (array_study(X * 0 + 3), {"predictability", "block"}, "no feature"),
    "wide": (
        array_study(random_features(40, 60)),
        {"coupling", "predictability", "block", "usefulness"},
        "too few",
    ),
}
OTHERS = {
    "copy": array_study(X, human=ANSWERS, simulated=ANSWERS),
    "collinear features": array_study(X[:, [0, 1, 0, 2]]),
    "five blocks": array_study(X, blocks=5),
}


def write_as_files(folder, study):
    profiles, outcomes = study.profiles, {}
    ids = {"id": np.arange(len(profiles.features))}
    survey = ids | dict(zip(profiles.feature_names, profiles.features.T, strict=True))
    imported = dict(ids)
    for (_, outcome), claims in study.claims.items():
        columns = {claim: f"{outcome}_{claim}" for claim in CLAIMS}
        outcomes[outcome] = {"question": outcome, "range": [0, 4], "columns": columns}
        for table, answers in (survey, claims.human), (imported, claims.simulated):
            table |= zip(columns.values(), (4 * answers.expected.T).astype(int), strict=True)
    profile = {block: {} for block in profiles.blocks}
    for name, block in zip(profiles.feature_names, profiles.feature_blocks, strict=True):
        profile[block][name] = {"label": name, "column": name}
    config = small_config(
        profile=profile,
        claims={claim: claim for claim in CLAIMS},
        outcomes=outcomes,
        imports={"sim": {"file": "sim.csv", "id": "id", "asked": "separately", "synthetic": True}},
        analysis={"resamples": study.design.draws.resamples},
    )
    write_study(folder, config, pd.DataFrame(survey).to_dict("records"))
    write_rows(folder / "sim.csv", pd.DataFrame(imported).to_dict("records"))


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    directory = tmp_path_factory.mktemp("degenerate")
    for name, study in ({name: case[0] for name, case in CASES.items()} | OTHERS).items():
        write_as_files(directory / name, study)
    return build(directory)


def belief(database, table, columns, study):
    sql = f"select {columns} from {table} where study = ? and arm = 'sim' and outcome = 'belief'"
    return query(database, sql, study)


@pytest.mark.parametrize("name", CASES)
def test_the_verdict_is_unclear_and_says_why(database, name):
    _, questions, reason = CASES[name]
    verdicts = belief(database, "fct_verdicts", "question, verdict, sentence", name)
    assert {question for question, _, _ in verdicts} == EVERY_QUESTION
    for question, verdict, sentence in verdicts:
        if question in questions:
            assert verdict == "unclear"
            assert reason in sentence


def test_a_constant_arm_is_faulted_on_what_can_be_judged(database):
    verdicts = dict(belief(database, "fct_verdicts", "question, verdict", "constant arm"))
    assert {verdicts[question] for question in LEVELS} == {"differs"}


def test_an_exact_copy_of_the_humans_matches(database):
    verdicts = set(belief(database, "fct_verdicts", "question, verdict", "copy"))
    assert {
        verdict
        for question, verdict in verdicts
        if question in ("distribution", "block", "subgroups")
    } == {"matches"}


def test_only_the_collinear_features_lose_their_slope(database):
    rows = belief(database, "fct_findings", "metric, term, note", "collinear features")
    notes = {term: note for metric, term, note in rows if metric == "slope_gap" and note}
    assert notes == dict.fromkeys(["x0", "x2"], "collinear with other features")


def test_many_blocks_keep_their_drops_but_have_no_shapley_share(database):
    rows = belief(database, "fct_findings", "metric, estimate is null", "five blocks")
    assert {row for row in rows if row[0] in ("r2_drop", "shapley")} == {
        ("r2_drop", False),
        ("shapley", True),
    }


@settings(max_examples=25)
@given(
    n=st.integers(1, 60),
    p=st.integers(1, 5),
    rate=st.sampled_from([0, 0.03, 0.5]),
    seed=st.integers(0, 99),
)
def test_every_figure_is_finite_or_null_with_a_reason(n, p, rate, seed):
    random = np.random.default_rng(seed)
    features = (random.random((n, p)) < 0.3) * 1.0
    human, simulated = (random.random((n, 3, 1)) < share for share in (0.1, rate))
    for row in audit(array_study(features, human * 1.0, simulated * 1.0, resamples=5)).to_pylist():
        assert all(row[name] is None or np.isfinite(row[name]) for name in NUMBERS), row
        assert row["note"] if row["estimate"] is None else row["n"] >= 10, row
