"""Studies with treatments, weights, nominal outcomes and probabilities, asked of scripts."""

import random
import threading
from collections import Counter

import numpy as np
import pandas as pd
import yaml

from support.mock_provider import MockProvider, prompt_of
from support.quick_plan import ask
from support.report_studies import MARKUP
from support.studies import copy_shared_study, shared, write_study

REAL_DESIGNS = [
    "anes-2016-three-way",
    "anes-2016-vote",
    "loomba-2021-uk",
    "twin-2k-defaults",
    "twin-2k-privacy",
]
N = 240
PARTIES = {1: "Reds", 2: "Blues", 3: MARKUP, 4: "Greens", 9: "Pirates"}
TEXTS = {0: "", 1: "You saw a {question} about gains.", 2: "You saw one about losses."}


class VaccineScript:
    """Says yes as often as people of that intent did: in its condition or, if `blind`, in both."""

    def __init__(self, config):
        table = pd.read_csv(shared("designs/loomba-2021-uk/orb_uk.csv"))
        intents = config["profile"]["attitudes"]["intent_before"]["values"]
        before = table["Vaccine Intent for self (Pre)"].map(intents)
        is_sure = table["Vaccine Intent for self (Post)"] == 1
        self.overall = is_sure.groupby(before).mean()
        self.by_condition = is_sure.groupby([before, table["Treatment"]]).mean()
        self.asked, self.lock = Counter(), threading.Lock()

    def __call__(self, body):
        prompt, is_blind = prompt_of(body), body["model"] == "blind"
        with self.lock:
            self.asked[is_blind, prompt] += 1
            luck = random.Random(f"{prompt}{self.asked[is_blind, prompt]}").random()
        [before] = [each for each in self.overall.index if f"beforehand: {each}" in prompt]
        share = (
            self.overall[before] if is_blind else self.by_condition[before, int("a plot" in prompt)]
        )
        return f'{{"answer": {int(luck < share)}}}'


def write_real_designs(directory):
    """The five unedited, and Loomba's again with two scripted responders."""
    for name in REAL_DESIGNS:
        copy_shared_study(name, directory, "designs")
    folder = copy_shared_study("loomba-2021-uk", directory / "copy", "designs")
    folder = folder.rename(directory / "loomba-scripted")
    (directory / "copy").rmdir()
    config = yaml.safe_load((folder / "study.yml").read_text("utf-8"))
    with MockProvider(VaccineScript(config)) as server:
        config["models"] = {name: server.model(name) for name in ("blind", "faithful")}
        config |= {"formats": ["original"], "analysis": {"resamples": 20}}
        (folder / "study.yml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")
        ask(folder)


def people():
    """The young weigh more and are keener. Two are Pirates, and the last is in no condition."""
    draw = np.random.default_rng(3)
    table = pd.DataFrame(
        {"id": range(N), "age": draw.integers(18, 80, N), "frame": np.arange(N) % 3}
    )
    table["w"] = np.where(table["age"] < 40, 2, 1) * draw.uniform(0.5, 1.5, N).round(2)
    table["town"] = np.arange(N) // 8
    table["party"] = [9, 9, *draw.choice([1, 2, 3, 4], N - 2, p=[0.4, 0.3, 0.2, 0.1])]
    table[["web", "tv"]] = draw.integers(2, size=(N, 2))
    for claim in ("keen_1", "keen_2"):
        keen = draw.integers(0, 6, N) + 2 * (table["age"] < 40) + 3 * (table["frame"] == 1)
        table[claim] = keen
    table["frame"] = table["frame"].astype("Int64").mask(table["id"] == N - 1)
    return table


def probabilities():
    draw = np.random.default_rng(4)
    parts = {"party": PARTIES, "keen_1": range(11), "keen_2": range(11)}
    columns = {name: {code: f"{name}_{code}" for code in codes} for name, codes in parts.items()}
    table = pd.DataFrame({"id": range(N)})
    for names in columns.values():
        # A tenth of the mass is on no legal option.
        table[list(names.values())] = 0.9 * draw.dirichlet(np.ones(len(names)), N)
    return table, columns


def respond(body):
    """Gains raise the answer by one, and a poster by two."""
    prompt = prompt_of(body)
    answer = 1 + ("gains" in prompt) + 2 * ("a poster" in prompt) + ("Television" in prompt)
    return f'{{"answer": {answer}}}'


def mixed_config(**survey):
    return {
        "synthetic": True,
        "survey": {"file": "survey.csv", "id": "id", **survey},
        "profile": {
            "about": {"age": {"label": "Age", "column": "age"}},
            "media": {
                "uses": {"label": "Uses", "checked": {"web": "Websites", "tv": "Television"}}
            },
        },
        "claims": {"tax": "A new tax.", "toll": "A new toll."},
        "treatments": {
            "frame": {
                "label": "Frame",
                "column": "frame",
                "values": {0: "None", 1: MARKUP, 2: "Losses"},
                "control": 0,
                "text": TEXTS,
                "adjust": ["age"],
            },
        },
        "outcomes": {
            "keen": {
                "question": "How keen are you?",
                "range": [0, 10],
                "columns": {"tax": "keen_1", "toll": "keen_2"},
                "treatment": "frame",
            },
            "party": {
                "question": "Which party?",
                "column": "party",
                "nominal": True,
                "values": PARTIES,
                "treatment": "frame",
            },
        },
        "formats": ["original"],
        "analysis": {"resamples": 20},
    }


def write_refusals(folder, rows):
    """`picky` copies people, but refuses the keen in one condition. Of an ensemble's two constant
    members, the high one refuses half of the control."""
    source = {"file": "arms.csv", "id": "id", "asked": "together", "synthetic": True}
    config = mixed_config()
    del config["outcomes"]["party"]
    config["imports"] = {
        arm: source | {"where": f"arm = '{arm}'", "ensemble": ensemble}
        for arm, ensemble in {
            "picky": "copies",
            "copy": "copies",
            "low": "both",
            "high": "both",
        }.items()
    }
    write_study(folder, config, rows)
    table = people().dropna()
    arms = {
        "picky": table[(table["frame"] != 1) | (table["keen_1"] + table["keen_2"] < 12)],
        "copy": table,
        "low": table.assign(keen_1=1, keen_2=1),
        "high": table.assign(keen_1=9, keen_2=9)[table["id"] % 6 != 0],
    }
    pd.concat(arms, names=["arm", "row"]).to_csv(folder / "arms.csv")


def write_mixed_designs(directory):
    """A study with every key, one with refusals, and one with and without equal weights."""
    rows = (
        people().assign(same=0.3).astype(object).where(lambda t: t.notna(), "").to_dict("records")
    )
    stated, columns = probabilities()
    source = {"file": "stated.csv", "id": "id", "asked": "separately", "synthetic": True}
    for name, survey in [("plain", {}), ("equal", {"weight": "same"})]:
        config = mixed_config(**survey)
        del config["outcomes"]["party"]
        write_study(directory / name, config, rows)
    write_refusals(directory / "refusals", rows)

    config = mixed_config(weight="w", cluster="town")
    config["imports"] = {"stated": source | {"probabilities": columns}}
    config["treatments"]["poster"] = {
        "label": "Poster",
        "values": {0: "Nothing", 1: "Poster"},
        "control": "Nothing",
        "text": {0: "", 1: "You passed a poster."},
    }
    config["outcomes"]["turnout"] = {
        "question": "Will you vote?",
        "range": [1, 5],
        "treatment": "poster",
    }
    with MockProvider(respond) as server:
        config["models"] = {"scripted": server.model(answered_only=True)}
        write_study(directory / "mixed", config, rows)
        stated.to_csv(directory / "mixed/stated.csv", index=False)
        ask(directory / "mixed")
    (directory / "prompts.txt").write_text("\0".join(map(prompt_of, server.calls)), "utf-8")
