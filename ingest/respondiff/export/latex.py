"""The paper's tables, for the user's studies, as LaTeX (with booktabs)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import duckdb

ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "\n": " ",
    }
)


@dataclass(frozen=True)
class Table:
    caption: str
    headings: dict[str, str]
    """Metric: its column heading."""
    term_heading: str | None = None


TABLES = {
    "coupling": Table(
        "Rank correlation between outcomes",
        {"coupling": r"$\rho$", "coupling_gap": "Gap", "coupling_excess": "Excess"},
        "With",
    ),
    "predictability": Table(
        "Cross-validated explained variance of Elastic Net models",
        {"r2": "$R^2$", "r2_gap": "Gap", "r2_excess": "Excess"},
    ),
    "agreement": Table(
        "Divergence from, and agreement with, the respondents' scores",
        {"jsd": "JSD", "emd": "EMD", "spearman": r"$\rho$"},
    ),
    "blocks": Table(
        "Explained variance by profile block",
        {"r2_without": "$R^2$ without", "r2_retained": "Retained", "shapley": "Shapley"},
        "Block",
    ),
}

READING = r"Brackets hold 95\% intervals. Figures are rounded for privacy."

ROWS = """
    select
        outcomes.label, arms.label || if(arms.is_synthetic and kind != 'human', ' (synthetic)', ''),
        replace(term, '_', ' '), map(list(metric), list([estimate, ci_low, ci_high, decimals]))
    from intermediate.int_disclosed_findings
    join intermediate.int_disclosed_arms as arms using (study, arm)
    join report.rpt_outcomes as outcomes using (study, outcome)
    where study = $study and metric in $metrics and (term is not null) = $has_term
    group by outcomes.position, outcomes.label, arms.position, arms.label, arms.is_synthetic,
        kind, term
    order by outcomes.position, arms.position, term
"""


def latex_tables(con: duckdb.DuckDBPyConnection) -> dict[str, str]:
    return {name: "\n".join(_per_study(con, table)) for name, table in TABLES.items()}


def _per_study(con: duckdb.DuckDBPyConnection, table: Table) -> Iterator[str]:
    studies = con.sql("select study, title, is_synthetic from report.rpt_studies order by study")
    for study, title, is_synthetic in studies.fetchall():
        choice = {"metrics": list(table.headings), "has_term": bool(table.term_heading)}
        if rows := con.execute(ROWS, {"study": study, **choice}).fetchall():
            subject = _text(title) + (" (synthetic respondents)" if is_synthetic else "")
            yield _typeset(table, subject, rows)


def _typeset(table: Table, subject: str, rows: list[tuple[Any, ...]]) -> str:
    names = ["Outcome", "Arm", *filter(None, [table.term_heading])]
    head = _row([*names, *table.headings.values()])
    body = [
        _row(
            [_text(label) for label in labels[: len(names)]]
            + [_figure(*figures.get(metric, [None] * 4)) for metric in table.headings]
        )
        for *labels, figures in rows
    ]
    # A longtable, since forty arms do not fit on a page.
    return "\n".join(
        [
            rf"\begin{{longtable}}{{{'l' * len(names)}{'r' * len(table.headings)}}}",
            rf"\caption{{{table.caption}: {subject}. {READING}}} \\",
            rf"\toprule {head} \midrule \endfirsthead",
            rf"\toprule {head} \midrule \endhead",
            *body,
            r"\bottomrule",
            r"\end{longtable}",
            "",
        ]
    )


def _row(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _text(text: str) -> str:
    # The braces keep a leading [ or * from being read as part of the line break before it.
    return "{" + text.translate(ESCAPES) + "}"


def _figure(
    estimate: float | None, low: float | None, high: float | None, decimals: float | None
) -> str:
    if estimate is None or decimals is None:
        return "--"
    places = f"z.{min(int(decimals), 3)}f"
    return f"${estimate:{places}}$" + (
        "" if low is None else f" $[{low:{places}}, {high:{places}}]$"
    )
