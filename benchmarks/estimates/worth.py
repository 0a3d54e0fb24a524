"""How often noise is called worth something."""

import numpy as np

from benchmarks.estimates.population import Scenario, study
from respondiff_stats import weighted
from respondiff_stats.arrays import Claims, Profiles, Simulation
from respondiff_stats.metrics.comparison import Comparison
from respondiff_stats.metrics.usefulness import usefulness


def sample_gain(scenario: Scenario, simulator: str, seed: int) -> tuple[float, float]:
    """With its interval's lower end. A worth is above 0 just where this is above 1."""
    panel, outcome = study(scenario, seed, (simulator,), resamples=200)
    assert outcome.humans
    sides = outcome.simulations[simulator].answers, outcome.humans.answers
    rows = np.flatnonzero(sides[0].is_given & sides[1].is_given)
    conditions, none = outcome.humans.conditions[rows], np.zeros(len(rows))
    own, human = (
        (each[:, 0], weighted.centred_within(each, conditions, panel.design.weights[rows])[:, 0])
        for each in (side[rows].expected for side in sides)
    )
    simulation = Simulation(simulator, "", rows, *own, conditions, none, *human, none, none, True)
    profiles, claims = Profiles(panel.profile, [], [], []), Claims([None], 4, *sides[::-1])
    _, gain = usefulness(Comparison(panel.design, simulation, profiles, claims))
    return gain.estimate, gain.ci_low


def called_worthy(scenario: Scenario, simulator: str, seeds: range) -> float:
    """In % of studies, before the verdict's allowance for many arms and its margin."""
    return 100 * float(np.mean([sample_gain(scenario, simulator, seed)[1] > 1 for seed in seeds]))
