import os
import pty
import threading

import pytest

from respondiff.asking.spending.prices import current_rates, highest_rates
from respondiff.config.models import Model
from support.journals import records
from support.mock_provider import HANG, completion
from support.numbered import ANSWER
from support.quick_plan import start

# A reply costs a cent for each ten tokens: $0.10 at the limit, and $0.01 as the mock answers.
PAID = {"price": {"input": 0, "output": 1000}, "params": {"max_tokens": 100}}


@pytest.mark.parametrize("keys", [PAID, {"price": None}])
def test_no_paid_or_unpriced_call_is_made_unasked(cli, study, server, keys):
    result = cli("ask", study({"m": server.model(**keys)}))
    assert result.exit_code == 1
    assert "--budget USD or --max-calls N" in result.output
    assert server.seen == []


@pytest.mark.parametrize(("answer", "calls"), [(b"y\n", 4), (b"\n", 0)])
def test_a_terminal_is_asked_for_confirmation(study, server, answer, calls):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    folder = study({"m": server.model(**PAID)})
    process = start("ask", folder, stdin=terminal, stdout=terminal)
    assert process.wait() == (0 if calls else 1)
    assert b"Make these calls?" in os.read(keyboard, 10_000)
    assert len(server.calls) == calls
    os.close(keyboard)
    os.close(terminal)


def test_a_budget_is_refused_for_a_model_of_unknown_price(cli, study, server):
    result = cli("ask", study({"m": server.model(price=None)}), "--budget", 100)
    assert result.exit_code == 1
    assert "has no known price" in result.output
    assert server.seen == []


@pytest.mark.parametrize("budget", ["nan", "inf", "-1"])
def test_a_budget_must_be_an_amount(cli, study, server, budget):
    assert cli("ask", study({"m": server.model(**PAID)}), f"--budget={budget}").exit_code == 2


def test_a_pilot_is_spread_over_the_models_and_the_next_run_resumes(cli, study, server):
    folder = study({name: server.model(name, **PAID) for name in "ab"}, 10)
    result = cli("ask", folder, "--max-calls", 6)
    assert (result.exit_code, "reached --max-calls" in result.output) == (0, True)
    assert sorted(call["model"] for call in server.calls) == list("aaabbb")
    cli("ask", folder, "--yes")
    assert len({record["request_id"] for record in records(folder)}) == len(server.calls) == 20


def test_the_cap_spans_rounds(cli, study, server):
    server.responder = lambda body: "Hmm."
    cli("ask", study({"m": server.model(**PAID)}), "--max-calls", 6)
    assert len(server.calls) == 6


def test_unreadable_replies_are_asked_for_a_stated_number_of_times(cli, study, server):
    server.responder = lambda body: "   "
    folder = study({"m": server.model(attempts=2)})
    cli("ask", folder)
    assert "4 requests got no readable reply in 2 attempts" in cli("ask", folder).output
    assert len(server.calls) == len(records(folder)) == 8


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        (completion(ANSWER, usage={"prompt_tokens": 1, "completion_tokens": 100}), 3),
        (completion(ANSWER, usage={}), 3),
        (HANG, 3),
        # Cheap replies free their reservation, until the rest cannot cover one worst case.
        (completion(ANSWER), 26),
    ],
)
def test_the_budget_is_a_ceiling(cli, study, server, reply, calls):
    server.responder = lambda body: reply
    timeout = 0.3 if reply is HANG else 60
    cli("ask", study({"m": server.model(**PAID, timeout=timeout)}, 40), "--budget", 0.355)
    assert len(server.calls) == calls


def test_reasoning_billed_beyond_the_limit_raises_the_reservation(cli, study, server):
    usage = {"prompt_tokens": 1, "completion_tokens": 5, "total_tokens": 401}
    server.responder = lambda body: completion(ANSWER, usage=usage)
    cli("ask", study({"m": server.model(**PAID)}, 9), "--budget", 1, "--concurrency", 1)
    assert len(server.calls) == 2


def test_listed_prices_count_cached_tokens(cli, study, server):
    cached = {"prompt_tokens_details": {"cached_tokens": 1000}}
    usage = {"prompt_tokens": 3000, "completion_tokens": 500} | cached
    server.responder = lambda body: completion(ANSWER, usage=usage)
    folder = study({"m": server.model("gpt-5.1", provider="openai", price=None)}, 1)
    cli("ask", folder, "--budget", 1)
    assert records(folder)[0]["cost_usd"] == pytest.approx((2500 + 125 + 5000) / 1e6)


def test_the_worst_case_covers_peak_hours_and_cache_writes():
    assert highest_rates(
        Model(model="deepseek-flash", provider="deepseek")
    ).output == pytest.approx(1.2e-6)
    luna = Model(model="gpt-6-luna", provider="openai")
    assert highest_rates(luna).written == pytest.approx(1.25 * current_rates(luna).input)
    assert highest_rates(luna.model_copy(update={"params": {"service_tier": "scale"}})) is None


def test_a_second_process_cannot_spend(cli, study, server):
    asked, release = threading.Event(), threading.Event()
    server.responder = lambda body: (asked.set(), release.wait(60), ANSWER)[-1]
    folder = study({"m": server.model()})
    first = start("ask", folder)
    assert asked.wait(60)
    second = cli("ask", folder.parent)
    release.set()
    first.communicate()
    assert (first.returncode, second.exit_code, len(server.calls)) == (0, 1, 4)
    assert "Another `respondiff ask` is running" in second.output


def test_the_plan_gives_a_range_and_then_the_observed_cost(cli, study, server):
    models = {"m": server.model(**PAID, reasoning="native"), "u": server.model("u", price=None)}
    folder = study(models, 105)
    before = cli("plan", folder).output
    assert server.seen == []
    assert "Sample prompt" in before
    assert f"go to: {server.root.removeprefix('http://')}" in before
    assert "210 calls to make, for about $5.25 to $10.50; 105 have no known price" in before

    cli("ask", folder, "--max-calls", 10)
    assert "200 calls to make, for about $1.00;" in cli("plan", folder).output
    assert "for about $0.50;" in cli("plan", folder, "--batch").output

    models["m"]["params"] = {"temperature": 0.5}
    assert "5 stale replies ($0.0500 paid)" in cli("plan", study(models, 105)).output


def test_a_server_that_bills_past_the_limit_is_found_out_once(cli, study, server):
    usage = {"prompt_tokens": 1, "completion_tokens": 6000}
    server.responder = lambda body: completion(ANSWER, usage=usage)
    folder = study({"m": server.model(price={"input": 0, "output": 10})}, 50)
    for calls, total in [(1, "$0.0600"), (2, "$0.12")]:
        output = cli("ask", folder, "--budget", 0.10).output
        assert len(server.calls) == calls
        assert "Made 1 calls for $0.0600" in output and f"has cost {total} in all" in output
    cli("ask", folder, "--budget", 0.05)
    cli("ask", folder, "--budget", 0.02, "--batch")
    assert (len(server.calls), server.batches) == (2, {})


@pytest.mark.parametrize(
    ("keys", "tier", "per_million"),
    [
        ({"price": None}, "default", 0.1 * 1000 + 0.125 * 2000 + 0.5 * 100),
        ({"price": None}, "priority", 2 * (0.1 * 1000 + 0.125 * 2000 + 0.5 * 100)),
        ({"price": None}, "flex", (0.1 * 1000 + 0.125 * 2000 + 0.5 * 100) / 2),
        ({"price": {"input": 1, "output": 3}}, "priority", 2 * (1000 + 1.25 * 2000 + 3 * 100)),
    ],
)
def test_cache_writes_and_the_tier_are_billed(cli, study, server, keys, tier, per_million):
    written = {"prompt_tokens_details": {"cache_write_tokens": 2000}}
    usage = {"prompt_tokens": 3000, "completion_tokens": 100} | written
    server.responder = lambda body: completion(ANSWER, usage=usage) | {"service_tier": tier}
    folder = study({"m": server.model("gpt-6-luna", provider="openai", **keys)}, 1)
    cli("ask", folder, "--budget", 1)
    assert records(folder)[0]["cost_usd"] == pytest.approx(per_million / 1e6)


@pytest.mark.parametrize(
    ("name", "options"), [("gpt-6-luna", {"mode": "explicit"}), ("gpt-5.1", None)]
)
def test_no_cache_write_is_bought_that_would_not_be_read(cli, study, server, name, options):
    cli("ask", study({"m": server.model(name, provider="openai")}, 1))
    assert server.calls[0].get("prompt_cache_options") == options


def test_a_retired_name_is_priced_as_the_model_that_answers():
    retired = Model(model="grok-4-1-fast-non-reasoning", provider="xai")
    assert highest_rates(retired).output == pytest.approx(2.5e-6)
    assert current_rates(retired, served="grok-4.5").output == pytest.approx(6e-6)


def test_the_plan_tells_of_ollamas_top_k(cli, study, server):
    assert "top_k 40" in cli("plan", study({"m": server.model(provider="ollama")})).output
