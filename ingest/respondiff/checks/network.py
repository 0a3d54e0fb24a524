"""Checks of alters and the ties between them."""

from collections.abc import Sequence

import numpy as np

from respondiff.checks.results import Check, Result
from respondiff.checks.structure import no_rows
from respondiff.config import limits
from respondiff.config.scale import named
from respondiff.config.spelling import code_text, listing
from respondiff.survey.decoding import Decoded
from respondiff.survey.sheet import Sheet

TIES_TO_ALTERS = Check("ties_to_alters", "warning", "Every tie is between alters with attributes.")
DESCRIBED = Check("alters_described", "warning", "Every listed alter has some attribute.")
EDGES_JOIN_ALTERS = Check("edges_join_alters", "warning", "Every edge joins two listed alters.")
ANY_EDGE = Check("any_edge_joins_alters", "error", "Some edge joins two listed alters.")
MOST_HAVE_ALTERS = Check("most_have_alters", "warning", "At least half have an alter.")
NETWORK_SIZE = Check("network_size", "error", "Networks are no larger than the limit.")
CODES_OCCUR = Check("counted_codes_occur", "warning", "Every code to be counted is in the data.")
ANY_CODE = Check("counted_codes_known", "error", "Some code to be counted is on the scale.")


def ties_to_alters(sheet: Sheet, column: str, is_odd: np.ndarray) -> Result:
    problem = (
        f"`{column}` reports a tie to an alter who has no attributes. "
        "The tie counts towards density, but the alter does not count towards size."
    )
    return no_rows(TIES_TO_ALTERS, sheet, column, is_odd, problem)


def alters_described(sheet: Sheet, column: str, is_described: np.ndarray) -> Result:
    problem = "the alter has none of the attributes, yet counts. `where` can leave such rows out."
    return no_rows(DESCRIBED, sheet, column, ~is_described, problem)


def edges_join_alters(sheet: Sheet, ends: Sequence[str], is_joined: np.ndarray) -> list[Result]:
    problem = f"{listing(ends)} are not two different alters of that respondent in the alter list."
    mend = "`between` must hold the same ids as the list's `alter`."
    joins_none = len(sheet) and not is_joined.any()
    return [
        ANY_EDGE.fails_if(joins_none, sheet.file, ends[0], f"{problem} {mend}", 1),
        no_rows(EDGES_JOIN_ALTERS, sheet, ends[0], ~is_joined, f"{problem} They are left out."),
    ]


def most_have_alters(file: str, has_alter: np.ndarray) -> Result:
    alone = int((~has_alter).sum())
    message = (
        f"{alone:,} of {len(has_alter):,} respondents have no alters, so their network's size is "
        "0. If they were never asked, leave them out with the survey's `where`."
    )
    return MOST_HAVE_ALTERS.fails_if(alone > len(has_alter) / 2, file, None, message, alone)


def load(sizes: np.ndarray) -> float:
    """The share of the limits that these networks take."""
    pairs = (sizes * (sizes - 1) // 2).sum()
    return max(sizes.max(initial=0) / limits.ALTERS, pairs / limits.ALTER_PAIRS)


def network_size(sheet: Sheet, column: str, sizes: np.ndarray) -> Result:
    problem = (
        f"The networks, of up to {sizes.max(initial=0):,} alters, are over the limit of "
        f"{limits.ALTERS} alters each or {limits.ALTER_PAIRS:,} pairs in all. "
        "Is `id` the respondent's? If so, keep some with `where`."
    )
    return NETWORK_SIZE.fails_if(load(sizes) > 1, sheet.file, column, problem, 1)


def codes_occur(
    file: str,
    key: str,
    wanted: Sequence[float | str],
    columns: list[Decoded],
    values: dict[float, str],
) -> list[Result]:
    """A misspelt code in `share` or `tied` would make every share or density 0."""
    labels = values | {c: label for each in columns for c, label in each.cells.labels.items()}
    known = [
        named(labels, [code, code_text(code)])
        or any(each.is_among([code]).any() for each in columns)
        for code in wanted
    ]
    seen = sorted(
        {
            label or code_text(code)
            for each in columns
            for code, label in zip(each.code[:50], each.label[:50], strict=True)
        }
    )
    if not seen:
        return []
    unknown = [code_text(code) for code, found in zip(wanted, known, strict=True) if not found]
    problem = (
        f"`{key}` counts {listing(unknown)}, which never occurs. The file has {listing(seen)}."
    )
    # A number may be legal and merely unused; a text that matches nothing is a mistake.
    has_text = any(isinstance(code, str) for code in wanted) or np.isnan(columns[0].code).any()
    check = ANY_CODE if has_text and not any(known) else CODES_OCCUR
    return [check.fails_if(unknown, file, key, problem)]
