import random
import resource
import signal
import threading
import time
from collections import Counter
from email.utils import formatdate

import pytest

from respondiff.asking.sending import direct
from respondiff.asking.sending.responses import retry_after
from support.journals import records
from support.mock_provider import DROP, HANG, Http, MockProvider, completion, error
from support.numbered import ANSWER, number_of
from support.quick_plan import start


def answered(folder):
    return Counter(record["request_id"] for record in records(folder) if "error" not in record)


def test_passing_faults_are_retried_and_each_attempt_is_kept(cli, study, server):
    faults = [
        error(429, "Slow down", "slow_down"),
        error(408, "Timed out"),
        Http(502, "<html>Bad gateway</html>"),
        Http(503, {"error": "overloaded"}),
        Http(200, {"error": {"code": 502, "message": "The model is down"}}),
        Http(200, {"choices": None}),
        Http(200, "[" * 100_000),
        Http(200, "x" * 5_000_000),
        error(402, "Too much in flight", "in_flight_budget_exhausted"),
        completion('{"answer": 1', finish_reason="insufficient_system_resource"),
        DROP,
        HANG,
    ]
    waiting = dict(enumerate(faults))
    server.responder = lambda body: waiting.pop(number_of(body), ANSWER)
    folder = study({"m": server.model(timeout=2)}, len(faults))
    assert cli("ask", folder).exit_code == 0
    assert len(answered(folder)) == len(faults)
    assert len(records(folder)) == len(server.calls) == 2 * len(faults)


@pytest.mark.parametrize(
    "reply",
    [
        error(400, "Too long", "exceed_context_size_error"),
        Http(422, {"error": "Bad parameter"}),
        Http(200, {"error": {"code": 400, "message": "Bad"}}),
    ],
)
def test_a_lone_rejection_is_never_resent_and_shifts_no_reply(cli, study, server, reply):
    server.responder = lambda b: reply if number_of(b) == 1 else str(1 + number_of(b))
    folder = study({"m": server.model()})
    result = cli("ask", folder)
    assert (result.exit_code, "1 requests failed" in result.output) == (1, True)
    cli("ask", folder)
    assert len(server.calls) == 4
    contents = {record["respondent_id"]: record.get("content") for record in records(folder)}
    assert contents == {"0": "1", "1": None, "2": "3", "3": "4"}


@pytest.mark.parametrize(
    "reply",
    [
        error(401, "Bad key"),
        Http(400, {"code": "invalid-argument", "error": "Incorrect API key provided"}),
        error(402, "Insufficient Balance"),
        Http(429, {"error": {"type": "insufficient_quota", "message": "Pay"}}),
        error(429, "Pay", "project_spend_limit_exceeded"),
        error(404, "No such model"),
        error(400, "Your credit balance is too low to access the API."),
    ],
)
def test_a_bad_key_stops_its_provider_at_once(cli, study, server, other_server, reply):
    server.responder = lambda body: reply
    folder = study({"m": server.model(), "other": other_server.model()}, 10)
    result = cli("ask", folder, "--concurrency", 1)
    assert (result.exit_code, len(server.calls), len(other_server.calls)) == (1, 1, 10)
    assert "Stopped asking study: models.m" in result.output
    server.responder = lambda body: ANSWER
    assert cli("ask", folder).exit_code == 0
    assert len(answered(folder)) == 20


def test_a_request_that_keeps_failing_waits_for_the_next_run(cli, study, server):
    server.responder = lambda body: error(500, "Oops") if number_of(body) == 1 else ANSWER
    folder = study({"m": server.model()})
    assert cli("ask", folder).exit_code == 1
    assert len(server.calls) == 3 + direct.TRIES
    server.responder = lambda body: ANSWER
    assert cli("ask", folder).exit_code == 0
    assert len(answered(folder)) == 4


def test_a_server_that_is_down_is_given_up_early(cli, study):
    with MockProvider() as gone:
        folder = study({"m": gone.model(price={"input": 9, "output": 9})}, 500)
    result = cli("ask", folder, "--budget", 1, "--concurrency", 2)
    assert (result.exit_code, "Cannot connect" in result.output) == (1, True)
    assert len(records(folder)) < 40
    assert {record["cost_usd"] for record in records(folder)} == {0}


def test_an_outage_midway_is_waited_out(cli, study, server):
    server.responder = lambda body: error(503, "Down") if 3 < len(server.calls) < 30 else ANSWER
    folder = study({"m": server.model()}, 30)
    assert "Waiting for" in cli("ask", folder, "--concurrency", 1).output
    assert len(answered(folder)) == 24


def test_an_endless_rate_limit_ends_the_run(cli, study, server, monkeypatch):
    monkeypatch.setattr(direct, "PATIENCE_SECONDS", 0)
    server.responder = lambda body: error(429, "Slow down")
    result = cli("ask", study({"m": server.model()}))
    assert (result.exit_code, "took no call for" in result.output) == (1, True)


def test_retry_after_holds_back_one_provider_only(cli, study, server, other_server):
    arrivals, others_done = [], []

    def limited(body):
        arrivals.append(time.monotonic())
        others_done.append(len(other_server.calls))
        return error(429, "Wait", retry_after=1) if len(arrivals) == 1 else ANSWER

    server.responder = limited
    models = {"a": server.model("a"), "b": server.model("b"), "other": other_server.model()}
    assert cli("ask", study(models, 3), "--concurrency", 1).exit_code == 0
    assert arrivals[1] - arrivals[0] >= 1
    assert others_done[1] == 3


def test_calls_thin_out_to_what_a_server_can_take(cli, study, server):
    slots = threading.Semaphore(2)

    def two_at_a_time(body):
        if not slots.acquire(blocking=False):
            return error(429, "Busy")
        time.sleep(0.01)
        slots.release()
        return ANSWER

    server.responder = two_at_a_time
    folder = study({"m": server.model()}, 60)
    assert cli("ask", folder, "--concurrency", 32).exit_code == 0
    assert len(answered(folder)) == 60
    assert len(server.calls) < 200


def test_each_form_of_retry_after():
    assert retry_after({"retry-after": "9", "retry-after-ms": "1500"}) == 1.5
    assert 50 < retry_after({"retry-after": formatdate(time.time() + 60, usegmt=True)}) <= 60
    assert [retry_after({"retry-after": text}) for text in ("soon", "nan", "-1")] == [None, None, 0]


def test_kill_9_loses_no_more_than_was_in_flight(cli, study, server):
    folder = study({"m": server.model()}, 300)
    kills = sorted(random.Random(1).sample(range(1, 280), 3))
    for kill_at in kills:
        process = start("ask", folder, "--concurrency", 4)
        server.responder = lambda _, p=process, n=kill_at: (
            (len(server.calls) >= n and p.kill()) or ANSWER
        )
        process.communicate()
        assert process.returncode == -signal.SIGKILL
    with max((folder / "journal").glob("*.jsonl")).open("ab") as journal:
        journal.write(b'{"version":1,"request_id":"to')
    server.responder = lambda body: ANSWER
    assert cli("ask", folder).exit_code == 0
    assert list(answered(folder).values()) == [1] * 300
    assert len(server.calls) <= 300 + 4 * len(kills)


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_drains_and_a_second_abandons(study, server, presses):
    in_flight, release = threading.Barrier(4), threading.Event()
    server.responder = lambda body: (in_flight.wait(60), release.wait(60), ANSWER)[-1]
    folder = study({"m": server.model()}, 50)
    process = start("ask", folder, "--concurrency", 3)
    in_flight.wait(60)
    process.send_signal(signal.SIGINT)
    assert any("Finishing the calls in flight" in line for line in process.stdout)
    if presses == 2:
        process.send_signal(signal.SIGINT)
        process.wait(60)
    release.set()
    assert "Traceback" not in process.communicate()[0]
    assert (process.returncode, len(server.calls)) == (130, 3)
    assert len(answered(folder)) == (3 if presses == 1 else 0)


def test_a_full_disk_stops_the_calls_and_keeps_the_journal_readable(cli, study, server):
    folder = study({"m": server.model()}, 200)
    process = start("ask", folder, "--concurrency", 4)

    def fill_disk(body):
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (9000, 9000))
        return ANSWER

    server.responder = fill_disk
    output = process.communicate()[0]
    lost = len(server.calls) - len(answered(folder))
    assert (process.returncode, "Traceback" in output) == (1, False)
    assert f"{lost} replies were lost" in output
    assert 0 < lost <= 4
    server.responder = lambda body: ANSWER
    assert cli("ask", folder).exit_code == 0
    assert len(server.calls) == 200 + lost
