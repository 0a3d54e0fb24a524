"""Fills one batch, within the provider's limits and the run's caps, and submits it."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field

import openai
import orjson

from respondiff.asking.calls import Request
from respondiff.asking.run import Run
from respondiff.asking.sending.batches.api import ENDPOINT, BatchApi, delete_files
from respondiff.asking.sending.batches.tickets import Ticket, request_line
from respondiff.asking.targets import Target
from respondiff.journal.writer import new_file_name

MOST_REQUESTS = 50_000
MOST_BYTES = 190_000_000  # The limit is 200 MB, form and all.


@dataclass
class Submission:
    """A batch of this run, with what was reserved for it."""

    calls: int = 0
    worst_cost: float = 0
    ticket: Ticket | None = None
    leftover: list[Request] = field(default_factory=list)
    """The request that was read but did not fit."""
    has_overflowed: bool = False


async def submit(
    run: Run,
    api: BatchApi,
    target: Target,
    requests: Iterator[Request],
    submission: Submission,
    most_requests: int | None,
) -> None:
    most_requests = min(most_requests or MOST_REQUESTS, MOST_REQUESTS)
    request_lines = bytearray()
    with tempfile.TemporaryFile(dir=run.workspace.scratch_dir) as file:
        for request in requests:
            body = target.body(request)
            call = {"custom_id": request.request_id, "method": "POST", "url": ENDPOINT}
            line = orjson.dumps(call | {"body": body}, option=orjson.OPT_APPEND_NEWLINE)
            worst_cost = run.meter(target).worst_cost(request, is_batch=True)
            is_full = submission.calls == most_requests or file.tell() + len(line) > MOST_BYTES
            if is_full or not run.allowance.try_reserve(worst_cost):
                submission.leftover = [request]
                break
            submission.calls += 1
            submission.worst_cost += worst_cost
            request_lines += request_line(request)
            file.write(line)
        if not submission.calls:
            return
        file.seek(0)
        input_file_id = await api.upload(file)
    if not run.is_open(target):
        await delete_files(run, api, target, input_file_id)
        return
    ticket = Ticket(target, new_file_name(target.study), input_file_id)
    ticket.issue(bytes(request_lines))
    submission.ticket = ticket
    try:
        ticket.batch_id = await api.create(ticket)
    except openai.APIStatusError as error:
        if error.status_code < 500 and error.status_code != 408:
            await delete_files(run, api, target, input_file_id)
            ticket.discard()
            submission.ticket = None
        raise
    ticket.save()
    run.listener.say(
        f"{target}: submitted {submission.calls:,} requests as batch {ticket.batch_id}."
    )
