"""Sends one target's requests as batches."""

import asyncio
from collections.abc import Iterator
from itertools import chain

from respondiff.asking.batches.api import opened
from respondiff.asking.batches.following import follow
from respondiff.asking.batches.submitting import Submission, submit
from respondiff.asking.batches.tickets import Ticket
from respondiff.asking.calls import Request
from respondiff.asking.session import Session
from respondiff.asking.targets import Target


async def send_in_batches(session: Session, target: Target, requests: Iterator[Request]) -> None:
    """All batches go out together, until the account's queue proves too short for that."""
    is_queue_short = target in session.batch_sizes
    submissions = [Submission()]
    async with asyncio.TaskGroup() as followers:
        while session.is_open(target):
            remaining = chain(submissions[-1].leftover, requests)
            submissions.append(submission := Submission())
            async with opened(session, target) as api:
                await submit(session, api, target, remaining, submission)
            if submission.ticket is None:
                session.allowance.release(submission.worst_cost, submission.calls)
                break
            follower = followers.create_task(follow(session, submission.ticket, submission))
            if is_queue_short:
                await follower
                if submission.has_overflowed:
                    break
    if too_large := [each.calls for each in submissions if each.has_overflowed]:
        session.batch_sizes[target] = max(too_large) // 2
        session.say(f"{target}: the account's queue is full; sending smaller batches in turn.")


async def resume_batches(session: Session, tickets: list[Ticket]) -> None:
    """Collect the batches of earlier runs. Only `--batch` waits for those that have not ended."""
    for ticket in tickets:
        session.key(ticket.target)
    await asyncio.gather(*(follow(session, ticket, None) for ticket in tickets))
