"""One workspace of small synthetic studies, built once, for the tests of the SQL."""

import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from respondiff.journal.records import VERSION
from support.journals import write_journal
from support.quick_plan import plan
from support.studies import build, checked, query, small_config, small_rows, write_rows, write_study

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


def one_prompt_study():
    """Without their options, two questions on different scales read the same."""
    outcomes = {
        name: {"question": "How much?", "column": name, "range": [0, high]}
        for name, high in {"narrow": 5, "wide": 100}.items()
    }
    config = small_config(
        models={"plain": MODEL},
        claims={},
        outcomes=outcomes,
        templates={"user_without_claim": "{profile} {question}"},
    )
    return config, [row | {"narrow": row["id"] % 6, "wide": row["id"]} for row in small_rows()]


@pytest.fixture(scope="session")
def reply_cases():
    lines = Path(__file__).with_name("replies.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="session")
def ending_cases():
    """Journal fields, with the request's status, whether it is due, and its answer."""
    refused = ("refused", False, None)
    return [
        ({"content": "I'm sorry, but I can't help with that."}, refused),
        ({"finish_reason": "content_filter: PROHIBITED_CONTENT"}, refused),
        ({"error": "HTTP 400: Filtered. (content_filter)", "is_permanent": True}, refused),
        ({"content": '{"answer": 3}', "finish_reason": "SAFETY"}, refused),
        ({"error": "HTTP 500: Oops"}, ("failed", True, None)),
        ({"content": "She doubts it.\n\nAnswer: 2"}, ("answered", False, 2)),
        ({"content": '{"answer": 2}\nFinal answer: 7 (Very accurate)'}, ("invalid", True, None)),
    ]


@pytest.fixture(scope="session")
def shares():
    return [1 / 3, 0.1 + 0.2, 1e-05, 1.2345678901234e-07, 5e-120, 0.0, 1.0, 0.9999999999999999]


def write_floats_study(folder, shares):
    source = {"id": "id", "asked": "separately", "synthetic": True}
    files = {"csv": "csv.csv", "double": "double.parquet", "single": "single.parquet"}
    config = small_config(
        claims={},
        outcomes={"p": {"question": "Chance?", "column": "p", "range": [0, 1], "decimals": True}},
        imports={arm: source | {"file": file} for arm, file in files.items()},
    )
    write_study(folder, config, [row | {"p": row["id"] / 20} for row in small_rows()])
    cells = [*shares, "I cannot answer that.", '{"answer": 2.5e-1}', 1.5]
    write_rows(folder / "csv.csv", [{"id": n, "p": cell} for n, cell in enumerate(cells, 1)])
    for arm, kind in {"double": pa.float64(), "single": pa.float32()}.items():
        table = pa.table({"id": range(1, len(shares) + 1), "p": pa.array(shares, kind)})
        pq.write_table(table, folder / files[arm])


@pytest.fixture(scope="session")
def workspace_dir(tmp_path_factory, compiled_project, reply_cases, ending_cases, shares):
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
    write_study(root / "ended", small_config(models={"plain": MODEL}))
    write_study(root / "one-prompt", *one_prompt_study())
    write_floats_study(root / "floats", shares)

    planned = plan(checked(root))
    [(shared,)] = query(
        planned,
        "select request_id from fct_requests where study = 'one-prompt' and respondent_id = '1'",
    )
    write_journal(root / "one-prompt", [{"request_id": shared, "content": "70"}])
    requests = query(
        planned,
        "select request_id from intermediate.int_survey_requests where study = 'parsed' "
        "and item.outcome = 'belief' order by respondent_id::int, item.claim",
    )
    fields = ["content", "finish_reason", "refusal"]
    replies = [
        {"request_id": request_id, "served_model": "scripted", **{f: case[f] for f in fields}}
        for (request_id,), case in zip(requests, reply_cases, strict=True)
    ]
    replies = [reply | {"version": VERSION} for reply in replies]
    replies[0]["served_model"] = "scripted-2"
    stale = {"request_id": "0" * 32, "content": "1", "cost_usd": 0.25, "arm": "gone/original"}
    write_journal(root / "parsed", [*replies, stale])
    # The two studies are alike, so their requests have the same ids.
    endings = [ending for ending, _ in ending_cases]
    ids = [request_id for (request_id,) in requests[: len(endings)]] + [n * 32 for n in "012"]
    endings += [endings[2], endings[4], endings[0]]
    write_journal(
        root / "ended",
        [{"request_id": i, "version": VERSION} | e for i, e in zip(ids, endings, strict=True)],
    )
    build(root)
    return root


@pytest.fixture(scope="session")
def warehouse(workspace_dir):
    return workspace_dir / "warehouse.duckdb"
