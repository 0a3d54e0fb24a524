"""Synthetic panels of which a sample was interviewed, simulated by scripts."""

import re

import numpy as np
import pandas as pd
import yaml

from support.mock_provider import MockProvider, prompt_of
from support.quick_plan import ask
from support.report_studies import MARKUP

N, SAMPLED = 1_000, 250
SOURCE = {"file": "arms.csv", "id": "id", "asked": "together", "synthetic": True}


def panel(n=N, sampled=SAMPLED):
    """Support peaks in middle age, which a regression on the profile cannot follow."""
    draw = np.random.default_rng(11)
    table = pd.DataFrame({"id": range(n), "age": draw.integers(18, 83, n)})
    table["party"] = draw.choice(["Red", "Blue"], n)
    table["drawn"] = draw.permutation(n) < sampled
    table["frame"] = draw.choice([0, 1], n, p=[0.3, 0.7])
    table["w"] = draw.uniform(0.5, 2, n).round(2)
    liking = 6 - abs(table["age"] - 50) / 8 + (table["party"] == "Red") + draw.normal(0, 0.7, n)
    table["tax"] = liking.round().clip(1, 7).astype(int)
    table["fee"] = (liking + table["frame"] - 1).round().clip(1, 7).astype(int)
    table["vote"] = np.where(draw.random(n) < 0.6, 1 + (table["party"] == "Red"), 3)
    return table.astype({"drawn": int})


def respond(body):
    """Knows the curve, and is a point too keen. It votes for the first option."""
    prompt = prompt_of(body)
    age = int(re.search(r"Age: (\d+)", prompt)[1])
    answer = 1 if "vote" in prompt else min(round(7.5 - abs(age - 50) / 8), 7)
    return f'{{"answer": {answer}}}'


def config(sampled, **outcomes):
    return {
        "synthetic": True,
        "survey": {"file": "panel.csv", "id": "id", "sampled": sampled, "weight": "w"},
        "profile": {
            "about": {
                "age": {"label": "Age", "column": "age"},
                "party": {"label": "Party", "column": "party", "nominal": True},
            }
        },
        "outcomes": {"tax": {"question": "A tax?", "column": "tax", "range": [1, 7]}, **outcomes},
        "formats": ["original"],
        "analysis": {"resamples": 50},
    }


def write(folder, study, table, arms=None):
    folder.mkdir(parents=True)
    (folder / "study.yml").write_text(yaml.safe_dump(study, sort_keys=False), "utf-8")
    table.to_csv(folder / "panel.csv", index=False)
    if arms is not None:
        arms.to_csv(folder / "arms.csv", index=False)


def write_panels(directory):
    """Two asked of a priced script, one with imports, a tiny one, and a sample of the old."""
    table = panel()
    asked = config(
        "drawn = 1",
        fee={"question": "A fee?", "column": "fee", "range": [1, 7], "treatment": "frame"},
        toll={"question": "A toll?", "range": [1, 13], "claims": ["city"]},
    )
    asked["claims"] = {"city": MARKUP}
    frame = {"label": "Frame", "column": "frame", "values": {0: "None", 1: "Gains"}, "control": 0}
    asked["treatments"] = {"frame": frame | {"text": {0: "", 1: "You read of gains."}}}
    # What stands in the rows of the unsampled is to be ignored.
    junk = table.copy()
    junk.loc[junk["drawn"] == 0, ["tax", "fee", "frame"]] = 99, 1, 0
    with MockProvider(respond) as server:
        price = {"input": 10, "output": 0}
        asked["models"] = {"script": server.model(price=price)}
        write(directory / "asked", asked, junk)
        pilot = config(None) | {"models": {"script": server.model(price=price, sample=60)}}
        write(directory / "pilot", pilot, table)
        ask(directory)

    vote = {"question": "Your vote?", "nominal": True, "values": {1: "A", 2: "B", 3: "C"}}
    imported = config("drawn = 1", vote=vote | {"column": "vote"}, recall=vote)
    draw = np.random.default_rng(12)
    close = (table["tax"] + draw.integers(-1, 2, N)).clip(1, 7)
    arms = {
        "close": table.assign(tax=close, recall=2),
        "noise": table.assign(tax=draw.integers(1, 8, N), vote=draw.integers(1, 4, N)),
        "two_batches": table.assign(tax=(close + 1 - table["drawn"]).clip(1, 7)),
        "sampled_only": table.assign(tax=close)[table["drawn"] == 1],
    }
    imported["imports"] = {arm: SOURCE | {"where": f"arm = '{arm}'"} for arm in arms}
    rows = pd.concat(arms, names=["arm", "row"]).reset_index().assign(recall=2)
    write(directory / "imported", imported, table, rows)

    write(
        directory / "tiny", config("id < 25") | {"imports": {"close": SOURCE}}, table, arms["close"]
    )
    chosen = config("age > 60") | {"imports": {"close": SOURCE}}
    write(directory / "chosen", chosen, table, arms["close"])
