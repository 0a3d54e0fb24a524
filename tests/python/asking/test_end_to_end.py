"""`ask` on the plan that dbt makes: which edits cost money, and which do not."""

import shutil
from collections import Counter

from support.mock_provider import completion, prompt_of
from support.quick_plan import start
from support.studies import checked, query, run_cli, small_config, small_rows, write_study

KEY = "sk-test-0123456789"
TYPED = '{{ x }} {# "정확" \'s'
QUESTIONS = 4


def test_only_what_is_new_is_bought(tmp_path, server, compiled_project):
    def respond(body):
        if body["model"] == "truncating" and "Bees" in prompt_of(body) and body["max_tokens"] < 300:
            return completion('{"answer": ', finish_reason="length")
        return "No idea" if body["model"] == "unreadable" else f'{{"answer": 2, "note": "{KEY}"}}'

    def study(name, rows, claims=None, **models):
        models = models or {"m": {}}
        entries = {key: server.model(name, api_key_env="KEY") | models[key] for key in models}
        config = small_config(models=entries)
        config["claims"] |= claims or {}
        write_study(tmp_path / name, config, rows)

    def bought():
        return Counter(call["model"] for call in server.calls)

    server.responder = respond
    rows = small_rows(3)
    every = 3 * QUESTIONS
    (tmp_path / ".env").write_text(f"KEY={KEY}\n")
    names = ["reordered", "renamed", "grown", "second", "warmer", "reworded", "truncating"]
    for name in names:
        study(name, rows)
    study("unreadable", rows, m={"attempts": 2})
    # These are the replies to keep. It is the second `ask` that must know them on dbt's plan.
    first = start("ask", tmp_path)
    output = first.communicate()[0]
    assert first.returncode == 0, output
    assert bought() == dict.fromkeys(names, every) | {"unreadable": 2 * every}
    assert "6 replies were cut off" in output

    server.calls.clear()
    shutil.rmtree(tmp_path / ".respondiff")
    study("reordered", rows[::-1])
    study("renamed", rows, other_name={"label": "New"})
    study("grown", small_rows(4))
    study("second", rows, m={}, n={"model": "added"})
    study("warmer", rows, m={"params": {"temperature": 1.1}})
    study("reworded", rows, claims={"moon": TYPED})
    study("truncating", rows, m={"params": {"max_tokens": 300}})
    checked(tmp_path)
    second = run_cli("ask", tmp_path)
    assert second.returncode == 0, second.stderr
    assert bought() == {"grown": 4, "added": every, "warmer": every, "reworded": 6, "truncating": 6}
    assert sum(TYPED in prompt_of(call) for call in server.calls) == 6
    assert "reworded: 6 stale replies" in second.stdout

    warehouse = tmp_path / "warehouse.duckdb"
    unanswered = "select distinct study, status from fct_requests where status <> 'answered'"
    assert query(warehouse, unanswered) == [("unreadable", "invalid")]
    assert query(
        warehouse, "select distinct content from raw.replies where content like '{%}'"
    ) == [('{"answer": 2, "note": "[key]"}',)]
