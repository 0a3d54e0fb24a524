"""The plan for the next study, for the terminal."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from respondiff.api import Sizes
from respondiff.asking.spending.prices import dollars
from respondiff.cli.tables import table, wrapped
from respondiff.config.spelling import counted

HEADINGS = ["", "Best simulation", "Margin", "Alone", "Panel", "With profile", "And it", "Calls"]
READING = (
    "These are the humans to interview, in a sample of the same design, for a 95% margin of error: "
    "alone, with the profiles of a panel, and with the best simulation of that panel as well. "
    "Calls is the price of those still to make."
)


def describe_sizes(sizes: Sizes) -> Iterator[str]:
    humans, samples = map(_records, sizes)
    for study in sorted({row["study"] for row in [*humans, *samples]}):
        yield f"\n{study}"
        if lines := [_need(row) for row in humans if row["study"] == study]:
            yield table(HEADINGS, lines)
        yield from (wrapped(_sample(row), 2) for row in samples if row["study"] == study)
    too_few = "No outcome has the 30 humans that a margin of error is planned from."
    yield f"\n{wrapped(READING if humans else too_few, 0)}"


def _records(frame: pd.DataFrame) -> list[dict[Any, Any]]:
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def _need(row: dict[str, Any]) -> list[str]:
    counts = row["humans_alone"], row["panel"], row["humans_with_profile"], row["humans_with_arm"]
    price = "unknown" if row["price_usd"] is None else dollars(row["price_usd"])
    return [
        f"{row['outcome']}: {row['quantity']} {row['term'] or ''}".strip(),
        row["arm"] or "none is shown to help",
        f"±{row['margin']:g}",
        *("-" if count is None else f"{count:,.0f}" for count in counts),
        price if row["arm"] else "-",
    ]


def _sample(row: dict[str, Any]) -> str:
    start = f"{row['simulator']}, at {counted(row['asked'], 'respondent')},"
    if not row["open_verdicts"]:
        return f"{start} has no open verdict that more respondents are expected to settle."
    parts = [f"{start} has {counted(row['open_verdicts'], 'open verdict')}."]
    if row["sample"]:
        price = "" if row["price_usd"] is None else f", for about {dollars(row['price_usd'])} more"
        parts.append(f"`sample: {row['sample']}` should settle {row['settled']}{price}.")
    if row["humans_for_next"]:
        left, fewest = row["open_verdicts"] - row["settled"], row["humans_for_next"]
        parts.append(f"{left} would take a larger survey, of {fewest:,} humans or more.")
    return " ".join(parts)
