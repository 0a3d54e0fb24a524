"""Synthetic studies at the edges of what the report must show."""

import json
import random
import re

from support.mock_provider import MockProvider, completion, prompt_of
from support.quick_plan import ask
from support.studies import small_config, small_rows, write_rows, write_study

MARKUP = """<img src=x onerror="window.ran=1">{1+1} ${2+2} $& O'Hara\\ -- `*x*`"""
MARKED_NAME = "o'hara ${1+1} {x} & -- co"
RARE_LEVEL = "Zoroastrian"
SECRET = "private-"
ANSWERS = {"belief_1": 7, "belief_2": 7, "share_1": 3, "share_2": 3}


def people(count):
    rows = small_rows(count)
    for number, row in enumerate(rows):
        row["id"] = f"{SECRET}id-{number}"
    return rows


def add_imports(folder, rows, arms, **keys):
    """Each arm repeats the human answer half of the time, and otherwise answers at random."""
    draw = random.Random(1)
    simulated = [
        {
            "id": row["id"],
            "arm": number,
            **{c: draw.choice([row[c], draw.randint(1, high)]) for c, high in ANSWERS.items()},
            **{f"{c}_why": f"{SECRET}thought on {row['id']}, {c}: their age" for c in ANSWERS},
        }
        for number in range(len(arms))
        for row in rows
    ]
    folder.mkdir(parents=True, exist_ok=True)
    write_rows(folder / f"{SECRET}file.csv", simulated)
    source = {"file": f"{SECRET}file.csv", "id": "id", "asked": "separately", "synthetic": True}
    return {arm: source | keys | {"where": f"arm = {number}"} for number, arm in enumerate(arms)}


def write_marked(folder):
    """Markup in every text, a rare level, a rare code and private reasoning."""
    rows = people(60)
    for number, row in enumerate(rows):
        row["gender"] = RARE_LEVEL if number < 3 else [MARKUP, "Woman", "Man"][number % 3]
        row["twin"] = int(number < 2)
    config = small_config(title=MARKUP, note=MARKUP, analysis={"resamples": 20})
    config["claims"]["moon"] = MARKUP
    config["profile"]["demographics"]["age"] |= {"label": MARKUP, "aliases": ["age"]}
    config["profile"]["demographics"]["twin"] = {"label": "Is a twin", "column": "twin"}
    config["outcomes"]["belief"] |= {"label": MARKUP, "question": MARKUP}
    config["imports"] = add_imports(folder, rows, ["one"], label=MARKUP, reasoning="{column}_why")
    write_study(folder, config, rows)


def write_wide(folder):
    """Four outcomes without claims, and forty arms."""
    rows = people(30)
    outcomes = {
        column: {"question": "How much?", "range": [1, high], "column": column}
        for column, high in ANSWERS.items()
    }
    arms = [f"simulator_{number}" for number in range(40)]
    config = small_config(outcomes=outcomes, claims={}, imports=add_imports(folder, rows, arms))
    write_study(folder, config, rows)


def write_narrow(folder, respondents):
    """One outcome, one block and one arm."""
    rows = people(respondents)
    config = small_config(imports=add_imports(folder, rows, ["one"]))
    del config["outcomes"]["sharing"], config["profile"]["demographics"]
    write_study(folder, config, rows)


def respond(body):
    """Answers by age and refuses for the oldest; as an annotator, always says the same."""
    prompt = prompt_of(body)
    if body["model"] == "annotator":
        return '["age"]' if "JSON list" in prompt else '{"answer": "positive"}'
    age = int(re.search(r"Age: (\d+)", prompt)[1])
    if age >= 62:
        return completion(None, refusal=f"{SECRET}refusal")
    answer = 1 + (age > 45) + len(prompt) % 2
    reply = json.dumps({"reasoning": f"{SECRET}thought: aged {age}", "answer": answer})
    return completion(reply, model=f"/{SECRET}folder/scripted.gguf")


def write_asked(folder):
    """A scripted responder in two formats and an experiment, with annotators and a corpus."""
    with MockProvider(respond) as server:
        config = small_config(
            models={"scripted": server.model(reasoning="cot")},
            formats=["original", "composite", "swapped_demographics"],
            annotators={key: server.model("annotator", sample=20) for key in ["first", "second"]},
            corpus={"files": "corpus.jsonl"},
            analysis={"resamples": 20},
        )
        write_study(folder, config, people(70))
        spans = [{"text": f"{SECRET}span {n}: age and misinformation."} for n in range(6)]
        (folder / "corpus.jsonl").write_text("\n".join(map(json.dumps, spans)))
        ask(folder)


def write_edge_studies(directory):
    write_asked(directory / "asked")
    write_marked(directory / MARKED_NAME)
    write_wide(directory / "wide")
    write_narrow(directory / "narrow", 40)
    write_narrow(directory / "tiny", 6)
    write_study(directory / "no-arms", rows=people(30))
    models = {"later": {"model": "later", "base_url": "http://127.0.0.1:9/v1"}}
    write_study(directory / "unanswered", small_config(models=models), people(30))
