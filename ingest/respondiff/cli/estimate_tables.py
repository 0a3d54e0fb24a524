"""The estimates and the unvalidated toplines, as tables for the terminal."""

import textwrap
from collections.abc import Iterator
from typing import Any

import duckdb

from respondiff.cli.tables import number, table, wrapped

# Each outcome shows one simulation, chosen without regard to its estimate: the one that is shown to
# be worth most, or else, small pilots aside, that misses least or agrees best.
FIGURES = """
    with
    whole as (
        select estimates.*, outcomes.* exclude (study, outcome, is_unvalidated),
            coalesce(option_of, outcome) as declared
        from fct_estimates as estimates join dim_outcomes as outcomes using (study, outcome)
        where study = $study and claim is null and subgroup is null
            and (quantity != 'share' or kind = 'nominal')
    ),
    chosen as (
        select declared,
            first(arm order by worth desc, is_small, miss, rank, n desc, arms.position) as arm
        from (
            select study, declared, arm, max(n) as n, min(typical_miss) as miss,
                2 * max(n) < max(max(n)) over (partition by declared) as is_small
            from whole where arm != 'human' and arm = coalesce($arm, arm)
            group by study, declared, arm
        )
        left join (
            select study, arm, outcome as declared, worth from fct_worth
            where is_established and note is null
        ) using (study, arm, declared)
        left join (
            select study, arm, outcome as declared, rank from fct_rankings
            where criterion = 'agreement'
        ) using (study, arm, declared)
        join report.rpt_arms as arms using (study, arm)
        group by declared
    )
    select
        concat(
            whole.label, if(is_pilot, ' (unvalidated)', ''),
            ': ' || if(quantity = 'effect', 'effect of ', '') || terms.label
        ),
        is_unvalidated,
        if(quantity = 'share' or high - low < 2, 3, 2),
        any_value(arms.label) filter (where whole.arm != 'human'),
        map_from_entries(list((method, [estimate, ci_low, ci_high]))),
        max(typical_miss), max(largest_miss), max(compared_questions)
    from whole
    left join chosen using (declared)
    join report.rpt_arms as arms on whole.study = arms.study and whole.arm = arms.arm
    left join intermediate.int_report_terms as terms
        on whole.study = terms.study and whole.term = terms.term
        and terms.kind = if(quantity = 'effect', 'condition', 'option')
        and coalesce(terms.outcome, whole.outcome) = whole.outcome
    where whole.arm in ('human', chosen.arm)
    group by whole.position, quantity, terms.position, 1, 2, 3
    order by whole.position, quantity = 'effect', terms.position
"""
MISSES = "A miss is how far it was from the humans on questions that they answered, on this scale."
METHODS = {
    "humans": "Humans alone",
    "profile": "With the profile",
    "corrected": "And the simulation",
    "simulated": "It alone",
}


def estimate_tables(
    con: duckdb.DuckDBPyConnection, study: str, arm: str | None, *, toplines: bool
) -> tuple[list[str], list[str]]:
    """Those of the outcomes that humans answered, and those of the rest."""
    rows = con.execute(FIGURES, {"study": study, "arm": arm}).fetchall()
    answered, unvalidated = ([row for row in rows if row[1] == flag] for flag in (False, True))
    return [*_estimates(answered, toplines)], [*_unvalidated(unvalidated)]


def _estimates(rows: list[tuple[Any, ...]], toplines: bool) -> Iterator[str]:
    methods = [name for name in METHODS if any(name in row[4] for row in rows)]
    if rows and (toplines or "profile" in methods):
        lines = (
            [label, arm or "", *(_figure(figures.get(name), decimals) for name in methods)]
            for label, _, decimals, arm, figures, *_ in rows
        )
        headings = ["", "Simulation" * ("simulated" in methods), *map(METHODS.__getitem__, methods)]
        yield textwrap.indent(table(headings, lines), "  ")


def _figure(figure: list[float | None] | None, decimals: int) -> str:
    if not figure:
        return "-"
    estimate, low, high = (number(each, decimals) for each in figure)
    if figure[0] is None:
        return "too few"
    return estimate if figure[1] is None else f"{estimate} ({low} to {high})"


def _unvalidated(rows: list[tuple[Any, ...]]) -> Iterator[str]:
    lines = [
        [
            label,
            arm,
            _figure(figures["simulated"], decimals),
            *(number(miss, decimals) for miss in misses),
            str(questions or 0),
        ]
        for label, _, decimals, arm, figures, *misses, questions in rows
    ]
    if lines:
        headings = ["", "Simulation", "It says", "Typical miss", "Largest", "On questions"]
        yield textwrap.indent(table(headings, lines), "  ")
        yield wrapped(MISSES, 4)
