"""Sees a batch through to its end."""

import openai
from openai.types import Batch

from respondiff.asking.run import Run
from respondiff.asking.sending.batches.api import BatchApi, delete_files, opened
from respondiff.asking.sending.batches.results import journal_results
from respondiff.asking.sending.batches.submitting import Submission
from respondiff.asking.sending.batches.tickets import Ticket
from respondiff.asking.sending.keys import hide_key
from respondiff.asking.sending.pacing import wait_for
from respondiff.asking.targets import Target

FIRST_POLL_SECONDS = 0.25
LONGEST_POLL_SECONDS = 60
ENDED = ("completed", "failed", "expired", "cancelled")


async def follow(run: Run, ticket: Ticket, submission: Submission | None) -> None:
    target = ticket.target
    cost: float | None = None
    was_run = True
    if_gone = f"\nIf the batch is gone for good, delete {ticket.path} to ask its requests again."
    async with opened(run, target, if_gone) as api:
        if ticket.batch_id is None:
            ticket.batch_id = await api.find(ticket)
            ticket.save()
        if ticket.batch_id is None:
            # A batch that this run tried to create may yet appear, so the next run looks again.
            if submission is None:
                await delete_files(run, api, target, ticket.input_file_id)
                ticket.discard()
        elif batch := await _await_end(run, api, target, ticket.batch_id):
            if batch.status == "failed" and not (batch.output_file_id or batch.error_file_id):
                was_run = False
                _note_rejection(run, target, batch, submission)
            elif not ticket.is_collected:
                async with run.collecting:
                    cost = await journal_results(run, api, ticket, batch, submission is None)
                run.listener.say(f"{target}: collected {batch.id}, which ended as {batch.status}.")
            files = ticket.input_file_id, batch.output_file_id, batch.error_file_id
            await delete_files(run, api, target, *files)
            ticket.discard()
    if submission and was_run:
        run.allowance.settle(submission.worst_cost, cost, submission.calls)
        run.advance(submission.calls)
    elif submission:
        run.allowance.release(submission.worst_cost, submission.calls)


async def _await_end(run: Run, api: BatchApi, target: Target, name: str) -> Batch | None:
    pause = FIRST_POLL_SECONDS
    while not run.stopping.is_set():
        try:
            batch = await api.retrieve(name)
            if batch.status in ENDED:
                return batch
        except openai.APIConnectionError, openai.InternalServerError, openai.RateLimitError:
            if pause == FIRST_POLL_SECONDS:
                raise
        if not run.options.batch:
            break
        if pause == FIRST_POLL_SECONDS:
            run.listener.say(f"{target}: waiting up to a day for {name}. Ctrl-C leaves it running.")
        await wait_for(run.stopping, pause)
        pause = min(pause * 1.5, LONGEST_POLL_SECONDS)
    return None


def _note_rejection(run: Run, target: Target, batch: Batch, submission: Submission | None) -> None:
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
    run.halt(target, hide_key(reason, run.key(target)))
