"""The shares of nominal outcomes and the effects of treatments, for the terminal."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import duckdb

from respondiff.cli.tables import number, table

ARMS = """
    join report.rpt_arms as arms using (study, arm)
    join dim_outcomes as outcomes using (study, outcome)
"""
OPTIONS = """
    select term, label from intermediate.int_report_terms
    where study = ? and kind = 'option' and outcome = ?
    order by position
"""
CHOICES = f"""
    select
        outcome, outcomes.label, arms.label, max(n),
        map_from_entries(list((term, estimate)) filter (where metric = 'share')),
        max(estimate) filter (where metric = 'tvd' and term is null),
        max(estimate) filter (where metric = 'accuracy'),
        max(reference) filter (where metric = 'accuracy')
    from fct_findings {ARMS}
    where study = ? and outcomes.kind = 'nominal' and not (arms.kind = 'import' and is_member)
    group by outcomes.position, outcome, outcomes.label, arms.position, arms.label
    order by outcomes.position, arms.position
"""
EFFECTS = f"""
    select
        outcomes.label || ': ' || conditions.label || ' against ' || control_label,
        arms.label || if(is_pilot, ' (unvalidated)', ''),
        n, estimate * (high - low), ci_low * (high - low), ci_high * (high - low)
    from fct_findings {ARMS}
    join dim_conditions as conditions using (study, term)
    where study = ? and metric = 'effect' and not (arms.kind = 'import' and is_member)
    order by outcomes.position, conditions.position, arms.position
"""


def choice_tables(con: duckdb.DuckDBPyConnection, study: str) -> Iterator[str]:
    for (outcome, label), rows in groupby(
        con.execute(CHOICES, [study]).fetchall(), itemgetter(0, 1)
    ):
        options = dict(con.execute(OPTIONS, [study, outcome]).fetchall())
        arms = [
            [arm, f"{n:,}", *map(number, [*map((shares or {}).get, options), *figures])]
            for _, _, arm, n, shares, *figures in rows
        ]
        names = ["n", *options.values(), "Total variation", "Accuracy", "Of the profile alone"]
        yield table(["", "", *names], ([label, *line] for line in arms))


def effect_tables(con: duckdb.DuckDBPyConnection, study: str) -> Iterator[str]:
    lines = [
        [
            contrast,
            arm,
            f"{n:,}",
            number(effect),
            "-" if low is None else f"{number(low)} to {number(high)}",
        ]
        for contrast, arm, n, effect, low, high in con.execute(EFFECTS, [study]).fetchall()
    ]
    if lines:
        yield table(["", "", "n", "Effect", "95% interval"], lines)
