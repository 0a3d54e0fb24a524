"""The main findings, for the terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import duckdb

from respondiff.checks.results import Failure, describe_failures
from respondiff.cli.design_tables import choice_tables, effect_tables
from respondiff.cli.estimate_text import answers
from respondiff.cli.tables import number, table, wrapped

STUDIES = """
    select study, title || if(count(*) over (partition by title) > 1, ' [' || study || ']', ''),
        sampled, respondents - sampled, is_synthetic,
        if(is_weighted, effective_respondents, null)
    from dim_studies
    order by study
"""
METRICS = """
    select metric, label, definition from report.rpt_shown_metrics
    where study = ? and in_summary
    order by position
"""
# Members of an ensemble are summed up by it; the report has their own figures and verdicts.
FIGURES = """
    select outcomes.label, arms.label, max(n), map_from_entries(list((metric, estimate)))
    from (
        select distinct on (study, arm, outcome, metric) *
        from fct_findings join dim_metrics using (metric)
        left join (select study, outcome as term, position as later from dim_outcomes)
            using (study, term)
        where study = $study and (term is null or term_kind = 'outcome')
        order by later
    )
    join report.rpt_arms as arms using (study, arm)
    join dim_outcomes as outcomes using (study, outcome)
    where outcomes.kind = 'ordered' and not (arms.kind = 'import' and is_member)
    group by outcomes.position, outcomes.label, arms.position, arms.label
    order by outcomes.position, arms.position
"""
VERDICTS = """
    select arms.label, outcomes.label,
        case verdicts.question
            when 'block' then term
            when 'effect' then 'effect of ' || conditions.label
            else verdicts.question
        end,
        verdict, unclear_because, if(in_summary, sentence, null), is_low_coverage
    from fct_verdicts as verdicts
    join dim_verdicts using (question, verdict)
    join report.rpt_arms as arms using (study, arm)
    join dim_outcomes as outcomes using (study, outcome)
    left join dim_conditions as conditions using (study, term)
    where study = $study and not is_member and option_of is null
    order by arms.position, outcomes.position, verdicts.position, conditions.position, term
"""
UNCLEAR = (
    '"Unclear" means that the data cannot tell, not that it matches. The report and fct_verdicts '
    "say what is ruled out, and how many respondents would settle it."
)


def data_warnings(con: duckdb.DuckDBPyConnection) -> Iterator[str]:
    failed = (
        "select study, severity, file, message from fct_checks where not is_passed order by all"
    )
    for study, rows in groupby(con.sql(failed).fetchall(), key=itemgetter(0)):
        yield describe_failures(f"{study} has warnings.", [Failure(*row[1:]) for row in rows])


def study_headings(con: duckdb.DuckDBPyConnection) -> Iterator[tuple[str, str]]:
    for study, title, sampled, others, is_synthetic, effective in con.sql(STUDIES).fetchall():
        kind = "synthetic respondents" if is_synthetic else "respondents"
        weighted = f", weighted (effective sample size {effective:,.0f})" if effective else ""
        panel = f", and {others:,} further profiles" if others else ""
        yield study, f"{title}: {sampled:,} {kind}{weighted}{panel}"


def main_findings(con: duckdb.DuckDBPyConnection) -> Iterator[str]:
    definitions: dict[str, str] = {}
    for study, heading in study_headings(con):
        yield f"\n{heading}\n"
        metrics = con.execute(METRICS, [study]).fetchall()
        rows = con.execute(FIGURES, {"study": study}).fetchall()
        scores = [_figures(metrics, rows)] if rows else []
        definitions |= {label: definition for _, label, definition in metrics if rows}
        yield "\n\n".join([*scores, *choice_tables(con, study), *effect_tables(con, study)])
        yield from _verdicts(con.execute(VERDICTS, {"study": study}).fetchall())
        yield from answers(con, study, toplines=False)
    yield ""
    yield from (wrapped(f"{label}: {definition}.", 0) for label, definition in definitions.items())
    yield wrapped(UNCLEAR, 0)


def _figures(metrics: list[tuple[Any, ...]], rows: list[tuple[Any, ...]]) -> str:
    return table(
        ["", "", "n", *(label for _, label, _ in metrics)],
        (
            [outcome, arm, f"{n or 0:,}", *(number(figures.get(name)) for name, *_ in metrics)]
            for outcome, arm, n, figures in rows
        ),
    )


def _verdicts(rows: list[tuple[Any, ...]]) -> Iterator[str]:
    if not rows:
        yield "\n  No simulated answers yet. Add `models` or `imports` to study.yml."
    for arm, verdicts in groupby(rows, key=itemgetter(0)):
        yield f"\n  {arm}"
        yield from (wrapped(line, 4) for line in _arm_lines(list(verdicts)))


def _arm_lines(verdicts: list[tuple[Any, ...]]) -> Iterator[str]:
    """For each outcome, every verdict in brief, then the main departures in full."""
    for outcome, rows in groupby(verdicts, key=itemgetter(1)):
        subjects, sentences, caveat = defaultdict(list), [], ""
        unclear: Counter[str] = Counter()
        for _, _, subject, verdict, unclear_because, sentence, is_low_coverage in rows:
            if unclear_because:
                unclear[unclear_because.replace("_", " ")] += 1
            else:
                subjects[verdict.replace("_", " ")].append(subject)
            caveat = " Coverage is low." if is_low_coverage else caveat
            if sentence:
                sentences.append(f"  {sentence}")
        parts = [f"{', '.join(names)}: {verdict}" for verdict, names in subjects.items()]
        reasons = ", ".join(f"{count} {reason}" for reason, count in sorted(unclear.items()))
        parts += [f"{unclear.total()} unclear ({reasons})"] if unclear else []
        yield f"{outcome} - {'; '.join(parts)}.{caveat}"
        yield from sentences
