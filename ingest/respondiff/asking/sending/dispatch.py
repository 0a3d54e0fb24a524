"""Hands each target's requests to the way that it is asked: direct, in batches, or locally.

The SDK is imported only here and late, so that a run with nothing to send does not wait for it.
"""

import asyncio

from respondiff.asking.planning.backlog import Backlog
from respondiff.asking.run import Run
from respondiff.asking.sending.batches.tickets import Ticket
from respondiff.asking.sending.local.feeding import answer_locally
from respondiff.asking.targets import Target


async def send_round(run: Run, backlog: Backlog) -> None:
    due, calls_left = backlog.due, run.allowance.calls_left
    run.listener.begin_round(due.total() if calls_left is None else min(due.total(), calls_left))
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_local_models(run, backlog, [t for t in due if t.is_local]))
            for target in due:
                if not target.is_local:
                    tasks.create_task(_remote_model(run, backlog, target))
    finally:
        run.listener.end_round()


async def collect_batches(run: Run, tickets: list[Ticket]) -> None:
    """Those of earlier runs. Only `--batch` waits for one that has not ended."""
    from respondiff.asking.sending.batches.following import follow

    for ticket in tickets:
        run.key(ticket.target)
    await asyncio.gather(*(follow(run, ticket, None) for ticket in tickets))


async def _local_models(run: Run, backlog: Backlog, targets: list[Target]) -> None:
    """One after another, since each takes every core."""
    for target in targets:
        if run.is_open(target) and run.allowance.calls_left != 0:
            await answer_locally(run, target, backlog.requests(target))


async def _remote_model(run: Run, backlog: Backlog, target: Target) -> None:
    from respondiff.asking.sending.batches.sending import send_in_batches
    from respondiff.asking.sending.direct import send_directly

    send = send_in_batches if run.options.batch and target.has_batch_api else send_directly
    await send(run, target, backlog.requests(target))
