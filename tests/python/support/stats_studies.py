"""Small synthetic studies as arrays, for testing the statistics without a build."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from respondiff_stats.arrays import Answers, Claims, Profiles, Series, Simulation, Subgroups
from respondiff_stats.design import Design
from respondiff_stats.tasks import run_tasks
from respondiff_stats.warehouse import FAMILIES

OUTCOMES = ("belief", "sharing")
CLAIMS = ["c1", "c2", "c3"]


def random_features(n=200, p=6, seed=0):
    random = np.random.default_rng(seed)
    return random.normal(size=(n, p)) + 0.5 * random.normal(size=(n, 1))


def random_answers(features, seed, replicates=1, slope=0.15):
    """Respondent x three claims x replicate, on a five-point scale."""
    noise = np.random.default_rng(seed).normal(size=(len(features), 3, replicates))
    latent = 0.5 + slope * features[:, :1, None] + 0.25 * noise
    return (4 * latent.clip(0, 1)).round() / 4


def design_of(n, resamples=0, seed=0, **columns):
    """A simple random sample, unless a weight, stratum or cluster is given."""
    respondents = pd.DataFrame({"weight": 1.0, "stratum": 0, "cluster": np.arange(n)} | columns)
    return Design.of(respondents, seed, resamples, smallest_group=10)


def profiles_of(features, blocks=2):
    """Features named i* are 0 or 1."""
    is_indicator = [set(column) <= {0, 1} for column in features.T]
    names = [f"{'i' if flag else 'x'}{j}" for j, flag in enumerate(is_indicator)]
    return Profiles(features, names, [f"b{j % blocks}" for j in range(len(names))], is_indicator)


def array_study(
    features,
    human=None,
    simulated=None,
    blocks=2,
    outcomes=2,
    resamples=30,
    separately=True,
    saw_more=False,
    **design,
):
    """What a StudyReader gives, for arms `human` and `sim`. Given answers serve each outcome."""
    n = len(features)
    groups = np.column_stack([features[:, 0] > 0, features[:, 0] <= 0, np.arange(n) < 9])
    study = SimpleNamespace(
        design=design_of(n, resamples, **design),
        profiles=profiles_of(features, blocks),
        subgroups=Subgroups(["x0=high", "x0=low", "club=tiny"], sparse.csr_array(groups * 1.0)),
        outcomes=OUTCOMES[:outcomes],
        coupled_outcomes=list(OUTCOMES[:outcomes]),
        treatments={},
        choices={},
        humans=[],
        simulations=[],
        claims={},
        experiments=[],
        model_arms={},
    )
    rows = np.arange(n)
    for index, name in enumerate(study.outcomes):
        sides = (
            random_answers(features, 10 + index) if human is None else human,
            random_answers(features, 20 + index) if simulated is None else simulated,
        )
        human_scores, scores = (side.mean(axis=(1, 2)).round(12) for side in sides)
        averaged = np.full(n, float(sides[1].shape[2]))
        own, humans = (
            (each, each - np.average(each, weights=study.design.weights))
            for each in (scores, human_scores)
        )
        together = np.full(n, 1.0 - separately)
        untreated = np.zeros(n), np.zeros(n)  # One condition, and answers that were drawn.
        study.humans.append(Series("human", name, rows, *humans, *untreated))
        study.simulations.append(
            Simulation("sim", name, rows, *own, *untreated, *humans, averaged, together, saw_more)
        )
        answers = (Answers(side, np.full(side.shape, 1 / side.shape[2])) for side in sides)
        study.claims["sim", name] = Claims(CLAIMS, 4, *answers)
    return study


def audit(study, families=FAMILIES):
    tables = [run_tasks(study.design, list(FAMILIES[name](study))) for name in families]
    return pa.concat_tables(tables)


def findings_of(study, arm="sim", outcome="belief", families=FAMILIES):
    rows = audit(study, families).to_pylist()
    return {(r["metric"], r["term"]): r for r in rows if (r["arm"], r["outcome"]) == (arm, outcome)}
