"""A quick run of benchmarks/calibration.py. Its limits allow for the error of so few studies."""

import pytest

from benchmarks.calibration import calibrate


@pytest.fixture(scope="module")
def rates():
    adverse, coverage = calibrate(studies=18, size=20_000, resamples=40)
    return adverse.pivot_table("rate", "arm", "question"), coverage.groupby("metric")["rate"].mean()


def test_perfect_samplers_are_seldom_flagged_singly_or_averaged(rates):
    samplers = rates[0].loc[["sampler", "samplers_13"]]
    assert samplers.shape == (2, 5)
    assert samplers.max(axis=None) <= 0.15
    assert samplers.mean(axis=None) <= 0.05


def test_planted_faults_are_caught(rates):
    assert (
        rates[0].loc["stereotyper", ["coupling", "predictability", "block", "subgroups"]].min()
        >= 0.9
    )
    assert rates[0].loc["flattener", "distribution"] >= 0.9


def test_intervals_cover(rates):
    assert len(rates[1]) == 7
    assert rates[1].min() >= 0.88
