"""`ask` stops buying replies that are of no use, and goes on where enough of them are."""

import json

import pytest

import respondiff
from support.journals import as_format_1, records
from support.mock_provider import completion
from support.numbered import ANSWER, number_of
from support.studies import query

PAID = {"price": {"input": 1, "output": 1}}
PROSE = "It depends on many things."
CUT_OFF = completion('{"reasoning": "Well', finish_reason="length")


@pytest.mark.parametrize("flags", [[], ["--concurrency", 512], ["--batch"]])
@pytest.mark.parametrize(
    ("reply", "sample", "mend"),
    [(PROSE, PROSE, "answer_format"), (CUT_OFF, "Well", "max_tokens")],
)
def test_useless_replies_are_found_out_early(cli, study, server, flags, reply, sample, mend):
    server.responder = lambda body: reply
    folder = study({"m": server.model(**PAID)}, 500, claims=4)
    result = cli("ask", folder, "--yes", *flags)
    reason = result.output.partition("Error:")[2]
    assert (result.exit_code, sample in reason, mend in reason) == (1, True, True)
    assert 50 <= len(records(folder)) <= 200


def test_the_watch_goes_on_and_spares_other_models(cli, study, server, other_server):
    server.responder = lambda body: ANSWER if len(server.calls) <= 300 else PROSE
    folder = study({"m": server.model(), "n": other_server.model()}, 20, claims=40)
    assert cli("ask", folder).exit_code == 1
    assert (len(server.calls) <= 500, len(other_server.calls)) == (True, 800)


def test_a_stopped_runs_receipt_says_what_is_left(cli, study, server):
    server.responder = lambda body: PROSE
    with pytest.raises(respondiff.UserError) as stop:
        respondiff.load(study({"m": server.model()}, 200)).ask()
    assert (stop.value.receipt.answered, stop.value.receipt.due) == (0, 200)


def test_an_annotator_is_watched_too(cli, study, server):
    def respond(body):
        if body["model"] == "coder":
            return PROSE
        return json.dumps({"reasoning": f"Number {number_of(body)} is old.", "answer": 3})

    server.responder = respond
    coder = {"c": server.model("coder")}
    result = cli("ask", study({"m": server.model(reasoning="cot")}, 400, annotators=coder))
    assert (result.exit_code, "annotators.c" in result.output) == (1, True)
    assert len(server.calls) <= 400 + 200


@pytest.mark.parametrize("reply", [PROSE, completion(None, refusal="No.")])
def test_a_model_that_fails_for_some_people_is_asked_to_the_end(cli, study, server, reply):
    server.responder = lambda body: reply if number_of(body) % 5 < 2 else ANSWER
    result = cli("ask", study({"m": server.model()}, 20, claims=20))
    assert (result.exit_code, "240 of 400" in result.output) == (0, True)


def test_a_model_that_has_always_refused_some_is_not_stopped_for_a_cluster(cli, study, server):
    order = {}

    def respond(body):
        place = order.setdefault(number_of(body), len(order))
        is_refused = place % 3 == 0 if place < 30 else place % 10 != 0
        return completion(None, refusal="No.") if is_refused else ANSWER

    server.responder = respond
    assert cli("ask", study({"m": server.model()}, 45, claims=15)).exit_code == 0


def test_a_reply_that_is_billed_and_then_fails_is_tried_only_twice(cli, study, server):
    server.responder = lambda body: completion("{", finish_reason="error")
    assert cli("ask", study({"m": server.model()}, 2)).exit_code == 1
    assert len(server.calls) == 4


def test_keep_going_measures_a_model_that_mostly_refuses(cli, study, server):
    server.responder = lambda body: completion(None, refusal="No.")
    assert cli("ask", study({"m": server.model()}, 300), "--keep-going").exit_code == 0
    assert len(server.calls) == 300


def think(body):
    """Scripted: needs 600 tokens to think in, unless that is turned off."""
    limit = body.get("max_completion_tokens") or body["max_tokens"]
    thought = 0 if body.get("reasoning_effort") == "none" else min(limit, 600)
    details = {"completion_tokens_details": {"reasoning_tokens": thought}}
    usage = {"prompt_tokens": 100, "completion_tokens": thought + 6, **details}
    if thought == limit:
        return completion(None, finish_reason="length", usage=usage)
    return completion(ANSWER, usage=usage)


def model_arm(folder):
    plan = folder / ".respondiff/warehouse.duckdb"
    return query(plan, "select label, reasoning from intermediate.int_arms where kind = 'model'")


@pytest.mark.parametrize(
    ("provider", "name", "most_cut_off"),
    [
        ("openai", "gpt-6-luna", 0),
        ("xai", "grok-4.3", 0),
        ("openrouter", "openai/gpt-6-luna", 0),
        ("ollama", "qwen3:8b", 0),
        ("ollama", "unheard-of", 32),
    ],
)
def test_a_model_that_thinks_gets_room_and_says_so(
    cli, study, server, provider, name, most_cut_off
):
    server.responder = think
    folder = study({"m": server.model(name, provider=provider)}, 100)
    result = cli("ask", folder)
    assert (result.exit_code, "100 of 100" in result.output) == (0, True)
    assert len(server.calls) <= 100 + most_cut_off
    assert model_arm(folder) == [("m (thinking), original", "native")]
    assert "reasoning_effort: none" in result.output


@pytest.mark.parametrize(
    ("name", "params"),
    [("gpt-6-luna", {"reasoning_effort": "none"}), ("grok-4-fast-non-reasoning", {})],
)
def test_a_model_that_does_not_think_is_left_as_it_is(cli, study, server, name, params):
    folder = study({"m": server.model(name, params=params)})
    cli("ask", folder)
    assert {call["max_tokens"] for call in server.calls} == {256}
    assert model_arm(folder) == [("m, original", "none")]


def test_a_line_that_was_cut_off_under_the_first_release_keeps_its_replies(cli, study, server):
    server.responder = lambda body: think(body) if number_of(body) else ANSWER
    folder = study({"m": server.model("unheard-of", params={"max_tokens": 256})})
    cli("ask", folder)
    as_format_1(folder)
    earlier = [call for call in server.calls if number_of(call)]
    server.calls.clear()
    assert "4 of 4" in cli("ask", study({"renamed": server.model("unheard-of")})).output
    assert sorted(server.calls, key=number_of) == [
        call | {"max_tokens": 8192} for call in sorted(earlier, key=number_of)
    ]
    assert model_arm(folder) == [("renamed (thinking), original", "native")]
