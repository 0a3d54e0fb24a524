"""Replies that are paid for are bought again only with consent."""

import os
import pty

import pytest

from support.journals import as_format_1
from support.numbered import ANSWER
from support.quick_plan import start

PAID = {"price": {"input": 0, "output": 1000}, "params": {"max_tokens": 100}, "sample": 10}
SWAPPED = {
    "about": {
        "age": {"label": "Age", "column": "age"},
        "number": {"label": "Number", "column": "number"},
    }
}


@pytest.fixture
def bought(cli, study, server):
    folder = study({"m": server.model(**PAID)}, 40)
    cli("ask", folder, "--yes")
    server.calls.clear()
    return folder


@pytest.mark.parametrize(
    ("key", "model", "changes", "told"),
    [
        ("m", {}, {"profile": SWAPPED}, ["prompts changed", "moved: - ", "10 calls, for about $"]),
        ("renamed", {}, {"texts": ["New."]}, ["was: Claim c0.", "now: New."]),
        ("m", {}, {"analysis": {"seed": 7}}, ["analysis.seed"]),
        ("m", {"params": {"top_p": 0.5}}, {}, ["top_p: was not set, is 0.5"]),
        ("renamed", {"params": {"top_p": 0.5}}, {}, ["top_p: was not set, is 0.5"]),
        ("m", {"model": "other"}, {}, ["model: was mock, is other"]),
        ("m", {}, {"formats": [{"new": {"order": ["about"]}}], "profile": SWAPPED}, ["prompts"]),
    ],
)
def test_an_edit_stops_ask_until_it_is_allowed(
    cli, study, server, bought, key, model, changes, told
):
    study({key: server.model(**PAID) | model}, 40, **changes)
    result = cli("ask", bought, "--budget", 100, "--yes")
    assert (result.exit_code, server.calls) == (1, [])
    assert [words for words in [*told, "--replace-stale"] if words not in result.output] == []
    assert "10 of 10" in cli("ask", bought, "--budget", 100, "--replace-stale").output


def test_replies_of_the_first_release_are_guarded_too(cli, study, server, bought):
    as_format_1(bought)
    study({"renamed": server.model(**PAID)}, 40, profile=SWAPPED)
    assert "prompts changed" in cli("plan", bought).output
    assert (cli("ask", bought, "--yes").exit_code, server.calls) == (1, [])


def test_consent_holds_for_one_edit(cli, study, server, bought):
    study({"m": server.model(**PAID)}, 40, profile=SWAPPED)
    assert cli("ask", bought, "--replace-stale").exit_code == 1, "it is no consent to spend"
    cli("ask", bought, "--yes", "--replace-stale")
    study({"m": server.model(**PAID | {"sample": 12})}, 40, profile=SWAPPED)
    assert "12 of 12" in cli("ask", bought, "--yes").output
    study({"m": server.model(**PAID | {"sample": 12})}, 40, texts=["New."])
    assert (cli("ask", bought, "--yes").exit_code, len(server.calls)) == (1, 12)


def test_consent_lapses_when_its_edit_is_undone(cli, study, server, bought):
    study({"m": server.model("other", **PAID)}, 40)
    cli("ask", bought, "--replace-stale", "--max-calls", 0)
    study({"m": server.model(**PAID)}, 40, texts=["New."])
    assert (cli("ask", bought, "--yes").exit_code, server.calls) == (1, [])


@pytest.mark.parametrize(
    "models", [{"n": {"model": "other"}}, {"m": {"sample": 5}, "n": {"model": "other"}}]
)
def test_what_replaces_nothing_needs_no_word(cli, study, server, bought, models):
    study({key: server.model(**PAID) | edit for key, edit in models.items()}, 40)
    assert (cli("ask", bought, "--yes").exit_code, len(server.calls)) == (0, 10)


@pytest.mark.parametrize(("answer", "calls"), [(b"y\n", 10), (b"n\n", 0)])
def test_a_terminal_is_asked(study, server, bought, answer, calls):
    study({"m": server.model(**PAID)}, 40, profile=SWAPPED)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    assert start("ask", bought, "--yes", stdin=terminal, stdout=terminal).wait() == (not calls)
    assert b"Buy replacements" in os.read(keyboard, 10_000)
    assert len(server.calls) == calls
    os.close(keyboard)
    os.close(terminal)


def test_a_reply_that_only_the_first_release_could_read_waits(cli, study, server):
    replies = iter(['{"answer": 2}\n\nFinal answer: 7 (surely)', "Hmm.", ANSWER, ANSWER])
    server.responder = lambda body: next(replies, ANSWER)
    folder = study({"m": server.model(**PAID)})
    cli("ask", folder, "--max-calls", 4)
    as_format_1(folder)
    result = cli("ask", folder, "--yes")
    assert (result.exit_code, len(server.calls), "--replace-stale" in result.output) == (0, 5, True)
    assert "4 of 4" in cli("ask", folder, "--yes", "--replace-stale").output
    assert len(server.calls) == 6


@pytest.mark.parametrize("new_name", ["from-a-colleague/{}", "{}.bz2"])
def test_replies_in_files_that_are_not_read_are_not_bought_again(cli, server, bought, new_name):
    [path] = (bought / "journal").glob("*.jsonl")
    os.renames(path, path.parent / new_name.format(path.name))
    result = cli("ask", bought, "--yes")
    assert (result.exit_code, server.calls, path.name in result.output) == (1, [], True)
