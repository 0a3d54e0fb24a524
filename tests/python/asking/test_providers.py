"""What is sent to each kind of server, and what is kept of its reply."""

import json
import time
from collections import Counter
from itertools import pairwise

import duckdb
import pytest
from pydantic import ValidationError

from respondiff.asking.targets import targets_of
from respondiff.config.identity import model_identity
from respondiff.config.models import Model
from respondiff.paths import EXAMPLES_DIR
from respondiff.workspace import open_workspace
from support.journals import as_format_1, records
from support.mock_provider import Http, attribution, completion
from support.numbered import ANSWER, number_of

WHOLE = {"temperature": 1, "top_p": 1, "top_k": 0, "min_p": 0}
ROUTING = {"require_parameters": True, "data_collection": "deny"}


@pytest.mark.parametrize(
    ("keys", "settings"),
    [
        ({}, {"max_tokens": 256}),
        ({"params": {"max_completion_tokens": 9}}, {"max_completion_tokens": 9}),
        (
            {"provider": "openai", "params": {"max_tokens": 9, "reasoning_effort": None}},
            {"max_completion_tokens": 9},
        ),
        ({"provider": "ollama", "params": {"max_completion_tokens": 9}}, {"max_tokens": 9}),
        (
            {"provider": "deepseek", "reasoning": "cot"},
            {"max_tokens": 1024, "thinking": {"type": "disabled"}},
        ),
        (
            {"provider": "openrouter", "params": {"provider": {"only": ["a"]}}},
            {"max_tokens": 256, "provider": ROUTING | {"only": ["a"]}},
        ),
        (
            {"provider": "llama-server", "params": {"temperature": 0.5}},
            {"max_tokens": 256} | WHOLE | {"temperature": 0.5},
        ),
    ],
)
def test_a_call_holds_only_the_settings_that_are_needed(cli, study, server, keys, settings):
    assert cli("ask", study({"m": server.model(**keys)}, 1)).exit_code == 0
    [call] = server.calls
    assert [message["role"] for message in call.pop("messages")] == ["system", "user"]
    assert call == {"model": "mock"} | settings
    assert server.seen[-1][2]["content-type"] == "application/json"


def test_a_bare_address_of_llama_server_keeps_the_whole_distribution(cli, study, server):
    server.owned_by = "llamacpp"
    cli("ask", study({"m": server.model()}))
    assert [call.items() >= WHOLE.items() for call in server.calls] == [True] * 4


def test_text_reaches_the_model_and_the_journal_as_typed(cli, study, server):
    typed = '{{ x }} {# {% raw "it\'s" \\n $1 ? 나는 과학을 믿는다 🙂 "target":"a"'
    folder = study({"한'글\"": server.model()}, templates={"system": typed})
    cli("ask", folder)
    assert [call["messages"][0]["content"] for call in server.calls] == [typed] * 4
    study({"m": server.model("another")}, templates={"system": typed})
    cli("ask", folder)
    kept = duckdb.sql(f"select system_message from '{folder}/journal/prompts/*.parquet'")
    assert kept.fetchall() == [(typed,)] * 4


def test_every_shape_of_reply_is_kept(cli, study, server):
    xai = {"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 50}
    cases = {
        "deepseek": (completion("{a", reasoning_content="why"), {"reasoning": "why"}),
        "vllm": (completion("{b", reasoning="so"), {"reasoning": "so"}),
        "details": (completion(ANSWER, reasoning_details=[{"text": "x"}]), {"reasoning": "x"}),
        "parts": (completion([{"type": "text", "text": "{c"}]), {"content": "{c"}),
        "mistral": (
            completion([{"type": "thinking", "thinking": [{"text": "hm"}]}, {"text": "{d"}]),
            {"content": "{d", "reasoning": "hm"},
        ),
        "null": (completion(None, finish_reason="length"), {"finish_reason": "length"}),
        "refusal": (completion(None, refusal="No."), {"refusal": "No."}),
        "xai": (
            completion(ANSWER, usage=xai | {"cost_in_usd_ticks": 5 * 10**9}),
            {"output_tokens": 40, "cost_usd": 0.5},
        ),
        "odd usage": (completion(ANSWER, usage={"prompt_tokens": "x"}), {"content": ANSWER}),
        "half an emoji": (completion("{\ud83d \0"), {"content": "{\ufffd \0"}),
        "bad bytes": (
            Http(200, json.dumps(completion("{?")).encode().replace(b"?", b"\xff")),
            {"content": "{\ufffd"},
        ),
    }
    server.responder = lambda body: list(cases.values())[number_of(body)][0]
    folder = study({"m": server.model(attempts=1, reasoning="native")}, len(cases))
    assert cli("ask", folder).exit_code == 0
    kept = sorted(records(folder), key=lambda record: int(record["respondent_id"]))
    for record, (_, expected) in zip(kept, cases.values(), strict=True):
        assert record.items() >= expected.items()
        assert "error" not in record


def test_a_change_of_served_model_is_flagged(cli, study, server):
    server.responder = lambda body: completion(ANSWER, model=f"v{len(server.calls) > 2:d}")
    result = cli("ask", study({"m": server.model()}), "--concurrency", 1)
    assert "the served model changed within m/original" in result.output


def test_traces_are_free_paced_and_journalled_whole(cli, study, server):
    arrivals = []
    server.tracer = lambda body: arrivals.append(time.monotonic()) or attribution(body["response"])
    corpus = {"olmotrace": server.olmotrace(index="olmo-2", requests_per_second=20)}
    folder = study({}, corpus=corpus)
    assert cli("ask", folder).exit_code == 0
    assert {path for _, path, _ in server.seen} == {"/olmo-2/attribution"}
    settings = {"maximumFrequency": 10**6, "maximumDocumentsPerSpan": 10, "maximumSpanDensity": 1}
    assert {"response": " Age and misinformation"} | settings in server.traces
    assert sum(b - a for a, b in pairwise(arrivals)) > 0.1
    bodies = [json.loads(record["content"]) for record in records(folder)]
    sent = [attribution(trace["response"]) for trace in server.traces]
    assert sorted(bodies, key=str) == sorted(sent, key=str)

    as_format_1(folder)
    assert "`ask --replace-stale` asks for them again" in cli("ask", folder).output
    assert len(server.traces) == len(sent)
    cli("ask", folder, "--replace-stale")
    assert len(server.traces) == 2 * len(sent)


def test_the_public_tracing_service_gets_at_most_four_requests_a_second(study):
    folder = study({}, corpus={"olmotrace": {"index": "olmo", "requests_per_second": 50}})
    [target] = targets_of(open_workspace(folder).studies[0])
    assert target.seconds_between_calls == 0.25


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "give a `provider`"),
        ({"provider": "opnai"}, "Did you mean `openai`"),
        ({"base_url": "localhost:8080"}, "must be a full address"),
        ({"base_url": "http://gpu..lab/v1"}, "must be a full address"),
        ({"base_url": "http://gpu/v1 "}, "must be a full address"),
        ({"base_url": "http://me:secret@host/v1"}, "no password"),
        ({"base_url": "http://host/v1/chat/completions"}, "must end before"),
        ({"provider": "openai", "api_key_env": "sk-abc"}, "and not the key"),
        ({"provider": "openai", "params": {"n": 5}}, "use `replicates`"),
        ({"provider": "openai", "params": {"max_tokens": -1}}, "whole number"),
        ({"provider": "openai", "params": {"temperature": "hot"}}, "must be a number"),
        ({"provider": "openai", "params": {"top_p": float("nan")}}, "only what JSON can"),
        ({"provider": "openai", "params": {"seed": 10**30}}, "only what JSON can"),
        ({"provider": "local", "params": {"top_k": 5}}, "has no `top_k`"),
    ],
)
def test_a_bad_model_entry_says_how_to_mend_it(keys, message):
    with pytest.raises(ValidationError, match=message):
        Model(model="m", **keys)


def test_the_papers_configurations_are_distinct_and_mostly_priced():
    targets = targets_of(open_workspace(EXAMPLES_DIR / "paper-models").studies[0])
    assert len({(model_identity(t.model), t.model.reasoning) for t in targets}) == 13
    assert Counter(t.model.reasoning for t in targets) == {"native": 5, "cot": 4, "none": 4}
    assert {t.host for t in targets if t.highest_rates is None} == {"openrouter.ai"}
