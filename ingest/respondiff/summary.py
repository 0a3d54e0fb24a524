"""The main findings, for the terminal."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import duckdb

# Members of an ensemble are summed up by it; the report has their own verdicts.
VERDICTS = """
    select
        arms.label || if(arms.is_synthetic, ' [generated control]', '') as arm,
        outcomes.label as outcome, question, verdict, sentence, is_adverse, is_low_coverage
    from fct_verdicts as verdicts
    join dim_arms as arms using (study, arm)
    join (select * exclude (question) from dim_outcomes) as outcomes using (study, outcome)
    where study = $study and (
        arms.kind != 'import' and arms.kind != 'model'
        or arm not in (select member_arm from dim_ensemble_members where study = $study)
    )
    order by arms.position, outcomes.position, verdicts.position, term
"""
FIGURES = """
    select
        arms.label as arm, outcomes.label as outcome,
        max(n) filter (metric = 'mean') as n,
        max(estimate) filter (metric = 'mean') as mean,
        max(estimate) filter (metric = 'emd' and term is null) as emd,
        max(estimate) filter (metric = 'spearman' and term is null) as spearman,
        max(estimate) filter (metric = 'r2') as r2,
        arg_min(estimate, term) filter (metric = 'coupling') as coupling
    from fct_findings
    join dim_arms as arms using (study, arm)
    join dim_outcomes as outcomes using (study, outcome)
    where study = $study and arms.kind != 'experiment'
        and arm not in (select member_arm from dim_ensemble_members where study = $study)
    group by arms.label, outcomes.label, arms.position, outcomes.position
    order by outcomes.position, arms.position
"""
HEADINGS = ["", "", "n", "mean", "EMD", "rho", "R2", "coupling"]


def data_warnings(database: Path) -> list[str]:
    with duckdb.connect(database, read_only=True) as con:
        rows = con.sql("select study, message from fct_checks where not is_passed order by all")
        return [f"Warning in {study}: {message}" for study, message in rows.fetchall()]


def main_findings(database: Path) -> Iterator[str]:
    with duckdb.connect(database, read_only=True) as con:
        studies = con.sql("select study, title, respondents, is_synthetic from dim_studies")
        for study, title, respondents, is_synthetic in studies.order("study").fetchall():
            kind = "synthetic respondents" if is_synthetic else "respondents"
            yield f"\n{title}: {respondents:,} {kind}\n"
            yield from _table(con.execute(FIGURES, {"study": study}).fetchall())
            yield from _verdicts(con.execute(VERDICTS, {"study": study}).fetchall())


def _table(rows: list[tuple[Any, ...]]) -> Iterator[str]:
    cells = [HEADINGS] + [
        [outcome, arm, f"{n or 0:,}", *("-" if each is None else f"{each:.2f}" for each in figures)]
        for arm, outcome, n, *figures in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        sides = "<<" + ">" * (len(row) - 2)
        yield "".join(f"  {c:{s}{w}}" for c, s, w in zip(row, sides, widths, strict=True))


def _verdicts(rows: list[tuple[Any, ...]]) -> Iterator[str]:
    if not rows:
        yield "\n  No simulated answers yet. Add `models` or `imports` to study.yml."
    width = min(shutil.get_terminal_size().columns, 110)
    for arm, verdicts in groupby(rows, key=lambda row: row[0]):
        yield f"\n  {arm}"
        for line in _arm_lines(list(verdicts)):
            yield textwrap.fill(line, width, initial_indent=" " * 4, subsequent_indent=" " * 8)


def _arm_lines(verdicts: list[tuple[Any, ...]]) -> Iterator[str]:
    """Departures and experiments in full; the rest as a count, since unclear is not a pass."""
    rest: Counter[str] = Counter()
    for _, outcome, question, verdict, sentence, is_adverse, _ in verdicts:
        if is_adverse or question == "experiment" or verdict == "unrelated":
            yield f"{outcome}: {sentence}"
        elif verdict in ("matches", "unclear"):
            rest[verdict] += 1
    if rest:
        caveat = " Coverage is low." if any(row[-1] for row in verdicts) else ""
        yield f"Verdicts that match: {rest['matches']}; unclear: {rest['unclear']}.{caveat}"
