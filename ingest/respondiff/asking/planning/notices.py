"""What the user should know about a plan, in sentences."""

from collections.abc import Iterator
from itertools import groupby

from respondiff.asking.planning.backlog import Backlog, Line
from respondiff.asking.planning.estimate import estimate
from respondiff.asking.spending.prices import dollars
from respondiff.config.identity import provider_of
from respondiff.config.spelling import printable

COPIES = {
    "format": "{study}: the format {name} is dropped, as its prompts are those of {same_as}.",
    "model": "{study}: {name} makes the same requests as {same_as}, so it shares those replies and "
    "joins no ensemble. For fresh draws, use `replicates`.",
}
# A count of `Line`: what to say of it.
COUNTS = {
    "truncated": "replies were cut off at the limit of {limit} tokens. Raise `max_tokens` under "
    "`params`, and only those are asked again.",
    "unreadable": "requests got no readable reply in {attempts} attempts. Raise `attempts` to ask "
    "them again; the journal has each reply.",
    "refused": "requests were refused, and are not asked again.",
    "outdated": "stored replies do not meet this release's rules. `ask --replace-stale` asks for "
    "them again.",
    "rejected": "requests were rejected by the server, as fct_calls shows. "
    "`ask --retry-rejected` sends them again.",
    "in_batches": "requests are in open batches; `ask` collects them.",
}


def notices(backlog: Backlog) -> Iterator[str]:
    """These hold both before and after asking."""
    yield from (COPIES[copy["kind"]].format(**copy) for copy in backlog.copies)
    for account in backlog.accounts:
        if account.cost_usd:
            unpriced = f", and {account.unpriced:,} of unknown price" if account.unpriced else ""
            priced = account.calls - account.unpriced
            yield (
                f"{account.study} has cost {dollars(account.cost_usd)} in all, "
                f"for {priced:,} calls{unpriced}."
            )
        if account.stale:
            paid = f" ({dollars(account.stale_cost_usd)} paid)" if account.stale_cost_usd else ""
            yield (
                f"{account.study}: {account.stale:,} stale replies{paid} match no request of "
                "today's study. They are kept, and undoing the edit revives them."
            )
    for _, lines in groupby(backlog.lines, lambda line: line.target):
        yield from _about_target(list(lines))


def notices_before_asking(due: list[Line], is_batch: bool) -> Iterator[str]:
    told = [line for line in due if line.target.base_url and line.kind in ("survey", "mention")]
    if hosts := dict.fromkeys(line.target.host for line in told):
        yield f"Respondents' profiles, or reasoning about them, go to: {', '.join(hosts)}."
    paid = [line for line in due if not line.target.is_free]
    if not all(estimate(line, is_batch).is_observed for line in paid):
        yield (
            "Tokens marked ~ are guesses, and reasoning can fill the whole token limit. "
            "After a pilot (`ask --max-calls 100`), the plan uses observed usage."
        )
    if paid:
        attempts = max(line.target.model.attempts for line in paid)
        yield f"An unreadable reply is asked for again, up to {attempts} attempts in all."
    yield from dict.fromkeys(filter(None, (provider_of(line.target.model).notice for line in due)))


def _about_target(lines: list[Line]) -> Iterator[str]:
    target, limit = lines[0].target, lines[0].token_limit
    if lines[0].is_thinking and target.model.reasoning != "native":
        yield (
            f"{target} thinks before it answers, so it has a limit of {limit:,} tokens and is "
            "labelled as thinking. If that is what you want, write `reasoning: native`. For plain "
            "answers at less cost, many models take `params: {reasoning_effort: none}`."
        )
    for name, text in COUNTS.items():
        if count := sum(getattr(line, name) for line in lines):
            yield f"{target}: {count:,} {text.format(limit=limit, attempts=target.model.attempts)}"
    for line in lines:
        if len(line.served_models) > 1:
            served = printable(", ".join(line.served_models))
            yield f"{target.study.name}: the served model changed within {line.name}: {served}."
