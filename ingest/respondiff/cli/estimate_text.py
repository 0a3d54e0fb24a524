"""Three answers for the terminal: the estimate, the best simulation, and what that was worth."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import duckdb

from respondiff.asking.spending.prices import dollars
from respondiff.cli.caveats import caveats
from respondiff.cli.estimate_tables import estimate_tables
from respondiff.cli.tables import wrapped

NAMED_ARMS = 3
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


def answers(
    con: duckdb.DuckDBPyConnection, study: str, arm: str | None = None, *, toplines: bool
) -> Iterator[str]:
    """Without `toplines`, estimates that merely repeat the audit's figures are left out."""
    best, worth, [(cost, unpriced)] = (
        con.execute(query, {"study": study}).fetchall() for query in (BEST, WORTH, COST)
    )
    notes = [wrapped(note, 4) for name, note in caveats(con) if name == study]
    estimates, unvalidated = estimate_tables(con, study, arm, toplines=toplines or bool(notes))
    spent = f"All the calls have cost {'over ' if unpriced else ''}{dollars(cost or 0)}."
    sections = {
        "What is the estimate?": [*estimates, *notes],
        "Unvalidated: no human was asked these, so they have no margin of error.": unvalidated,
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
