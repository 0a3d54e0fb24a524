"""Three answers for the terminal: the estimate, the best simulation, and what that was worth."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import duckdb

from respondiff.asking.spending.prices import dollars
from respondiff.cli.caveats import caveats
from respondiff.cli.tables import number, table, wrapped

NAMED_ARMS = 3
# Each outcome shows one simulation, chosen without regard to its estimate: the one that is shown to
# be worth most, or else that misses least, or agrees best.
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
        select declared, first(arm order by worth desc, miss, rank, n desc, arms.position) as arm
        from (
            select study, declared, arm, max(n) as n, min(typical_miss) as miss
            from whole where arm != 'human' and arm = coalesce($arm, arm) group by all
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
        concat(whole.label, ': ' || if(quantity = 'effect', 'effect of ', '') || terms.label),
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
BEST = """
    select outcomes.label, concat(criterion, ' of ' || conditions.label),
        list(arms.label order by rank, arms.position) filter (where is_among_best), count(*)
    from fct_rankings
    join dim_outcomes as outcomes using (study, outcome)
    join report.rpt_arms as arms using (study, arm)
    left join dim_conditions as conditions using (study, term)
    where study = $study
    group by outcomes.position, outcomes.label, criterion, conditions.position, conditions.label
    having count(*) > 1
    order by outcomes.position, criterion != 'distribution', criterion, conditions.position
"""
WORTH = """
    select distinct on (outcomes.position)
        outcomes.label, arms.label, worth, ci_low, ci_high, is_established, cost_usd, note,
        max(ci_high) over (partition by outcome)
    from fct_worth
    join dim_outcomes as outcomes using (study, outcome)
    join report.rpt_arms as arms using (study, arm)
    where study = $study and option_of is null
    order by outcomes.position, is_established desc, note is null desc, worth desc, arms.position
"""
COST = """
    select sum(cost_usd), sum(unpriced_calls) from fct_arm_usage
    where study = $study and kind = 'survey'
"""
MISSES = "A miss is how far it was from the humans on questions that they answered, on this scale."
METHODS = {
    "humans": "Humans alone",
    "profile": "With the profile",
    "corrected": "And the simulation",
    "simulated": "It alone",
}


def answers(
    con: duckdb.DuckDBPyConnection, study: str, arm: str | None = None, *, toplines: bool
) -> Iterator[str]:
    """Without `toplines`, estimates that merely repeat the audit's figures are left out."""
    figures = con.execute(FIGURES, {"study": study, "arm": arm}).fetchall()
    best, worth, [(cost, unpriced)] = (
        con.execute(query, {"study": study}).fetchall() for query in (BEST, WORTH, COST)
    )
    notes = [wrapped(note, 4) for name, note in caveats(con) if name == study]
    spent = f"All the calls have cost {'over ' if unpriced else ''}{dollars(cost or 0)}."
    sections = {
        "What is the estimate?": [
            *_estimates([row for row in figures if not row[1]], toplines or bool(notes)),
            *notes,
        ],
        "Unvalidated: no human was asked these, so they have no margin of error.": [
            *_unvalidated([row for row in figures if row[1]])
        ],
        "Which simulation is best?": [
            wrapped(f"{outcome} - {'; '.join(_best(*row[1:]) for row in rows)}.", 4)
            for outcome, rows in groupby(best, itemgetter(0))
        ],
        "Was it worth it, beyond a regression on the profile?": [
            *(wrapped(_worth(*row), 4) for row in worth),
            *([wrapped(spent, 4)] if worth and cost else []),
        ],
    }
    for heading, lines in sections.items():
        if lines:
            yield "\n".join([f"\n  {heading}", *lines])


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


def _best(criterion: str, arms: list[str], ranked: int) -> str:
    if len(arms) == ranked:
        return f"{criterion}: no clear best"
    others = len(arms) - NAMED_ARMS
    return f"{criterion}: {' or '.join(arms[:NAMED_ARMS])}{f' or {others} more' * (others > 0)}"


def _worth(
    outcome: str,
    arm: str,
    worth: float | None,
    low: float | None,
    high: float | None,
    is_established: bool,
    cost: float | None,
    note: str | None,
    most: float | None,
) -> str:
    if worth is None:
        return f"{outcome} - the worth of {arm} cannot be given: {note}."
    if not is_established:
        limit = "" if most is None else f" (at most {most:,.0f})"
        return f"{outcome} - no simulation is shown to be worth any respondents{limit}."
    people = f"{worth:,.0f} more respondents ({low:,.0f} to {high:,.0f})"
    verdict = f"would be worth {people} {note}" if note else f"is worth {people}"
    price = f"; its calls, on every outcome, cost {dollars(cost)}" if cost else ""
    return f"{outcome} - {arm} {verdict}{price}."
