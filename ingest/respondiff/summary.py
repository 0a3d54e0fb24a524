"""The main findings, for the terminal."""

import shutil
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import duckdb

# Members of an ensemble are summed up by it; the report has their own verdicts.
VERDICTS = """
    select
        arms.label || if(arms.is_synthetic, ' [generated control]', '') as arm,
        outcomes.label as outcome,
        question, term, verdict, sentence, is_adverse, is_low_coverage
    from fct_verdicts as verdicts
    join dim_arms as arms using (study, arm)
    join (select * exclude (question) from dim_outcomes) as outcomes using (study, outcome)
    where study = $study
        and arm not in (select member_arm from dim_ensemble_members where study = $study)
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
        arg_min(estimate, later.position) filter (metric = 'coupling') as coupling
    from fct_findings
    join dim_arms as arms using (study, arm)
    join dim_outcomes as outcomes using (study, outcome)
    left join (select study, outcome as term, position from dim_outcomes) as later
        using (study, term)
    where study = $study and arms.kind != 'experiment' and (
        arms.kind != 'import'
        or arm not in (select member_arm from dim_ensemble_members where study = $study)
    )
    group by arms.label, outcomes.label, arms.position, outcomes.position
    order by outcomes.position, arms.position
"""
SPELLED_OUT = ("distribution", "coupling", "predictability")
LEGEND = """
Scores run from 0 to 1. EMD: how far their distribution is from the humans'.
rho: rank agreement with each person's own score. R2: the share that the profile
predicts. coupling: rank correlation with the next outcome. "Unclear" means that
the data cannot tell, not that it matches."""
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
    yield LEGEND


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
    for arm, verdicts in groupby(rows, key=itemgetter(0)):
        yield f"\n  {arm}"
        for line in _arm_lines(list(verdicts)):
            yield textwrap.fill(line, width, initial_indent=" " * 4, subsequent_indent=" " * 8)


def _arm_lines(verdicts: list[tuple[Any, ...]]) -> Iterator[str]:
    """For each outcome, every verdict in brief, then the main departures in full."""
    for outcome, rows in groupby(verdicts, key=itemgetter(1)):
        subjects, sentences, caveat = defaultdict(list), [], ""
        for _, _, question, term, verdict, sentence, is_adverse, is_low_coverage in rows:
            subjects[verdict.replace("_", " ")].append(term if question == "block" else question)
            caveat = " Coverage is low." if is_low_coverage else caveat
            if question == "experiment" or (is_adverse and question in SPELLED_OUT):
                sentences.append(f"  {sentence}")
        unclear = subjects.pop("unclear", [])
        parts = [f"{', '.join(names)}: {verdict}" for verdict, names in subjects.items()]
        parts += [f"{len(unclear)} unclear"] if unclear else []
        yield f"{outcome} - {'; '.join(parts)}.{caveat}"
        yield from sentences
