"""Checks of weights, strata, clusters and who was sampled."""

import numpy as np
import pandas as pd

from respondiff.checks.design_text import effective_size
from respondiff.checks.results import Check, Result
from respondiff.checks.suite import Suite
from respondiff.config.spelling import counted
from respondiff.survey.sheet import Sheet

WEIGHTS_PRESENT = Check("weights_present", "error", "Every respondent has a weight.")
WEIGHTS_POSITIVE = Check(
    "weights_positive", "error", "No weight is negative, and some are above 0."
)
WEIGHTS_PLAUSIBLE = Check("weights_plausible", "error", "No few respondents outweigh the rest.")
WEIGHTS_MODERATE = Check("weights_moderate", "warning", "No weight is over 30 times the median.")
UNITS_NAMED = Check("design_complete", "error", "Every respondent has a stratum and a cluster.")
STRATA_VARY = Check(
    "strata_have_two_clusters", "warning", "Every stratum has two clusters or more."
)
ENOUGH_CLUSTERS = Check("enough_clusters", "warning", "There are 20 clusters or more.")
SOME_SAMPLED = Check("some_are_sampled", "error", "Some respondents were drawn to answer.")
SOME_UNSAMPLED = Check("some_are_not_sampled", "warning", "Some respondents lend only a profile.")

LARGE_RATIO = 30
ABSURD_RATIO = 1_000
ABSURD_DESIGN_EFFECT = 20
FEW_CLUSTERS = 20


def weights_usable(suite: Suite, sheet: Sheet, column: str, weights: np.ndarray) -> list[Result]:
    """`weights` is NaN where a cell is empty, missing or no number."""
    spelled = sheet.spelling(column)
    absent = suite.expect_filled(spelled, weights)
    negative = suite.expect_between(spelled, weights, 0)
    cells = sheet[column]
    example = cells.text(cells.index[absent[0]])[:60] if len(absent) else ""
    no_weight = (
        f"`{column}` holds no weight in {counted(len(absent), 'row')} ({sheet.places(absent)})"
        f"{f', but {example!r}' if example else ''}. Mend the file, or leave them out "
        f'with weight 0: in `derive`, `w: coalesce("{column}", 0)`.'
    )
    below_zero = (
        f"`{column}` is negative in {counted(len(negative), 'row')} ({sheet.places(negative)}). "
        "A weight is above 0, or 0 for a row that is not in the sample."
        if len(negative)
        else f"`{column}` is above 0 in no row. Is `weight` the right column?"
    )
    is_unusable = len(negative) or not (len(absent) or weights.any())
    results = [
        WEIGHTS_PRESENT.fails_if(len(absent), sheet.file, column, no_weight, len(absent)),
        WEIGHTS_POSITIVE.fails_if(is_unusable, sheet.file, column, below_zero, len(negative)),
    ]
    return results if len(absent) or is_unusable else results + weights_even(sheet, column, weights)


def weights_even(sheet: Sheet, column: str, weights: np.ndarray) -> list[Result]:
    positive = weights[weights > 0]
    median, effective = np.median(positive), effective_size(positive)
    ratio = positive.max() / median
    heavy = np.flatnonzero(weights >= min(LARGE_RATIO * median, positive.max()))
    message = (
        f"`{column}` reaches {positive.max():,g}, which is {ratio:,.0f} times its median "
        f"({sheet.places(heavy)}), so {len(positive):,} respondents count as {effective:,.0f}. "
        "Is it a code for no weight? "
        f'If not, trim it in `derive`: `w: least("{column}", {5 * median:g})`.'
    )
    is_absurd = ratio >= ABSURD_RATIO or len(positive) > ABSURD_DESIGN_EFFECT * effective
    is_large = ratio > LARGE_RATIO and not is_absurd
    return [
        WEIGHTS_PLAUSIBLE.fails_if(is_absurd, sheet.file, column, message, len(heavy)),
        WEIGHTS_MODERATE.fails_if(is_large, sheet.file, column, message, len(heavy)),
    ]


def units_named(suite: Suite, sheet: Sheet, key: str, column: str, names: np.ndarray) -> Result:
    rows = suite.expect_filled(sheet.spelling(column), names)
    message = (
        f"`{column}`, the survey's `{key}`, is empty in {counted(len(rows), 'row')} "
        f"({sheet.places(rows)}). Fill it in, or leave such rows out with `where`."
    )
    return UNITS_NAMED.fails_if(len(rows), sheet.file, column, message, len(rows))


def strata_vary(
    sheet: Sheet, column: str, strata: np.ndarray, clusters: np.ndarray | None
) -> Result:
    units = pd.Series(np.arange(len(strata)) if clusters is None else clusters).groupby(strata)
    rows = np.flatnonzero(units.transform("nunique") == 1)
    message = (
        f"In `{column}`, {len(set(strata[rows])):,} of {units.ngroups:,} strata have a single "
        f"{'respondent' if clusters is None else 'cluster'} ({sheet.places(rows)}). "
        "Each is pooled with the next, which can widen the intervals."
    )
    return STRATA_VARY.fails_if(len(rows), sheet.file, column, message, len(rows))


def enough_clusters(
    sheet: Sheet, column: str, strata: np.ndarray | None, clusters: np.ndarray
) -> Result:
    count = len(set(zip(clusters if strata is None else strata, clusters, strict=True)))
    message = (
        f"`{column}` has only {counted(count, 'cluster')}, so intervals will be wide and some "
        "figures left out. If these are strata or groups, and were not drawn, remove `cluster`."
    )
    return ENOUGH_CLUSTERS.fails_if(count < FEW_CLUSTERS, sheet.file, column, message)


def some_are_sampled(file: str, condition: str, is_sampled: np.ndarray) -> list[Result]:
    nobody = f"`sampled` holds in none of its {len(is_sampled):,} rows. Mend `{condition}`."
    everyone = (
        f"`sampled` holds in all {len(is_sampled):,} rows, so there are no further profiles to "
        "correct an estimate with. Does `where`, or a weight of 0, leave them out?"
    )
    return [
        SOME_SAMPLED.fails_if(not is_sampled.any(), file, "sampled", nobody),
        SOME_UNSAMPLED.fails_if(is_sampled.all(), file, "sampled", everyone),
    ]
