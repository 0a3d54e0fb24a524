"""The paper's tables, for the user's studies, as LaTeX (with booktabs)."""

from collections.abc import Iterator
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
        "²": r"\textsuperscript{2}",
        "\n": " ",
    }
)

# The catalogue's `latex_table` says which metrics each of these holds.
CAPTIONS = {
    "coupling": "Correlation between outcomes",
    "predictability": "Cross-validated explained variance of Elastic Net models",
    "agreement": "Divergence from, and agreement with, the respondents' scores",
    "blocks": "Explained variance by profile block",
}
TERM_HEADINGS = {"coupling": "With", "blocks": "Block"}

READING = r"Brackets hold 95\% intervals. Figures are rounded for privacy."

HEADINGS = """
    select metric, label from report.rpt_shown_metrics
    where study = ? and latex_table = ?
    order by position
"""
ROWS = """
    select outcomes.label, arm_label, term_label,
        map(list(metric), list([estimate, ci_low, ci_high, decimals]))
    from report.rpt_findings join report.rpt_outcomes as outcomes using (study, outcome)
    where study = $study and metric in $metrics and is_on_scores and not is_mirrored
    group by outcomes.position, outcomes.label, arm_position, arm_label, term_position, term_label
    order by outcomes.position, arm_position, term_position, term_label
"""


def latex_tables(con: duckdb.DuckDBPyConnection) -> dict[str, str]:
    return {name: "\n".join(_per_study(con, name)) for name in CAPTIONS}


def _per_study(con: duckdb.DuckDBPyConnection, name: str) -> Iterator[str]:
    studies = con.sql("select study, title, is_synthetic from report.rpt_studies order by study")
    for study, title, is_synthetic in studies.fetchall():
        headings = dict(con.execute(HEADINGS, [study, name]).fetchall())
        if rows := con.execute(ROWS, {"study": study, "metrics": list(headings)}).fetchall():
            subject = _text(title) + (" (synthetic respondents)" if is_synthetic else "")
            yield _typeset(name, subject, headings, rows)


def _typeset(name: str, subject: str, headings: dict[str, str], rows: list[tuple[Any, ...]]) -> str:
    names = ["Outcome", "Arm", *filter(None, [TERM_HEADINGS.get(name)])]
    head = _row([*names, *map(_text, headings.values())])
    body = [
        _row(
            [_text(label or "") for label in labels[: len(names)]]
            + [_figure(*figures.get(metric, [None] * 4)) for metric in headings]
        )
        for *labels, figures in rows
    ]
    # A longtable, since forty arms do not fit on a page.
    return "\n".join(
        [
            rf"\begin{{longtable}}{{{'l' * len(names)}{'r' * len(headings)}}}",
            rf"\caption{{{CAPTIONS[name]}: {subject}. {READING}}} \\",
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
