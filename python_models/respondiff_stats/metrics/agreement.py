"""How well simulated answers follow each person's own: moments, correlations and regressions."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from respondiff_stats import correlations, weighted
from respondiff_stats.arrays import Claims, Series, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, tested, undefined
from respondiff_stats.least_squares import LeastSquares
from respondiff_stats.metrics.comparison import Comparison
from respondiff_stats.metrics.coupling import coupling, no_coupling, simulated_coupling
from respondiff_stats.metrics.reference import agreement_excess, r2_excess, spread
from respondiff_stats.metrics.robustness import robustness_findings
from respondiff_stats.metrics.slopes import slope_gaps
from respondiff_stats.metrics.subgroups import subgroup_gaps
from respondiff_stats.metrics.trees import Trees, missed_curve, tree_fit
from respondiff_stats.metrics.usefulness import usefulness
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task


def moments(design: Design, series: Series) -> Iterator[Finding]:
    design = design.among(series.rows)
    if reason := design.why_withheld:
        yield from undefined(["mean", "sd"], design.n, reason)
        return
    weights = design.replicate_weights
    yield measured("mean", None, design, weighted.mean(series.scores, weights))
    sd = weighted.sd(series.scores, weights, series.draw_variance(weights))
    yield measured("sd", None, design, sd)


def moment_gaps(pair: Comparison) -> Iterator[Finding]:
    sides = pair.simulation.scores, pair.simulation.human_scores
    mean, human_mean = (weighted.mean(scores, pair.weights) for scores in sides)
    sd = weighted.sd(sides[0], pair.weights, pair.simulation.draw_variance(pair.weights))
    human_sd = weighted.sd(sides[1], pair.weights)
    yield measured("mean_gap", None, pair.design, mean - human_mean, reference=human_mean[0])
    yield measured("sd_ratio", None, pair.design, sd / human_sd, reference=human_sd[0])


def score_correlations(pair: Comparison) -> Iterator[Finding]:
    simulation = pair.simulation
    scores, conditions = (simulation.human_scores, simulation.scores), [simulation.conditions] * 2
    both = {
        "spearman": correlations.spearman(*scores, pair.weights, conditions),
        "pearson": pair.pearson,
    }
    ceiling = np.nan
    if not (simulation.saw_more or pair.why_no_fit):
        signal = pair.perfect.linear_signal.clip(0) + pair.perfect.curved_signal
        ceiling = np.sqrt(min(signal[0] / pair.fit.variance(pair.human)[0], 1))
    for metric, replicates in both.items():
        yield tested(metric, None, pair.design, replicates, ceiling)


def claim_correlations(pair: Comparison) -> Iterator[Finding]:
    claims, pearsons = pair.claims, []
    human, simulated = claims.human.expected, claims.simulated.expected
    for index, (claim, both) in enumerate(zip(claims.names, claims.is_paired.T, strict=True)):
        if claim is None:
            continue
        design = pair.design.among(both)
        if reason := design.why_withheld:
            yield from undefined(["spearman", "pearson"], design.n, reason, [claim])
            continue
        weights, conditions = design.replicate_weights, [pair.simulation.conditions[both]] * 2
        own, other = pair.centred_answers[:, both, index]
        pearsons.append(correlations.pearson(own, other, weights))
        ranked = correlations.spearman(
            human[both, index], simulated[both, index], weights, conditions
        )
        yield measured("spearman", claim, design, ranked)
        yield measured("pearson", claim, design, pearsons[-1])
    if len(pearsons) > 1:
        # Answers that do not vary follow nobody.
        yield tested("claim_pearson", None, pair.design, np.nan_to_num(pearsons).mean(axis=0))


def weight_gaps(pair: Comparison) -> Iterator[Finding]:
    if reason := pair.why_no_fit:
        yield from undefined(["weight_gap"], pair.n, reason, pair.profiles.blocks)
        return
    scores = np.column_stack([pair.simulated, pair.human])
    left, human_variance = pair.fit.residual(scores, scores), pair.fit.variance(pair.human)
    # A weight that is cut off at 0 varies little between resamples, though its error is a slope's.
    gaps = pair.simulated - pair.human
    slope_error = np.sqrt(pair.fit.residual(gaps, gaps) / human_variance / pair.design.effective_n)
    for block, own in pair.profiles.blocks.items():
        without = LeastSquares(pair.profiles.features[:, ~own], pair.weights)
        explained = (without.residual(scores, scores) - left).clip(0)
        simulated, human = np.sqrt(explained.T / human_variance)
        gap = weighted.with_least_error(simulated - human, slope_error[0])
        yield measured("weight_gap", block, pair.design, gap, reference=human[0])


MEASURES = (
    moment_gaps,
    spread,
    score_correlations,
    claim_correlations,
    agreement_excess,
    r2_excess,
    usefulness,
    slope_gaps,
    weight_gaps,
)


def tasks(study: StudyReader) -> Iterator[Task]:
    trees = {each.outcome: Trees(study.design, each, study.profiles) for each in study.humans}
    for outcome in dict.fromkeys(each.outcome for each in study.simulations):
        yield Task("human", outcome, tree_fit, (trees[outcome],))
    for series in [*study.humans, *study.simulations]:
        yield Task(series.arm, series.outcome, moments, (series,))
        if study.coupled_outcomes == [series.outcome]:
            yield Task(series.arm, series.outcome, no_coupling, (series,))
    coupled = [each for each in study.humans if each.outcome in study.coupled_outcomes]
    for first, second in combinations(coupled, 2):
        yield Task(first.arm, first.outcome, coupling, (first, second))

    by_arm: dict[str, list[tuple[Simulation, Claims]]] = {}
    for each in study.simulations:
        claims = study.claims[each.arm, each.outcome]
        if each.outcome in study.coupled_outcomes:
            by_arm.setdefault(each.arm, []).append((each, claims))
        yield Task(each.arm, each.outcome, _findings, (each, claims, trees[each.outcome]))
        yield Task(each.arm, each.outcome, subgroup_gaps, (each, study.subgroups, claims))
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
    design: Design, simulation: Simulation, claims: Claims, trees: Trees
) -> Iterator[Finding]:
    pair = Comparison(design, simulation, trees.profiles, claims)
    if reason := pair.design.why_withheld:
        yield from undefined(["spearman", "pearson", "sd_ratio"], pair.n, reason)
        return
    for measure in MEASURES:
        yield from measure(pair)
    yield from missed_curve(pair, trees)
