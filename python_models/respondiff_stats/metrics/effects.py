"""What a treatment does to an arm's scores, and how far that is from what it does to people's."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Series, Simulation, Treatment
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, errors_in_95, measured, two_sided_p, undefined
from respondiff_stats.gap_regression import Basis, GapRegression
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task

UNVALIDATED = "unvalidated: no human had this treatment"
CONFOUNDED = "the `adjust` variables cannot be told from the condition"


def condition_means(design: Design, series: Series, treatment: Treatment) -> Iterator[Finding]:
    for code, term in treatment.terms.items():
        members = series.conditions == code
        own = design.among(members)
        if reason := own.why_withheld:
            yield Finding("condition_mean", term, own.n, note=reason)
        else:
            mean = weighted.mean(series.scores[members], own.replicate_weights)
            yield measured("condition_mean", term, own, mean)


def effects(design: Design, series: Series, treatment: Treatment) -> Iterator[Finding]:
    """Every contrast comes from one regression on the conditions and the covariates."""
    targets = {"effect": series.scores}
    if isinstance(series, Simulation):
        targets |= {"matched_effect": series.human_scores, "effect_gap": series.gaps}
    codes = [code for code in treatment.terms if code != treatment.control]
    features = np.column_stack(
        [series.conditions[:, None] == codes, treatment.covariates[series.rows]]
    )
    basis = Basis(design, features)
    slopes = {metric: GapRegression(basis, y).slopes() for metric, y in targets.items()}
    control = design.among(series.conditions == treatment.control)

    for index, code in enumerate(codes):
        term, treated = treatment.terms[code], design.among(series.conditions == code)
        is_small = treated.why_withheld or control.why_withheld
        reason = is_small and f"{design.too_few} have a usable answer in one of the two conditions"
        if design.n < 2 * (len(basis.lengths) + 1):
            reason = reason or "too few respondents for that many `adjust` variables"
        elif np.isnan(slopes["effect"][0][index]):
            reason = reason or CONFOUNDED
        if reason:
            yield from undefined(targets, design.n, reason, [term])
            continue
        # The slopes are per SD of the condition's indicator.
        share = weighted.mean(features[:, index], design.weights)
        sizes = {
            m: np.array(both)[:, index] / np.sqrt(share * (1 - share)) for m, both in slopes.items()
        }
        freedom = min(treated.freedom, control.freedom)
        for metric, (estimate, error) in sizes.items():
            finding = _contrast(metric, term, design.n, estimate, error, freedom)
            is_gap = metric == "effect_gap"
            yield finding._replace(reference=sizes["matched_effect"][0]) if is_gap else finding


def _contrast(
    metric: str, term: str, n: int, estimate: float, error: float, freedom: float
) -> Finding:
    # Or rounding error would put an effect of exactly 0 outside its interval of no width.
    estimate, reach = round(estimate, 12) + 0, round(errors_in_95(freedom) * error, 8)
    p_value = two_sided_p(estimate / error, freedom)
    return Finding(metric, term, n, estimate, estimate - reach, estimate + reach, p_value)


def pilot(design: Design, series: Series, treatment: Treatment) -> Iterator[Finding]:
    """`series` has a score for each respondent and condition. An interval would leave out the
    model's bias, and so pass for a margin of error."""
    for code, term in treatment.terms.items():
        own = series.conditions == code
        rows, scores = series.rows[own], series.scores[own]
        yield _unvalidated("condition_mean", term, design.among(rows), scores)
        if code != treatment.control:
            other = series.conditions == treatment.control
            both, first, second = np.intersect1d(rows, series.rows[other], return_indices=True)
            moves = scores[first] - series.scores[other][second]
            yield _unvalidated("effect", term, design.among(both), moves)


def _unvalidated(metric: str, term: str, design: Design, values: np.ndarray) -> Finding:
    if reason := design.why_withheld:
        return Finding(metric, term, design.n, note=reason)
    mean = float(weighted.mean(values, design.weights))
    return Finding(metric, term, design.n, mean, note=UNVALIDATED)


def tasks(study: StudyReader) -> Iterator[Task]:
    if not study.treatments:
        return
    for series in study.pilots:
        yield Task(series.arm, series.outcome, pilot, (series, study.treatments[series.outcome]))
    for series in [*study.humans, *study.simulations]:
        if series.outcome in study.treatments and series.outcome not in study.pilot_outcomes:
            arguments = series, study.treatments[series.outcome]
            yield Task(series.arm, series.outcome, _findings, arguments)


def _findings(design: Design, series: Series, treatment: Treatment) -> Iterator[Finding]:
    design = design.among(series.rows)
    yield from condition_means(design, series, treatment)
    yield from effects(design, series, treatment)
