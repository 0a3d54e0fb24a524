"""One workspace of small synthetic studies, built once, for the tests of the SQL."""

import json
from pathlib import Path

import pytest

from support.journals import write_journal
from support.studies import build, plan, query, small_config, small_rows, write_study

MODEL = {"model": "scripted", "base_url": "http://127.0.0.1:9/v1"}
ODD_TEXT = "{{ x }} {# {claim} {profile} 'a' \"b\" \\1 %s 한국어"


def network_study():
    config = small_config(
        models={"plain": MODEL, "twin": MODEL, "thinker": MODEL | {"reasoning": "cot"}},
        formats=[
            "original",
            "alternative_order",
            "composite",
            "without_network",
            "swapped_network",
        ],
        alters={
            "slots": 3,
            "attributes": {
                "sex": {"label": "Sex", "column": "sex{i}", "values": {1: "Man", 2: "Woman"}},
                "age": {"label": "Age", "column": "age{i}"},
            },
            "ties": {"column": "knows{i}{j}", "tied": [1], "label": "friends"},
        },
    )
    config["profile"]["network"] = {
        "size": {"label": "Contacts", "network": "size"},
        "density": {"label": "Density", "network": "density"},
        "men": {"label": "Share of men", "share": {"sex": [1]}},
        "contact_age": {"label": "Mean age of contacts", "mean": "age"},
    }
    rows = small_rows()
    rows[0] |= {"age": 40, "gender": "Woman", "trust_1": 5, "trust_2": 2}
    rows[0] |= {"sex1": 1, "age1": 30, "sex2": 2, "age2": "", "sex3": 2, "age3": 45}
    rows[0] |= {"knows12": 1, "knows13": 0, "knows23": ""}
    rows[1] |= {"age": "", "gender": "Man", "trust_1": "", "trust_2": 1}
    for row in rows[2:]:
        row |= {"sex1": 1, "age1": 20 + row["id"]}
    return config, rows


def odd_text_study():
    config = small_config(
        models={"plain": MODEL},
        formats=["original", "alternative_order"],
        templates={"user": '{claim}|{profile}|{question}|{"answer": 1}', "system": ODD_TEXT[:10]},
    )
    config["claims"]["moon"] = ODD_TEXT
    rows = small_rows()
    rows[0]["gender"] = ODD_TEXT
    return config, rows


@pytest.fixture(scope="session")
def reply_cases():
    lines = Path(__file__).with_name("replies.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="session")
def workspace_dir(tmp_path_factory, reply_cases):
    root = tmp_path_factory.mktemp("pipeline")
    config, rows = network_study()
    write_study(root / "network", config, rows)
    write_study(root / "grown", config, [*rows[::-1], rows[5] | {"id": 99}])
    write_study(root / "odd", *odd_text_study())
    models = {
        "all": MODEL,
        "some": MODEL | {"sample": 5},
        "frugal": MODEL | {"answered_only": True, "replicates": 2},
    }
    rows = small_rows()
    rows[0]["belief_1"] = ""
    write_study(root / "sampled", small_config(models=models), rows)
    write_study(root / "parsed", small_config(models={"plain": MODEL}))

    requests = query(
        plan(root),
        "select request_id from fct_responses where study = 'parsed' and outcome = 'belief' "
        "and arm != 'human' order by respondent_id::int, claim",
    )
    fields = ["content", "finish_reason", "refusal"]
    replies = [
        {"request_id": request_id, "served_model": "scripted", **{f: case[f] for f in fields}}
        for (request_id,), case in zip(requests, reply_cases, strict=True)
    ]
    replies[0]["served_model"] = "scripted-2"
    stale = {"request_id": "0" * 32, "content": "1", "cost_usd": 0.25, "arm": "gone/original"}
    write_journal(root / "parsed", [*replies, stale])
    build(root)
    return root


@pytest.fixture(scope="session")
def warehouse(workspace_dir):
    return workspace_dir / "warehouse.duckdb"
