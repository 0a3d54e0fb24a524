"""Sends one target's requests as batches."""

import asyncio
from collections.abc import Iterator
from itertools import chain

from respondiff.asking.calls import Request
from respondiff.asking.run import Run
from respondiff.asking.sending.batches.api import opened
from respondiff.asking.sending.batches.following import follow
from respondiff.asking.sending.batches.submitting import Submission, submit
from respondiff.asking.targets import Target


async def send_in_batches(run: Run, target: Target, requests: Iterator[Request]) -> None:
    """All batches go out together, once the model has passed its trial and if its queue allows."""
    submissions = [Submission()]
    async with asyncio.TaskGroup() as followers:
        while run.is_open(target):
            remaining = chain(submissions[-1].leftover, requests)
            submissions.append(submission := Submission())
            limits = run.most_in_flight(target, is_batch=True), run.batch_sizes.get(target)
            most_requests = min(filter(None, limits), default=None)
            async with opened(run, target) as api:
                await submit(run, api, target, remaining, submission, most_requests)
            if submission.ticket is None:
                run.allowance.release(submission.worst_cost, submission.calls)
                break
            follower = followers.create_task(follow(run, submission.ticket, submission))
            if most_requests:
                await follower
                if submission.has_overflowed:
                    break
    if too_large := [each.calls for each in submissions if each.has_overflowed]:
        run.batch_sizes[target] = max(too_large) // 2
        run.listener.say(f"{target}: the account's queue is full; sending smaller batches in turn.")
