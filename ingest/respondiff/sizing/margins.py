"""The humans needed for a margin of error, with and without the best simulation."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import duckdb
import numpy as np
import pandas as pd

from respondiff.config.spelling import suggest
from respondiff.errors import UserError
from respondiff.sizing.prices import RESPONDENT_PRICES
from respondiff_stats.estimates.likeness import unlike_arms
from respondiff_stats.estimates.planning import Precision, precisions
from respondiff_stats.reader import StudyReader

USUAL_MARGIN = 0.03  # of the scale, as a poll's three points are
USUAL_PANEL_PER_HUMAN = 10
SMALLEST_MARGIN = 1e-6
# As python_models/thin/int_estimates.py names them.
TABLES = {
    "settings": "intermediate.int_analysis_settings",
    "designs": "dim_respondents",
    "outcomes": "intermediate.int_estimated_outcomes",
    "questions": "dim_questions",
    "conditions": "dim_conditions",
    "arms": "dim_arms",
    "codes": "intermediate.int_coded_masses",
    "features": "dim_features",
    "profile_features": "fct_profile_features",
    "groups": "fct_respondent_groups",
    "assignments": "staging.stg_assignments",
}
HELPFUL_ARMS = f"""
    with
    prices as ({RESPONDENT_PRICES}),
    helpful as (
        select distinct study, arm, coalesce(member_arm, arm) as member
        from fct_verdicts left join dim_ensemble_members using (study, arm)
        where study = ? and outcome = ? and verdict = 'adds'
    )
    select helpful.arm, list((price, people))
    from helpful join prices on helpful.study = prices.study and member = prices.arm
    group by all
    order by all
"""
Prices = list[tuple[float | None, int]]  # Of each member: for one respondent, and those asked.


class Need(NamedTuple):
    study: str
    outcome: str
    quantity: str
    term: str | None
    margin: float
    humans_alone: int
    panel: int
    humans_with_profile: int
    arm: str | None = None
    humans_with_arm: int | None = None
    price_usd: float | None = None
    note: str | None = None


def study_reader(con: duckdb.DuckDBPyConnection, study: str) -> StudyReader:
    return StudyReader({name: con.sql(f"from {table}") for name, table in TABLES.items()}, study)


def humans_needed(
    con: duckdb.DuckDBPyConnection, margin: float | None, outcome: str | None, panel: int | None
) -> pd.DataFrame:
    if margin is not None and not (SMALLEST_MARGIN <= margin < math.inf):
        raise UserError(
            f"The margin must be a number of {SMALLEST_MARGIN:f} or more, in the outcome's units."
        )
    if panel is not None and not panel >= 1:
        raise UserError("The panel must be a number of profiles, above 0.")
    asked = con.sql(
        "select study, outcome from dim_outcomes where kind != 'option' and not is_unvalidated"
    ).fetchall()
    if outcome and outcome not in (names := {name for _, name in asked}):
        raise UserError(
            f"`{outcome}` is no outcome that humans answered. {suggest(outcome, names)}"
        )
    studies = sorted({study for study, name in asked if outcome in (None, name)})
    with np.errstate(divide="ignore", invalid="ignore"):
        needs = [n for study in studies for n in _needs(con, study, margin, outcome, panel)]
    return pd.DataFrame(needs, columns=Need._fields)


def _needs(
    con: duckdb.DuckDBPyConnection,
    study: str,
    margin: float | None,
    only: str | None,
    panel: int | None,
) -> Iterator[Need]:
    reader = study_reader(con, study)
    for outcome in (each for each in reader.answered_outcomes if only in (None, each.name)):
        helpful = dict(con.execute(HELPFUL_ARMS, [study, outcome.name]).fetchall())
        usable = helpful.keys() - unlike_arms(reader.panel, outcome)
        for precision in precisions(reader.panel, outcome, sorted(usable)):
            low, high = precision.quantity.limits
            wanted = margin or round(USUAL_MARGIN * (high - low), 9)
            if wanted >= (high - low) / 2:
                raise UserError(
                    f"A margin of {wanted:g} spans all of `{outcome.name}`, which runs from "
                    f"{low:g} to {high:g}. Give it in those units, one outcome at a time."
                )
            alone = precision.humans_alone(wanted)
            has_panel = reader.panel.has_unsampled and reader.design.n > alone
            size = panel or (reader.design.n if has_panel else USUAL_PANEL_PER_HUMAN * alone)
            yield Need(
                study,
                outcome.name,
                precision.quantity.name,
                precision.term,
                wanted,
                alone,
                size,
                precision.humans_helped(wanted, size),
                note=reader.panel.why_uncorrected,
            )._replace(**_best_arm(precision, wanted, size, helpful))


def _best_arm(
    precision: Precision, margin: float, panel: int, helpful: dict[str, Prices]
) -> dict[str, Any]:
    """Of those that are shown to add to the profile, since the best of many may be lucky."""
    plans = [
        {
            "arm": arm,
            "humans_with_arm": precision.humans_helped(margin, panel, arm),
            "price_usd": _price(helpful[arm], panel),
        }
        for arm in precision.left_by_arm
    ]
    return min(
        plans, key=lambda plan: (plan["humans_with_arm"], plan["price_usd"] or 0), default={}
    )


def _price(members: Prices, panel: int) -> float | None:
    prices = [price * max(panel - asked, 0) for price, asked in members if price is not None]
    return sum(prices) if len(prices) == len(members) else None
