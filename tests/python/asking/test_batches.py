import signal
import threading
from collections import Counter

import pytest

from respondiff.asking.sending.batches import submitting
from respondiff.asking.sending.batches.tickets import Ticket
from support.journals import records
from support.mock_provider import DROP, Http, error
from support.numbered import ANSWER, number_of
from support.quick_plan import start

PAID = {"provider": "openai", "price": {"input": 0, "output": 1000}, "params": {"max_tokens": 100}}


def sizes(server):
    return [len(server.lines_of(batch)) for batch in server.batches.values()]


def answers(folder):
    return Counter(record["respondent_id"] for record in records(folder) if "content" in record)


def test_batches_are_split_matched_by_id_and_half_price(cli, study, server, monkeypatch):
    monkeypatch.setattr(submitting, "MOST_REQUESTS", 4)
    server.responder = lambda body: f"{ANSWER}\u2028{'x' * number_of(body)}"
    folder = study({"m": server.model(**PAID)}, 10)
    assert cli("ask", folder, "--batch", "--yes").exit_code == 0
    assert (sizes(server), server.calls) == ([4, 4, 2], [])
    assert len(records(folder)) == 10
    for record in records(folder):
        assert record["content"] == f"{ANSWER}\u2028{'x' * int(record['respondent_id'])}"
        assert (record["is_batch"], record["cost_usd"]) == (True, pytest.approx(0.005))
    assert list((folder / "journal/batches").iterdir()) == []


def test_a_file_keeps_within_the_size_limit_and_to_one_model(cli, study, server, monkeypatch):
    monkeypatch.setattr(submitting, "MOST_BYTES", 2000)
    folder = study({name: server.model(name) for name in "ab"}, 5)
    cli("ask", folder, "--batch")
    assert sum(sizes(server)) == len(records(folder)) == 10
    for batch in server.batches.values():
        assert len(server.files[batch["input_file_id"]]) <= 2000
        assert len({line["body"]["model"] for line in server.lines_of(batch)}) == 1


def test_a_batch_is_reserved_at_its_worst_case(cli, study, server):
    folder = study({"m": server.model(**PAID)}, 100)
    cli("ask", folder, "--batch", "--budget", 0.1025)
    assert sizes(server)[:2] == [1, 1]
    assert 0.05 < sum(record["cost_usd"] for record in records(folder)) <= 0.1025


def test_the_finished_part_of_an_expired_batch_is_kept(cli, study, server):
    server.on_batch = lambda batch: server.finish_batch(batch, "expired", finished=3)
    folder = study({"m": server.model()}, 5)
    cli("ask", folder, "--batch")
    assert sizes(server) == [5, 2]
    assert list(answers(folder).values()) == [1] * 5


def test_a_crash_right_after_submitting_buys_nothing_twice(cli, study, server):
    folder = study({"m": server.model()})
    process = start("ask", folder, "--batch")
    server.on_batch = lambda batch: process.kill() or DROP
    process.communicate()
    assert process.returncode == -signal.SIGKILL

    assert "4 requests are in open batches" in cli("ask", folder).output
    study({"renamed": server.model()})
    server.finish_batch(server.batches["batch_0"])
    assert cli("ask", folder).exit_code == 0
    assert (sizes(server), server.calls, len(answers(folder))) == ([4], [], 4)


def test_a_submission_whose_response_is_lost_is_not_repeated(cli, study, server):
    server.on_batch = lambda batch: server.finish_batch(batch) or error(504, "Gateway timeout")
    folder = study({"m": server.model()})
    cli("ask", folder, "--batch")
    assert cli("ask", folder, "--batch").exit_code == 0
    assert (sizes(server), len(answers(folder))) == ([4], 4)


def test_a_submission_that_never_arrived_is_made_in_the_next_run(cli, study, server):
    server.on_batch = lambda batch: server.batches.clear() or DROP
    folder = study({"m": server.model()})
    assert cli("ask", folder, "--batch").exit_code == 1
    server.on_batch = server.finish_batch
    assert cli("ask", folder, "--batch").exit_code == 0
    assert (sizes(server), len(answers(folder))) == ([4], 4)


def test_a_crash_after_collecting_journals_nothing_twice(cli, study, server, monkeypatch):
    def crash(ticket):
        raise OSError("power cut")

    folder = study({"m": server.model()})
    with monkeypatch.context() as patch:
        patch.setattr(Ticket, "discard", crash)
        assert cli("ask", folder, "--batch").exit_code == 1
    assert cli("ask", folder, "--batch").exit_code == 0
    assert (sizes(server), len(records(folder))) == ([4], 4)


def test_ctrl_c_leaves_a_batch_running(cli, study, server):
    server.on_batch = lambda batch: None
    folder = study({"m": server.model()})
    process = start("ask", folder, "--batch")
    assert any("waiting up to a day" in line for line in process.stdout)
    process.send_signal(signal.SIGINT)
    process.communicate()
    assert process.returncode == 130
    threading.Timer(0.3, server.finish_batch, [server.batches["batch_0"]]).start()
    assert cli("ask", folder, "--batch").exit_code == 0
    assert (sizes(server), len(answers(folder))) == ([4], 4)


def test_a_rejected_batch_says_why_and_leaves_its_requests_due(cli, study, server):
    errors = {"data": [{"code": "model_not_found", "message": "No such model"}]}
    server.on_batch = lambda batch: batch.update(status="failed", errors=errors)
    folder = study({"m": server.model()})
    result = cli("ask", folder, "--batch")
    assert (result.exit_code, "No such model" in result.output, sizes(server)) == (1, True, [4])
    assert "4 calls to make" in cli("plan", folder).output


def test_a_full_queue_gets_smaller_batches(cli, study, server):
    def small_queue(batch):
        if len(server.lines_of(batch)) > 3:
            return batch.update(
                status="failed", errors={"data": [{"code": "token_limit_exceeded"}]}
            )
        return server.finish_batch(batch)

    server.on_batch = small_queue
    folder = study({"m": server.model()}, 12)
    assert cli("ask", folder, "--batch").exit_code == 0
    assert sizes(server) == [12, 6, 3, 3, 3, 3]
    assert list(answers(folder).values()) == [1] * 12


def test_a_provider_without_batches_is_not_bought_at_full_price(cli, study, server):
    folder = study({"m": server.model(**PAID | {"provider": "deepseek"})})
    assert "has no batch API" in cli("ask", folder, "--batch", "--yes").output
    assert server.seen == []


@pytest.mark.parametrize(
    "reply",
    [error(404, "Not found"), Http(200, "<html>"), Http(200, "<p>", {"content-type": "text/html"})],
)
def test_a_server_without_a_batch_api_is_an_error_and_strands_nothing(cli, study, server, reply):
    server.route = lambda *request: reply
    folder = study({"m": server.model()})
    result = cli("ask", folder, "--batch")
    assert (result.exit_code, "Stopped asking study: models.m" in result.output) == (1, True)
    assert "4 calls to make" in cli("plan", folder).output
