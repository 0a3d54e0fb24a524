"""How well simulated answers follow each person's own: moments, correlations and regressions."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Claims, Profiles, Series, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, undefined
from respondiff_stats.least_squares import variances
from respondiff_stats.metrics.comparison import HUMAN, SIMULATED, Comparison
from respondiff_stats.metrics.coupling import coupling, no_coupling, simulated_coupling
from respondiff_stats.metrics.reference import r2_excess
from respondiff_stats.metrics.robustness import robustness_findings
from respondiff_stats.metrics.slopes import slope_gaps
from respondiff_stats.metrics.subgroups import subgroup_gaps
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task


def moments(design: Design, series: Series) -> Iterator[Finding]:
    design = design.among(series.rows)
    if reason := design.why_withheld:
        yield from undefined(["mean", "sd"], design.n, reason)
        return
    yield measured("mean", None, design.n, weighted.mean(series.scores, design.replicate_weights))
    yield measured("sd", None, design.n, weighted.sd(series.scores, design.replicate_weights))


def moment_gaps(pair: Comparison) -> Iterator[Finding]:
    sides = pair.simulation.scores, pair.simulation.human_scores
    mean, human_mean = (weighted.mean(scores, pair.weights) for scores in sides)
    sd, human_sd = (weighted.sd(scores, pair.weights) for scores in sides)
    yield measured("mean_gap", None, pair.n, mean - human_mean, reference=human_mean[0])
    yield measured("sd_ratio", None, pair.n, sd / human_sd, reference=human_sd[0])


def score_correlations(pair: Comparison) -> Iterator[Finding]:
    simulation, n = pair.simulation, pair.n
    spearman, pearson = weighted.correlations(
        simulation.human_scores, simulation.scores, pair.weights
    )
    has_ceiling = not (simulation.saw_more or pair.why_no_fit)
    ceiling = np.sqrt(max(pair.fit.adjusted_r2[0, HUMAN], 0)) if has_ceiling else np.nan
    yield measured("spearman", None, n, spearman, reference=ceiling)
    yield measured("pearson", None, n, pearson)
    if abs(pearson[0]) > 1 - 1e-9:
        note = "the simulated scores give the human ones exactly"
        yield Finding("sample_gain", None, n, note=note)
    else:
        yield measured("sample_gain", None, n, 1 / (1 - pearson**2))


def claim_correlations(pair: Comparison) -> Iterator[Finding]:
    claims = pair.claims
    human, simulated = claims.human.expected, claims.simulated.expected
    for index, (claim, both) in enumerate(zip(claims.names, claims.is_paired.T, strict=True)):
        if claim is None:
            continue
        design = pair.design.among(both)
        if reason := design.why_withheld:
            yield from undefined(["spearman", "pearson"], design.n, reason, [claim])
            continue
        spearman, pearson = weighted.correlations(
            human[both, index], simulated[both, index], design.replicate_weights
        )
        yield measured("spearman", claim, design.n, spearman)
        yield measured("pearson", claim, design.n, pearson)


def added_r2(pair: Comparison) -> Iterator[Finding]:
    if reason := pair.why_no_fit:
        yield Finding("added_r2", None, pair.n, note=reason)
        return
    gained = variances(pair.fit.residual - pair.fit.residual_given(SIMULATED))[:, HUMAN]
    yield measured("added_r2", None, pair.n, gained / pair.fit.variance[:, HUMAN])


def weight_gaps(pair: Comparison) -> Iterator[Finding]:
    if reason := pair.why_no_fit:
        yield from undefined(["weight_gap"], pair.n, reason, pair.profiles.blocks)
        return
    for block, own in pair.profiles.blocks.items():
        explained = variances(pair.fit.residual_without(own) - pair.fit.residual).clip(0)
        simulated, human = np.sqrt(explained.T / pair.fit.variance[:, HUMAN])
        yield measured("weight_gap", block, pair.n, simulated - human, reference=human[0])


MEASURES = (
    moment_gaps,
    score_correlations,
    claim_correlations,
    r2_excess,
    added_r2,
    slope_gaps,
    weight_gaps,
)


def tasks(study: StudyReader) -> Iterator[Task]:
    for series in [*study.humans, *study.simulations]:
        yield Task(series.arm, series.outcome, moments, (series,))
        if len(study.outcomes) == 1:
            yield Task(series.arm, series.outcome, no_coupling, (series,))
    for first, second in combinations(study.humans, 2):
        yield Task(first.arm, first.outcome, coupling, (first, second))

    by_arm: dict[str, list[tuple[Simulation, Claims]]] = {}
    for each in study.simulations:
        claims = study.claims[each.arm, each.outcome]
        by_arm.setdefault(each.arm, []).append((each, claims))
        yield Task(each.arm, each.outcome, _findings, (each, study.profiles, claims))
        yield Task(each.arm, each.outcome, subgroup_gaps, (each, study.subgroups))
    for arm, outcomes in by_arm.items():
        for (first, first_claims), (second, second_claims) in combinations(outcomes, 2):
            arguments = first, second, study.profiles, first_claims, second_claims
            yield Task(arm, first.outcome, simulated_coupling, arguments)

    for outcome in study.outcomes:
        models = {
            study.model_arms[each.arm]: each
            for each in study.simulations
            if each.arm in study.model_arms and each.outcome == outcome
        }
        if len(models) > 1:
            yield Task(None, outcome, robustness_findings, (models,))


def _findings(
    design: Design, simulation: Simulation, profiles: Profiles, claims: Claims
) -> Iterator[Finding]:
    pair = Comparison(design, simulation, profiles, claims)
    if reason := pair.design.why_withheld:
        yield from undefined(["spearman", "pearson", "sd_ratio"], pair.n, reason)
        return
    for measure in MEASURES:
        yield from measure(pair)
