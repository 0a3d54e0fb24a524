"""Surveys in which people skipped questions, or saw different claims."""

import numpy as np
import pandas as pd
import pytest

import respondiff
from benchmarks.calibration import simulators
from benchmarks.calibration.designs import DESIGNS, population
from benchmarks.calibration.files import write_study
from respondiff.cli.summary import main_findings
from respondiff.export.latex import latex_tables


@pytest.fixture(scope="module")
def sample():
    sample = population(DESIGNS["3 of 10 claims"], "five points").interview(
        300, np.random.default_rng(0)
    )
    sample.people.iloc[:40, sample.people.columns.get_indexer(["age", "trust"])] = np.nan
    sample.people.iloc[40, sample.people.columns.get_loc("trust")] = np.nan
    sample.people.iloc[:9, sample.people.columns.get_loc("knowledge")] = np.nan
    return sample


@pytest.fixture(scope="module")
def audit(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("uneven") / "study"
    arms = {"stranger": simulators.Arm(simulators.stranger)}
    write_study(folder, sample, arms, np.random.default_rng(1), analysis={"resamples": 40})
    return respondiff.load(folder), folder


def test_those_who_skip_nearly_the_same_questions_share_one_indicator(audit):
    marked = audit[0].sql(
        """
        select feature, sum(value) from fct_profile_features join dim_features using (feature)
        where marks_no_answer group by all
        """
    )
    assert marked.to_numpy().tolist() == [["age:(no answer)", 40]]


def test_seeing_the_same_claims_is_no_agreement(audit, sample):
    simulated = pd.read_csv(audit[1] / "stranger.csv", index_col="id")
    sides = [side.filter(like="belief") for side in (sample.answers, simulated)]
    raw = [side.mean(axis=1).round(9) for side in sides]
    centred = [(side - side.mean()).mean(axis=1) for side in sides]
    found = audit[0].sql(
        "select metric, estimate from fct_findings where outcome = 'belief' and term is null"
    )
    figures = dict(found.to_numpy())
    assert figures["spearman"] == pytest.approx(raw[0].corr(raw[1], "spearman"))
    assert figures["pearson"] == pytest.approx(centred[0].corr(centred[1]))
    assert figures["spearman"] > 0.15 > abs(figures["pearson"])

    verdicts = audit[0].sql("from fct_verdicts where question = 'agreement'")
    assert "tracks" not in set(verdicts["verdict"])
    assert verdicts["sentence"].str.contains("the Pearson correlation is").all()


def test_pearson_is_shown_in_the_place_of_ranks(audit):
    with audit[0].connect() as con:
        shown = [
            "\n".join(main_findings(con)),
            "\n".join(latex_tables(con).values()),
            str(con.sql("select distinct metric_label from report.rpt_scorecard").fetchall()),
        ]
    for text in shown:
        assert "Pearson coupling" in text
        assert "Spearman" not in text
