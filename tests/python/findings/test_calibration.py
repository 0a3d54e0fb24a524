"""A quick, seeded part of benchmarks/calibration. Its limits allow for so few studies."""

import pytest

from benchmarks.calibration import rates
from benchmarks.calibration.cases import FAULTS, perfect_cases
from benchmarks.calibration.studies import run

# Their Elastic Nets take too long for every run.
SLOW = ("60 features", "39 arms", "stereotyper among 39 arms")


@pytest.fixture(scope="module")
def results():
    cases = [*perfect_cases(1, real_studies=[]), *FAULTS]
    return run([case for case in cases if case.name not in SLOW], resamples=40)


def test_perfect_simulators_are_seldom_faulted(results):
    by_design = rates.false_alarms(results, "design")
    assert len(by_design) == 20
    assert by_design["any"].mean() <= 10


def test_planted_faults_are_caught_and_never_cleared(results):
    faults = rates.faults(results)
    assert len(faults) == 19
    assert faults["misled"].mean() <= 10
    assert faults["caught"].min() == 100


def test_intervals_cover(results):
    coverage = rates.coverage(results, "design")
    assert len(coverage) == 27
    assert coverage.mean(axis=None) >= 92
    assert coverage.mean(axis=1).min() >= 75


def test_unclear_says_what_is_ruled_out_unless_it_was_not_judged(results):
    kinds = results.sql(
        """
        select distinct
            unclear_because, sentence like '% is ruled out%respondents would settle it%',
            ruled_out is not null, respondents_needed is not null
        from fct_verdicts where verdict = 'unclear' and question != 'agreement' order by all
        """
    )
    assert kinds.fetchall() == [
        ("none_found", True, True, True),
        ("not_judged", False, False, False),
        ("suspected", True, True, True),
    ]
