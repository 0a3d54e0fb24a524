"""Small synthetic studies as arrays, for testing the statistics without a build."""

import numpy as np
from scipy import sparse

from respondiff_stats.audit import audit
from respondiff_stats.study import Outcome, Profiles, Series, Simulation, Study

OUTCOMES = ("belief", "sharing")


def random_features(n=200, p=6, seed=0):
    random = np.random.default_rng(seed)
    return random.normal(size=(n, p)) + 0.5 * random.normal(size=(n, 1))


def random_answers(features, seed, replicates=1, slope=0.15):
    """Respondent x three claims x replicate, on a five-point scale."""
    noise = np.random.default_rng(seed).normal(size=(len(features), 3, replicates))
    latent = 0.5 + slope * features[:, :1, None] + 0.25 * noise
    return (4 * latent.clip(0, 1)).round() / 4


def array_study(
    features,
    human=None,
    simulated=None,
    blocks=2,
    outcomes=2,
    resamples=30,
    separately=True,
    saw_more=False,
):
    """Arms `human` and `sim`. Given answers serve every outcome. Features named i* are 0 or 1."""
    n, p = features.shape
    is_indicator = [set(column) <= {0, 1} for column in features.T]
    names = [f"{'i' if flag else 'x'}{j}" for j, flag in enumerate(is_indicator)]
    groups = np.array([features[:, 0] > 0, features[:, 0] <= 0, np.arange(n) < 9], float)
    profiles = Profiles(
        features,
        names,
        [f"b{j % blocks}" for j in range(p)],
        is_indicator,
        sparse.csr_array(groups),
        ["x0=high", "x0=low", "club=tiny"],
    )
    declared, series, rows = [], [], np.arange(n)
    for index, name in enumerate(OUTCOMES[:outcomes]):
        own = (random_answers(features, 10 + index) if human is None else human)[..., 0]
        answers = random_answers(features, 20 + index) if simulated is None else simulated
        scores = own.mean(axis=1).round(12)
        averaged = np.full(n, float(answers.shape[2]))
        simulation = Simulation(scores, answers, averaged, separately, saw_more)
        declared.append(Outcome(name, 4, ["c1", "c2", "c3"], own))
        series.append(Series("human", declared[-1], rows, scores))
        simulated_scores = answers.mean(axis=(1, 2)).round(12)
        series.append(Series("sim", declared[-1], rows, simulated_scores, simulation))
    return Study(profiles, declared, series, 0, resamples)


def findings_of(study, arm="sim", outcome="belief"):
    rows = audit(study).to_pylist()
    return {(r["metric"], r["term"]): r for r in rows if (r["arm"], r["outcome"]) == (arm, outcome)}
