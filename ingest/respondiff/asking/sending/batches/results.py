"""Journals the replies of a batch that has ended."""

import json
from operator import attrgetter
from typing import Any, NamedTuple

from openai.types import Batch

from respondiff.asking.calls import Fault, Reply, Request, read_status
from respondiff.asking.run import Run
from respondiff.asking.sending.batches.api import BatchApi
from respondiff.asking.sending.batches.tickets import Ticket, request_line
from respondiff.asking.sending.responses import describe_error, parse_json, read_response
from respondiff.asking.spending.watch import Sighting
from respondiff.asking.targets import Target
from respondiff.journal.writer import JournalWriter, new_file_name


class ResultsIncomplete(ValueError):
    """Replies are paid for and still with the provider, so the ticket must stay."""


class Kept(NamedTuple):
    sequence: int
    request: Request
    reply: Reply
    """Without its text."""
    sighting: Sighting | None


async def journal_results(
    run: Run, api: BatchApi, ticket: Ticket, batch: Batch, is_resumed: bool
) -> float | None:
    """Returns what the batch cost, or None if that is unknown.

    The file appears whole or not at all, so collecting again after a crash repeats no reply.
    """
    target, folder = ticket.target, ticket.target.study.journal_dir
    partial = folder / f".{ticket.name}"
    partial.unlink(missing_ok=True)
    journal = JournalWriter(partial)
    # Results come in any order, and are numbered in that of the requests.
    waiting = {each.request_id: (journal.next_sequence(), each) for each in ticket.requests()}
    kept: list[Kept] = []

    def keep(request_id: str, reply: Reply) -> None:
        sequence, request = waiting.pop(request_id)
        run.meter(target).price(reply, is_batch=True)
        status = read_status(request, reply)
        journal.append(sequence, target.record(request, reply, status, is_batch=True))
        bare = Reply(error=reply.error, fault=reply.fault, cost_usd=reply.cost_usd)
        kept.append(Kept(sequence, request, bare, Sighting.of(request, reply, status)))

    results = garbled = 0
    try:
        async for line in api.results(batch):
            match parse_json(line):
                case {"custom_id": str(request_id), **result}:
                    results += 1
                    if request_id in waiting:
                        keep(request_id, _reply(result))
                case _:
                    garbled += bool(line.strip())
        if not garbled and _is_all(batch, results):
            error = f"batch {batch.id} ended as {batch.status}, without a reply to this request"
            for request_id in list(waiting):
                keep(request_id, Reply(error=error, fault=Fault.TRANSIENT, cost_usd=0))
    finally:
        journal.close()

    if kept:
        journal.path.replace(folder / (new_file_name(target.study) if waiting else ticket.name))
        _tell(run, target, batch, sorted(kept, key=attrgetter("sequence")), is_resumed)
    if waiting:
        ticket.issue(b"".join(request_line(request) for _, request in waiting.values()))
        raise ResultsIncomplete(
            f"what came back for {batch.id} lacks {len(waiting):,} of its results. They are paid "
            f"for, and not bought again. If they are gone for good, delete {ticket.path}."
        )
    costs = [each.reply.cost_usd for each in kept if each.reply.cost_usd is not None]
    return sum(costs) if len(costs) == len(kept) else None


def _is_all(batch: Batch, results: int) -> bool:
    """Whether the requests that have no result were never run, and so never billed."""
    if (counts := batch.request_counts) and counts.total:
        return results >= counts.completed + counts.failed
    return batch.status != "completed" and (results > 0 or not batch.output_file_id)


def _tell(run: Run, target: Target, batch: Batch, kept: list[Kept], is_resumed: bool) -> None:
    # What an earlier run left, or time ran out on, is asked again in this run.
    is_asked_again = is_resumed or (batch.status == "expired" and batch.output_file_id is not None)
    for _, request, reply, sighting in kept:
        run.count(target, reply)
        run.watch(target, request, None if is_resumed else sighting)
        if reply.fault is Fault.REJECTED or (reply.fault and not is_asked_again):
            run.give_up(target, request, reply)


def _reply(result: dict[Any, Any]) -> Reply:
    match result.get("response"):
        case {"status_code": int(status), "body": body}:
            return read_response(status, json.dumps(body))
    reply = Reply(cost_usd=0)
    describe_error(reply, 200, result.get("error"))
    return reply
