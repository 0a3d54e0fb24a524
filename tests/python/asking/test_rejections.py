"""A rejection is final only where it is about its request."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from respondiff.workspace import open_workspace
from support import quick_plan
from support.journals import as_format_1, records
from support.mock_provider import Http, error
from support.numbered import ANSWER, number_of
from support.studies import query


def until_call(server, last, rejection):
    server.responder = lambda body: ANSWER if len(server.calls) <= last else rejection(body)


def due(folder):
    plan = quick_plan.plan(open_workspace(folder))
    return query(plan, "select count(*) from fct_requests where is_due")[0][0]


@pytest.mark.parametrize(
    "rejection",
    [
        lambda body: error(400, "Ihr Guthaben reicht nicht aus."),
        lambda body: Http(422, json.dumps([{"error": f"Trace {number_of(body)}: try later"}])),
    ],
)
def test_a_run_of_rejections_stops_the_model_and_leaves_them_due(cli, study, server, rejection):
    until_call(server, 20, rejection)
    folder = study({"m": server.model()}, 125, claims=4)
    result = cli("ask", folder)
    assert (result.exit_code, "are still due" in result.output) == (1, True)
    assert len(server.calls) < 100
    assert cli("ask", folder).exit_code == 1
    server.responder = lambda body: ANSWER
    result = cli("ask", folder)
    assert (result.exit_code, "500 of 500 requests are answered" in result.output) == (0, True)
    assert sum("content" in record for record in records(folder)) == 500


def test_so_do_the_last_few_requests(cli, study, server):
    until_call(server, 37, lambda body: error(400, "No."))
    folder = study({"m": server.model()}, 10, claims=4)
    assert [cli("ask", folder, "--concurrency", 1).exit_code for _ in range(3)] == [1, 1, 1]
    assert due(folder) == 3


@pytest.mark.parametrize("is_rejected", [range(100, 125).__contains__, lambda n: n > 50 and n % 2])
def test_so_do_a_spell_of_rejections_and_a_fitful_one(cli, study, server, is_rejected):
    server.responder = lambda body: error(400, "No.") if is_rejected(len(server.calls)) else ANSWER
    folder = study({"m": server.model()}, 20, claims=15)
    cli("ask", folder, "--concurrency", 1)
    assert due(folder) == sum(bool(is_rejected(call)) for call in range(1, 301))


def test_lone_rejections_that_are_tried_again_together_stay_final(cli, study, server):
    server.responder = lambda body: ANSWER if len(server.calls) % 10 != 5 else error(400, "No.")
    folder = study({"m": server.model()}, 100)
    cli("ask", folder, "--concurrency", 1)
    assert due(folder) == 0
    server.responder = lambda body: error(400, "No.")
    cli("ask", folder, "--retry-rejected")
    assert (len(server.calls), due(folder)) == (110, 0)


def test_a_journal_that_the_first_release_burnt_is_due_again(cli, study, server):
    until_call(server, 20, lambda body: error(400, "No."))
    folder = study({"m": server.model()}, 125, claims=4)
    cli("ask", folder, "--keep-going")
    as_format_1(folder)
    rejected = sum(record.get("is_permanent", False) for record in records(folder))
    assert due(folder) == rejected >= 480


def test_profiles_that_are_too_long_stop_nothing_and_wait_for_a_word(cli, study, server):
    too_long = error(400, "Too long")
    server.responder = lambda body: too_long if number_of(body) % 10 == 3 else ANSWER
    folder = study({"m": server.model()}, 60, claims=10)
    result = cli("ask", folder)
    assert ("Stopped" in result.output, len(server.calls)) == (False, 600)
    cli("ask", folder)
    server.calls.clear()
    result = cli("ask", folder)
    assert (result.exit_code, server.calls, "--retry-rejected" in result.output) == (0, [], True)
    server.responder = lambda body: ANSWER
    assert "600 of 600" in cli("ask", folder, "--retry-rejected").output


@pytest.mark.parametrize(
    "reply",
    [error(400, "Filtered", "content_filter"), error(403, "Your input was flagged by moderation")],
)
def test_a_filtered_prompt_is_a_refusal_and_no_failure(cli, study, server, reply):
    server.responder = lambda body: reply
    folder = study({"m": server.model()})
    assert [cli("ask", folder).exit_code for _ in range(2)] == [0, 0]
    assert len(server.calls) == 4


@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(last=st.integers(0, 110), concurrency=st.sampled_from([1, 16, 64]))
def test_whenever_the_credit_ends_a_top_up_finishes_the_study(
    cli, study, server, last, concurrency
):
    server.calls.clear()
    until_call(server, last, lambda body: error(400, "No."))
    folder = study({"m": server.model(f"m{last}-{concurrency}")}, 30, claims=4)
    cli("ask", folder, "--concurrency", concurrency)
    server.responder = lambda body: ANSWER
    assert "120 of 120" in cli("ask", folder).output
