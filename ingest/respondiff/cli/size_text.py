"""The plan for the next study, for the terminal."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import pandas as pd

from respondiff.api import Sizes
from respondiff.asking.spending.prices import dollars
from respondiff.cli.tables import table, wrapped
from respondiff.config.spelling import counted

FEWEST_JUDGED = 30
HEADINGS = [
    "",
    "Simulation",
    "Margin",
    "Humans alone",
    "Panel",
    "With profile",
    "With both",
    "Price",
]
TOO_FEW = "A margin of error is planned from 30 humans or more, whose answers differ."
READING = (
    "These are the humans to interview, in a sample of the same design, for a 95% margin of error: "
    "alone, with the profiles of a panel, and with the best simulation of that panel as well. "
    "A panel helps only if it is larger than that. The price is of the calls still to make."
)


def describe_sizes(sizes: Sizes) -> Iterator[str]:
    humans, samples = map(_records, sizes)
    for study in sorted({row["study"] for row in [*humans, *samples]}):
        needs = [row for row in humans if row["study"] == study]
        yield f"\n{study}"
        yield table(HEADINGS, map(_need, needs)) if needs else wrapped(TOO_FEW, 2)
        if needs and (why := needs[0]["note"]):
            yield wrapped(f"Here {why}. A panel will help only once that is mended.", 2)
        own = (row for row in samples if row["study"] == study)
        for _, steps in groupby(own, itemgetter("simulator")):
            yield wrapped(_samples(list(steps)), 2)
    if humans:
        yield f"\n{wrapped(READING, 0)}"
    elif not samples:
        yield TOO_FEW


def _records(frame: pd.DataFrame) -> list[dict[Any, Any]]:
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def _need(row: dict[str, Any]) -> list[str]:
    counts = row["humans_alone"], row["panel"], row["humans_with_profile"], row["humans_with_arm"]
    price = "unknown" if row["price_usd"] is None else dollars(row["price_usd"])
    return [
        f"{row['outcome']}: {row['quantity']} {row['term'] or ''}".strip(),
        row["arm"] or "none shown to help",
        f"±{row['margin']:g}",
        *("-" if count is None else f"{count:,.0f}" for count in counts),
        price if row["arm"] else "-",
    ]


def _samples(steps: list[dict[str, Any]]) -> str:
    """One model's."""
    first = steps[0]
    start = f"{first['simulator']}, asked about {counted(first['asked'], 'human')},"
    if first["asked"] < FEWEST_JUDGED:
        return f"{start} has too few for any verdict. Try `sample: 100`."
    if not first["open_verdicts"]:
        return f"{start} has no open verdict that more respondents are expected to settle."
    parts = [f"{start} has {counted(first['open_verdicts'], 'open verdict')}."]
    reached = [step for step in steps if step["is_in_reach"]]
    # The cheapest step, one in between, and the one that settles most.
    for place in sorted({0, len(reached) // 2, len(reached) - 1}) if reached else []:
        step = reached[place]
        price = "" if step["price_usd"] is None else f", for {dollars(step['price_usd'])} more"
        parts.append(f"`sample: {step['sample']}` should settle {step['settled']}{price}.")
    if beyond := steps[len(reached) :]:
        subject = "The rest" if reached else "Settling any"
        parts.append(f"{subject} would take more interviews: {beyond[0]['sample']:,} or so.")
    return " ".join(parts)
