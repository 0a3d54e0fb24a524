"""Submits one target's requests as batches, and sees batches through to their end."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import chain

import httpx2
import openai
import orjson
from openai.types import Batch

from respondiff.asking.batches.api import ENDPOINT, BatchApi
from respondiff.asking.batches.results import journal_results
from respondiff.asking.batches.tickets import Ticket, request_line
from respondiff.asking.calls import Fault, Request
from respondiff.asking.gate import wait_for
from respondiff.asking.keys import hide_key
from respondiff.asking.replies import read_reply
from respondiff.asking.session import Session
from respondiff.asking.targets import Target
from respondiff.journal.writer import new_file_name

MOST_REQUESTS = 50_000
MOST_BYTES = 190_000_000  # The limit is 200 MB, form and all.
FIRST_POLL_SECONDS = 0.25
LONGEST_POLL_SECONDS = 60
ENDED = ("completed", "failed", "expired", "cancelled")
FAILURES = (openai.APIError, httpx2.HTTPError, OSError)


@dataclass
class Submission:
    """A batch of this run, with what was reserved for it."""

    calls: int = 0
    worst_cost: float = 0
    ticket: Ticket | None = None
    leftover: list[Request] = field(default_factory=list)


async def send_in_batches(session: Session, target: Target, requests: Iterator[Request]) -> None:
    leftover: list[Request] = []
    async with asyncio.TaskGroup() as followers:
        while session.is_open(target):
            submission = Submission()
            async with _opened(session, target) as api:
                await _submit(session, api, target, chain(leftover, requests), submission)
            if submission.ticket is None:
                session.allowance.release(submission.worst_cost, submission.calls)
                return
            followers.create_task(_follow(session, submission.ticket, submission))
            leftover = submission.leftover


async def resume_batches(session: Session, tickets: list[Ticket]) -> None:
    """Collect the batches of earlier runs. Only `--batch` waits for those that have not ended."""
    for ticket in tickets:
        session.key(ticket.target)
    await asyncio.gather(*(_follow(session, ticket, None) for ticket in tickets))


async def _submit(
    session: Session,
    api: BatchApi,
    target: Target,
    requests: Iterator[Request],
    submission: Submission,
) -> None:
    most_requests = session.batch_sizes.get(target, MOST_REQUESTS)
    request_lines = bytearray()
    with tempfile.TemporaryFile(dir=session.workspace.scratch_dir) as file:
        for request in requests:
            body = target.settings | {"messages": request.messages}
            call = {"custom_id": request.request_id, "method": "POST", "url": ENDPOINT}
            line = orjson.dumps(call | {"body": body}, option=orjson.OPT_APPEND_NEWLINE)
            worst_cost = target.worst_cost(request, is_batch=True)
            is_full = submission.calls == most_requests or file.tell() + len(line) > MOST_BYTES
            if is_full or not session.allowance.try_reserve(worst_cost):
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
    if not session.is_open(target):
        return
    ticket = Ticket(target, new_file_name(target.study), input_file_id)
    ticket.issue(bytes(request_lines))
    submission.ticket = ticket
    try:
        ticket.batch_id = await api.create(ticket)
    except openai.APIStatusError as error:
        if error.status_code < 500 and error.status_code != 408:
            ticket.discard()
            submission.ticket = None
        raise
    ticket.save()
    session.say(f"{target}: submitted {submission.calls:,} requests as batch {ticket.batch_id}.")


async def _follow(session: Session, ticket: Ticket, submission: Submission | None) -> None:
    target = ticket.target
    cost: float | None = None
    was_run = True
    async with _opened(session, target) as api:
        is_collected = (target.study.journal_dir / ticket.name).exists()
        if ticket.batch_id is None and not is_collected:
            ticket.batch_id = await api.find(ticket)
            ticket.save()
        if is_collected or ticket.batch_id is None:
            # A batch that this run tried to create may yet appear, so the next run looks again.
            if submission is None:
                ticket.discard()
        elif batch := await _await_end(session, api, target, ticket.batch_id):
            if batch.status == "failed" and not (batch.output_file_id or batch.error_file_id):
                was_run = False
                _note_rejection(session, ticket, batch)
            else:
                cost = await journal_results(session, api, ticket, batch)
            ticket.discard()
    if submission and was_run:
        session.allowance.settle(submission.worst_cost, cost, submission.calls)
        session.advance(submission.calls)
    elif submission:
        session.allowance.release(submission.worst_cost, submission.calls)


async def _await_end(session: Session, api: BatchApi, target: Target, name: str) -> Batch | None:
    pause = FIRST_POLL_SECONDS
    while not session.stopping.is_set():
        try:
            batch = await api.retrieve(name)
            if batch.status in ENDED:
                return batch
        except (openai.APIConnectionError, openai.InternalServerError, openai.RateLimitError):
            if pause == FIRST_POLL_SECONDS:
                raise
        if not session.options.batch:
            break
        if pause == FIRST_POLL_SECONDS:
            session.say(f"{target}: waiting up to a day for {name}. Ctrl-C leaves it running.")
        await wait_for(session.stopping, pause)
        pause = min(pause * 1.5, LONGEST_POLL_SECONDS)
    return None


def _note_rejection(session: Session, ticket: Ticket, batch: Batch) -> None:
    """Nothing was billed, and the requests are due again."""
    errors = (batch.errors and batch.errors.data) or []
    size = sum(1 for _ in ticket.requests())
    if size > 1 and any(error.code == "token_limit_exceeded" for error in errors):
        session.batch_sizes[ticket.target] = size // 2
        session.say(f"{ticket.target}: the account's queue is full; trying smaller batches.")
        return
    reasons = "; ".join(dict.fromkeys(error.message or error.code or "" for error in errors[:5]))
    reason = f"Batch {batch.id} was rejected, at no cost: {reasons}"
    session.halt(ticket.target, hide_key(reason, session.key(ticket.target)))


@asynccontextmanager
async def _opened(session: Session, target: Target) -> AsyncIterator[BatchApi]:
    """A failure inside halts the target, and leaves its tickets for the next run."""
    key = session.key(target)
    api = BatchApi(target, key)
    try:
        yield api
    except openai.APIStatusError as error:
        reply = read_reply(error.status_code, hide_key(error.response.text, key))
        if reply.fault is Fault.ACCOUNT:
            session.halt_account(target, reply.error)
        else:
            session.halt(target, f"The batch API of {target.host} said: {reply.error}")
    except FAILURES as error:
        reason = hide_key(str(error.__cause__ or error) or str(error), key)
        session.halt(target, f"A batch could not be handled: {reason}\nRun `ask` again to resume.")
    finally:
        await api.close()
