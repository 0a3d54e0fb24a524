"""Sees a batch through to its end."""

import openai
from openai.types import Batch

from respondiff.asking.batches.api import BatchApi, opened
from respondiff.asking.batches.results import journal_results
from respondiff.asking.batches.submitting import Submission
from respondiff.asking.batches.tickets import Ticket
from respondiff.asking.gate import wait_for
from respondiff.asking.keys import hide_key
from respondiff.asking.session import Session
from respondiff.asking.targets import Target

FIRST_POLL_SECONDS = 0.25
LONGEST_POLL_SECONDS = 60
ENDED = ("completed", "failed", "expired", "cancelled")


async def follow(session: Session, ticket: Ticket, submission: Submission | None) -> None:
    target = ticket.target
    cost: float | None = None
    was_run = True
    if_gone = f"\nIf the batch is gone for good, delete {ticket.path} to ask its requests again."
    async with opened(session, target, if_gone) as api:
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
                _note_rejection(session, target, batch, submission)
            else:
                async with session.collecting:
                    cost = await journal_results(session, api, ticket, batch, submission is None)
                session.say(f"{target}: collected batch {batch.id}, which ended as {batch.status}.")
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


def _note_rejection(
    session: Session, target: Target, batch: Batch, submission: Submission | None
) -> None:
    """Nothing was billed, and the requests are due again."""
    errors = (batch.errors and batch.errors.data) or []
    if any(error.code == "token_limit_exceeded" for error in errors):
        if submission is None:
            return
        if submission.calls > 1:
            submission.has_overflowed = True
            return
    reasons = "; ".join(dict.fromkeys(error.message or error.code or "" for error in errors[:5]))
    reason = f"Batch {batch.id} was rejected, at no cost: {reasons}"
    session.halt(target, hide_key(reason, session.key(target)))
