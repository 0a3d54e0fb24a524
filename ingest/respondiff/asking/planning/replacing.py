"""Says which edit has made replies stale, and what replacing them costs."""

import json
from collections.abc import Iterator
from difflib import unified_diff
from typing import Any

from respondiff.asking.planning.backlog import Backlog, Replacement
from respondiff.asking.planning.estimate import total_cost
from respondiff.asking.spending.prices import dollar_range
from respondiff.config.spelling import printable

CAUSES = {
    "model": "the model, its address or its `params` changed",
    "sample": "other respondents are now asked, as after a change to `analysis.seed`, `sample`, "
    "`where` or the ids",
    "prompt": "the prompts changed, as after an edit to the profile, its order, the data, a "
    "question or a template",
}
MOST_LINES = 8
LONGEST_LINE = 160


def describe_replacement(replacement: Replacement, backlog: Backlog, is_batch: bool) -> str:
    target = replacement.target
    lines = [line for line in backlog.lines_of(target) if line.arm in replacement.arms]
    cost = total_cost(lines, is_batch)
    price = f"about {dollar_range(*cost)}" if cost else "an unknown price"
    summary = (
        f"{target}: {replacement.replies:,} replies are stale, because "
        f"{CAUSES[replacement.cause]}. Replacing them takes "
        f"{sum(line.due for line in lines):,} calls, for {price}."
    )
    shown = list(_differences(replacement))[:MOST_LINES]
    return "\n".join([summary, *(f"  {printable(line)[:LONGEST_LINE]}" for line in shown)])


def _differences(replacement: Replacement) -> Iterator[str]:
    old_identity, identity = replacement.old_identity, replacement.target.identity
    if replacement.cause == "model" and old_identity and identity:
        old, new = _settings(old_identity), _settings(identity)
        for name in old | new:
            if old.get(name) != new.get(name):
                yield f"{name}: was {old.get(name, 'not set')}, is {new.get(name, 'not set')}"
    elif replacement.cause == "prompt" and replacement.old_prompt:
        # The respondent has a prompt for each question. The nearest is the same question's.
        diffs = (_changed_lines(replacement.old_prompt, new) for new in replacement.new_prompts)
        yield from min(diffs, key=lambda lines: sum(map(len, lines)), default=[])


def _settings(identity: str) -> dict[str, Any]:
    parts = json.loads(identity)
    return {"endpoint": parts["endpoint"], "model": parts["model"], **parts["settings"]}


def _changed_lines(old: str, new: str) -> list[str]:
    words = {"-": "was:", "+": "now:"}
    diff = list(unified_diff(old.splitlines(), new.splitlines(), n=0))[2:]
    if sorted(old.splitlines()) == sorted(new.splitlines()):
        words = {"+": "moved:"}
    return [f"{words[line[0]]} {line[1:]}" for line in diff if line[0] in words]
