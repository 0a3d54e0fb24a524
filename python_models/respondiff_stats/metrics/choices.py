"""Nominal outcomes: the share of each option, and how often a simulation picks the right one."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Choices
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, tested, undefined
from respondiff_stats.metrics.classifier import Classifier
from respondiff_stats.metrics.distances import bounded, tested_distance
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task
from respondiff_stats.wilson import wilson


class Pairs:
    """The answers that both sides gave, of the respondents who have any."""

    def __init__(self, design: Design, human: Choices, simulated: Choices) -> None:
        is_paired = human.is_given & simulated.is_given
        self.rows = np.flatnonzero(is_paired.any(axis=1))
        self.design, self.is_paired = design.among(self.rows), is_paired[self.rows]
        self.human, self.simulated = human.masses[self.rows], simulated.masses[self.rows]
        self.claims, self.options = human.claims, human.options

    def mean(self, values: np.ndarray) -> np.ndarray:
        """Of respondent x claim, by replicate. Each respondent counts once."""
        own = np.where(self.is_paired, values, 0).sum(axis=1) / self.is_paired.sum(axis=1)
        return weighted.mean(own, self.design.replicate_weights)


def shares(pairs: Pairs) -> Iterator[Finding]:
    for index, option in enumerate(pairs.options):
        share = measured("share", option, pairs.design, pairs.mean(pairs.simulated[..., index]))
        p, reach = np.float64(share.estimate), share.ci_high - share.estimate
        low, high = wilson(p, reach, pairs.design.effective_n)
        yield share._replace(ci_low=low, ci_high=high)


def share_gaps(pairs: Pairs) -> Iterator[Finding]:
    for index, option in enumerate(pairs.options):
        own, human = (pairs.mean(side[..., index]) for side in (pairs.simulated, pairs.human))
        yield tested("share_gap", option, pairs.design, own - human, human[0])


def total_variation(pairs: Pairs) -> Iterator[Finding]:
    """Tested and bounded as the earth mover's distance is, with every two options equally far."""
    distances, errors, doubts = [], [], []
    for index, (claim, both) in enumerate(zip(pairs.claims, pairs.is_paired.T, strict=True)):
        design = pairs.design.among(both)
        if design.why_withheld:
            continue
        human, simulated = pairs.human[both, index], pairs.simulated[both, index]
        gaps = simulated - human
        resampled = weighted.mean(gaps, design.replicate_weights)
        distances.append(abs((design.signs * design.weights) @ gaps).sum(axis=1) / design.n / 2)
        errors.append(abs(resampled[1:] - resampled[0]).sum(axis=1) / 2)
        doubts.append(_doubt(human, simulated, design.weights))
        if claim is not None:
            yield tested_distance("tvd", claim, design.n, distances[-1], doubts[-1])
    n = pairs.design.n
    if not distances:
        yield Finding("tvd", None, n, note=pairs.design.too_few)
        return
    mean = tested_distance("tvd", None, n, np.mean(distances, axis=0), float(np.mean(doubts)))
    yield bounded(mean, np.mean(errors, axis=0), pairs.design)


def _doubt(human: np.ndarray, simulated: np.ndarray, weights: np.ndarray) -> float:
    """As `Distributions.doubt`, where variety is the chance that two answers differ."""
    if simulated.max(axis=1).min() == 1:
        return 1
    human_variety, variety = (
        1 - (weighted.mean(s, weights) ** 2).sum() for s in (human, simulated)
    )
    noise = weighted.mean(((simulated - human) ** 2).sum(axis=1), weights)
    return np.sqrt(1 + max(variety - human_variety, 0) / noise)


def hits(masses: np.ndarray, human: np.ndarray) -> np.ndarray:
    is_likeliest = masses >= masses.max(axis=-1, keepdims=True) - 1e-12
    return (is_likeliest * human).sum(axis=-1) / is_likeliest.sum(axis=-1)


def _squared_errors(masses: np.ndarray, human: np.ndarray) -> np.ndarray:
    return ((masses - human) ** 2).sum(axis=-1)


def personal_scores(pairs: Pairs, classifier: Classifier) -> Iterator[Finding]:
    predicted = classifier.probabilities[pairs.rows]
    for metric, score in ("accuracy", hits), ("brier", _squared_errors):
        reference = pairs.mean(score(predicted, pairs.human))[0]
        own = pairs.mean(score(pairs.simulated, pairs.human))
        yield measured(metric, None, pairs.design, own, reference)


def tasks(study: StudyReader) -> Iterator[Task]:
    for outcome, arms in study.choices.items():
        classifier = Classifier(study.design, arms["human"], study.profiles)
        yield Task("human", outcome, _human_findings, (arms["human"],))
        for arm, choices in arms.items():
            if arm != "human":
                yield Task(arm, outcome, _findings, (choices, classifier))


def _human_findings(design: Design, humans: Choices) -> Iterator[Finding]:
    pairs = Pairs(design, humans, humans)
    if reason := pairs.design.why_withheld:
        yield from undefined(["share"], pairs.design.n, reason, humans.options)
    else:
        yield from shares(pairs)


def _findings(design: Design, choices: Choices, classifier: Classifier) -> Iterator[Finding]:
    pairs = Pairs(design, classifier.humans, choices)
    if reason := pairs.design.why_withheld:
        yield from undefined(["tvd", "accuracy", "brier"], pairs.design.n, reason)
        return
    for measure in shares, share_gaps, total_variation:
        yield from measure(pairs)
    yield from personal_scores(pairs, classifier)
