"""The ranking of arms, against SciPy and on arms built to fool it."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
from scipy import stats

from benchmarks.estimates import rankings
from benchmarks.estimates.population import arm, study
from respondiff_stats.rankings import table

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
PANEL, OUTCOME = study(rankings.PLAIN, 0, ("strong", "biased", "useless"), resamples=100)
HUMAN, CONDITIONS = OUTCOME.humans.answers.values[:, 0, 0], OUTCOME.humans.conditions
STRONG, BIASED, USELESS = (own.answers.values[:, 0, 0] for own in OUTCOME.simulations.values())
PLACE = np.arange(400)


def ranked(design=PANEL.design, **answers):
    arms = {name: arm(own, CONDITIONS) for name, own in answers.items()}
    parts = table.rows(design, replace(OUTCOME, simulations=arms), OUTCOME.humans)
    return pa.concat_tables(parts).to_pandas().set_index(["criterion", "arm"]).sort_index()


def only(answers, rows):
    return np.where(rows, answers, np.nan)


def test_the_figures_are_scipys_on_the_shared_respondents():
    rows = ranked(strong=only(STRONG, PLACE >= 50), biased=only(BIASED, PLACE < 350))
    human, own, conditions = HUMAN[50:350], BIASED[50:350], CONDITIONS[50:350]
    means = [np.array([each[conditions == c].mean() for c in (0, 1)]) for each in (human, own)]
    centred = (
        each - m[conditions.astype(int)] for each, m in zip((human, own), means, strict=True)
    )
    assert rows.xs("biased", level="arm")["estimate"].to_dict() == pytest.approx(
        {
            "distribution": stats.wasserstein_distance(human, own) / 4,
            "agreement": stats.pearsonr(*centred).statistic,
            "effect": abs(np.diff(means[1] - means[0]).item()),
        }
    )
    assert set(rows["n"]) == {300}
    assert rows.query("rank == 1").index.get_level_values("arm").tolist() == ["strong"] * 3


def test_an_arm_gains_nothing_by_answering_only_where_it_is_right():
    rows = ranked(everyone=BIASED, picky=only(BIASED, abs(BIASED - HUMAN) < 2))
    assert (rows["rank"] == 1).all() and rows["is_among_best"].all()


def test_small_pilots_blunt_no_other_comparison():
    full = {"strong": STRONG, "biased": BIASED, "useless": USELESS}
    pilots = {"poor": only(USELESS, PLACE < 60), "exact": only(HUMAN, PLACE < 60)}
    rows = ranked(**full, **pilots, tiny=only(HUMAN, PLACE < 29)).loc["agreement"]
    assert rows["n"].to_dict() == dict.fromkeys(full, 400) | dict.fromkeys(pilots, 60)
    assert rows["rank"][["exact", "strong", "biased"]].tolist() == [1, 2, 3]
    assert rows.query("is_among_best").index.tolist() == ["exact"]


def test_without_resamples_no_arm_is_ruled_out():
    design = replace(PANEL.design, draws=replace(PANEL.design.draws, resamples=0))
    rows = ranked(design, strong=STRONG, constant=np.full(400, 3.0)).loc["agreement"]
    assert rows["is_among_best"].all() and rows.loc["constant", ["estimate", "rank"]].tolist() == [
        0,
        2,
    ]


def test_of_13_equal_arms_few_are_left_out():
    rates = rankings.left_out(*rankings.CASES["biased, 10% unanswered"], range(40))
    assert len(rates) == 3 and (rates["mean"] <= 5).all()
