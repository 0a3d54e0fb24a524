"""Journals the replies of a batch that has ended."""

import json

from openai.types import Batch

from respondiff.asking.batches.api import BatchApi
from respondiff.asking.batches.tickets import Ticket
from respondiff.asking.calls import Fault, Reply
from respondiff.asking.replies import describe_error, parse_json, read_reply
from respondiff.asking.session import Session
from respondiff.journal.writer import JournalWriter


async def journal_results(
    session: Session, api: BatchApi, ticket: Ticket, batch: Batch, is_resumed: bool
) -> float | None:
    """Returns what the batch cost, or None if that is unknown.

    The file appears whole or not at all, so collecting again after a crash repeats no reply.
    """
    target = ticket.target
    path = target.study.journal_dir / ticket.name
    partial = path.with_name(f".{path.name}")
    partial.unlink(missing_ok=True)
    journal = JournalWriter(partial)
    waiting = {request.request_id: request for request in ticket.requests()}
    cost: float | None = 0
    has_expired = batch.status == "expired" and batch.output_file_id is not None

    def keep(request_id: str, reply: Reply) -> None:
        nonlocal cost
        request = waiting.pop(request_id)
        target.price(reply, is_batch=True)
        journal.append(target.record(request, reply, is_batch=True))
        cost = None if cost is None or reply.cost_usd is None else cost + reply.cost_usd
        session.count(reply)
        # What an earlier run left, or time ran out on, is asked again in this run.
        if reply.fault is Fault.PERMANENT or (reply.fault and not is_resumed and not has_expired):
            session.give_up(target, request, reply)

    try:
        async for line in api.results(batch):
            match parse_json(line):
                case {"custom_id": str(request_id), **result} if request_id in waiting:
                    keep(request_id, _reply(result))
        for request_id in list(waiting):
            error = f"batch {batch.id} ended as {batch.status}, without a reply to this request"
            was_billed = batch.status == "completed"
            reply = Reply(error=error, fault=Fault.TRANSIENT, cost_usd=None if was_billed else 0)
            keep(request_id, reply)
    finally:
        journal.close()
    partial.replace(path)
    return cost


def _reply(result: dict[object, object]) -> Reply:
    match result.get("response"):
        case {"status_code": int(status), "body": body}:
            return read_reply(status, json.dumps(body))
    reply = Reply(cost_usd=0)
    describe_error(reply, 200, result.get("error"))
    return reply
