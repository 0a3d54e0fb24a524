"""What was paid for is kept whole, and bought once."""

import gzip
import shutil
import threading

import pytest

from respondiff.asking.sending import endpoints
from support.journals import records
from support.mock_provider import Http, completion
from support.numbered import ANSWER, number_of
from support.studies import query


def at_call(server, number, act):
    once = threading.Lock()

    def respond(body):
        if len(server.calls) >= number and once.acquire(blocking=False):
            act()
        return ANSWER

    server.responder = respond


def gzip_journal(folder):
    for path in list((folder / "journal").glob("*.jsonl")):
        path.with_suffix(".jsonl.gz").write_bytes(gzip.compress(path.read_bytes()))
        path.unlink()


def test_gzipping_the_journal_meanwhile_loses_nothing(cli, study, server):
    folder = study({"m": server.model()}, 200)
    at_call(server, 40, lambda: gzip_journal(folder))
    result = cli("ask", folder)
    assert (result.exit_code, "200 of 200" in result.output, len(server.calls)) == (0, True, 200)


@pytest.mark.parametrize("call", [40, 200])
def test_renaming_the_folder_meanwhile_stops_the_run(cli, study, server, call):
    folder = study({"m": server.model()}, 200)
    moved = folder.with_name("moved")
    at_call(server, call, lambda: folder.rename(moved))
    result = cli("ask", folder)
    assert (result.exit_code, "moved or renamed" in result.output) == (1, True)
    assert not folder.exists()
    assert "200 of 200" in cli("ask", moved).output
    assert len(server.calls) == 200


def test_taking_earlier_files_away_meanwhile_stops_the_run(cli, study, server):
    folder = study({"m": server.model()}, 60)
    cli("ask", folder, "--max-calls", 20)
    [earlier] = (folder / "journal").glob("*.jsonl")
    at_call(server, 30, earlier.unlink)
    result = cli("ask", folder)
    assert (result.exit_code, "20 calls have gone" in result.output) == (1, True)
    assert len(server.calls) == 60


@pytest.mark.parametrize(
    "spoil", [lambda text: b"<html>\nSign in</html>", lambda text: b"", lambda text: text[:-300]]
)
def test_a_batch_whose_results_come_back_spoilt_is_fetched_again(cli, study, server, spoil):
    whole = {}

    def finish(batch):
        server.finish_batch(batch)
        whole.update(server.files)
        server.files[batch["output_file_id"]] = spoil(whole[batch["output_file_id"]])

    server.on_batch = finish
    folder = study({"m": server.model()})
    assert [cli("ask", folder, *flags).exit_code for flags in (["--batch"], [])] == [1, 1]
    assert server.deleted == set()
    server.files |= whole
    assert "4 of 4" in cli("ask", folder, "--batch").output
    assert (len(server.batches), server.calls, len(records(folder))) == (1, [], 4)


@pytest.mark.parametrize("status", ["completed", "failed"])
def test_no_profile_is_left_with_the_provider(cli, study, server, status):
    if status == "failed":
        server.on_batch = lambda batch: batch.update(status="failed")
    cli("ask", study({"m": server.model()}), "--batch")
    assert server.deleted == set(server.files) != set()


@pytest.mark.parametrize("flags", [[], ["--batch"]])
def test_the_response_is_stored_whole(cli, study, server, flags):
    calling = completion(ANSWER, tool_calls=[{"function": {"name": "f", "arguments": "{}"}}])
    calling["choices"][0]["logprobs"] = {"content": [{"token": "3", "logprob": -0.25}]}
    calling["usage"]["some_new_count"] = {"tokens": 7}
    replies = [calling, completion(ANSWER, reasoning="long " * 4_000_000)]
    server.responder = lambda body: replies[number_of(body)]
    folder = study({"m": server.model()}, 2)
    assert "2 of 2" in cli("ask", folder, *flags).output
    stored = sorted(records(folder), key=lambda record: record["respondent_id"])
    assert [record["response"] for record in stored] == replies


def test_an_endless_reply_is_bought_once(cli, study, server, monkeypatch):
    monkeypatch.setattr(endpoints, "LONGEST_RESPONSE", 1000)
    server.responder = lambda body: Http(200, "x" * 100_000)
    folder = study({"m": server.model()}, 1)
    assert "longer than 1,000 bytes" in cli("ask", folder).output
    cli("ask", folder)
    assert len(server.calls) == 1


def test_merged_journals_count_each_call_once(cli, study, server):
    folder = study({"m": server.model()}, 24)
    other = shutil.copytree(folder, folder.with_name("other"))
    cli("ask", other, "--max-calls", 16, "--concurrency", 1)
    cli("ask", folder, "--concurrency", 1)
    shutil.copytree(other / "journal", folder / "journal", dirs_exist_ok=True)
    assert "24 of 24" in cli("ask", folder).output
    counts = "select count(*), count(distinct (request_id, attempt)) from fct_calls"
    assert query(folder / ".respondiff/warehouse.duckdb", counts) == [(40, 40)]
