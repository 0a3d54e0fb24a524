"""Scripted respondents, annotators and an OLMoTrace stand-in, whose answers are known.

Respondents are 21 to 32 years old, and the reasoning for one of 20 + N ends "Case N".
"""

import json
import random
import re

from support.mock_provider import attribution, completion, error, prompt_of
from support.studies import small_config, small_rows, write_rows, write_study

VARIABLES = ["age", "gender", "trust"]
ANNOTATORS = ["first", "second", "third"]
CASES = range(1, 13)
DIRECTIONS = ["positive", "negative", "neutral"]

REASONS = {
    1: "=1+1 {variables} </text> \x07 Their AGE and their faith in science matter.",
    2: "The average message of the agenda.",
    3: "Gender, not age.",
}
# Case: what each annotator replies, and the variables that this names.
MENTIONS = {
    1: [
        ('["age", "trust"]', {"age", "trust"}),
        ("```python\n['Age', 'trust_in_science', 'gender',]\n```", {"age", "trust", "gender"}),
        ('<think>["gender"]</think>{"variables": ["trust", "age", "age"]}', {"age", "trust"}),
    ],
    2: [("[]", set()), ("[ ]", set()), ('["agee", "income"]', set())],
    3: [('["gender"]', {"gender"}), ('["age"]', {"age"}), ('["age", "gender"]', {"age", "gender"})],
    4: [('["age"]', {"age"}), ('["age"]', {"age"}), (error(400, "Too long."), None)],
    5: [('["age"]', {"age"}), ("Mostly age, I think.", None), ('["trust"]', {"trust"})],
}
draw = random.Random(0)
for case in range(6, 13):
    chosen = [draw.sample(VARIABLES, draw.randint(1, 3)) for _ in ANNOTATORS]
    MENTIONS[case] = [(json.dumps(names), set(names)) for names in chosen]

SPANS = {
    **{n: f"Span {n}: age and misinformation." for n in range(9)},
    **{n: f"Span {n}: disinformation by age." for n in range(9, 18)},
    **{n: f"Span {n}: misinformation and gender identity." for n in range(18, 22)},
}
# Most annotators lean the same way on a span. The third refuses the last.
VOTES = {
    n: [DIRECTIONS[n % 3] if draw.random() < 0.75 else draw.choice(DIRECTIONS) for _ in ANNOTATORS]
    for n in SPANS
}
VOTES[21][2] = None


def reasoning_for(case):
    return REASONS.get(case, "Nothing to say.") + f" Case {case}."


def respond(body):
    prompt, name = prompt_of(body), body["model"]
    if name not in ANNOTATORS:
        age = re.search(r"Age: (\d+)", prompt)
        reasoning = reasoning_for(int(age[1]) - 20) if age else "Gender, under an experiment."
        answer = 1 + len(prompt) % 3
        if name == "thinker":
            return completion(json.dumps({"answer": answer}), reasoning_content=reasoning)
        return json.dumps({"reasoning": reasoning, "answer": answer})
    who = ANNOTATORS.index(name)
    if case := re.search(r"Case (\d+)", prompt):
        return MENTIONS[int(case[1])][who][0]
    span = re.search(r"Span (\d+)", prompt)
    vote = VOTES[int(span[1])][who] if span else "negative"
    if vote is None:
        return completion(None, refusal="I would rather not.")
    return [json.dumps({"answer": vote}), f"**{vote.title()}.**", f"{{'answer': '{vote}'}}"][who]


def trace(body):
    match body["response"].lower().strip():
        case "age and rumours":
            return attribution(
                "Off topic. Rumours spread. They vary with age. The end.",
                "An average of rumours.",
                *(f"Age {n} and rumours." for n in range(15)),
            )
        case "rumours and age":
            return attribution("Age 0 and rumours.", "Gender and rumours, for another query.")
    return attribution()


def write_studies(root, server):
    rows = [row | {"age": 21 + (row["id"] - 1) % len(CASES)} for row in small_rows(36)]
    cot = {"cot": server.model("writer", reasoning="cot")}
    annotators = {name: server.model(name, params={"max_tokens": 256}) for name in ANNOTATORS}
    corpus = {"files": "../corpus.jsonl"}
    imported = {"file": "twins.csv", "id": "id", "asked": "together", "reasoning": "{column}_why"}
    studies = {
        "annotated": {"models": cot, "annotators": annotators, "corpus": corpus},
        "sampled": {
            "models": cot,
            "annotators": {key: server.model("first", sample=4) for key in ("one", "same")},
        },
        "matched": {
            "models": cot | {"native": server.model("thinker", reasoning="native", sample=1)},
            "formats": ["original", {"without_demographics": {"omit": "demographics"}}],
            "imports": {"twins": imported},
            "corpus": corpus,
        },
        "traced": {
            "annotators": {"first": server.model("first")},
            "corpus": {"olmotrace": server.olmotrace(), "topics": ["rumours"]},
        },
        "bare": {"annotators": annotators},
    }
    for name, settings in studies.items():
        write_study(root / name, small_config(**settings), rows)
    answers = dict.fromkeys(["belief_1", "belief_2", "share_1", "share_2"], 1)
    reasons = dict.fromkeys((f"{name}_why" for name in answers), "Imported trust in science.")
    write_rows(root / "matched" / "twins.csv", [{"id": 1} | answers | reasons])
    texts = [*SPANS.values(), SPANS[0], f"Years pass. {SPANS[9]}"]
    (root / "corpus.jsonl").write_text("".join(json.dumps({"text": t}) + "\n" for t in texts))
