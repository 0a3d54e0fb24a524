"""Feeds one target's requests to a model that runs in this process."""

import asyncio
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import groupby, islice

from respondiff.asking.calls import Request
from respondiff.asking.run import Run
from respondiff.asking.targets import Target
from respondiff.errors import UserError

REQUESTS_PER_GROUP = 24


def require_local_extra(target: Target) -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise UserError(
            f"{target.place} has `provider: local`, which needs torch and transformers. "
            "Install them with `pip install '.[local]'` in respondiff's source folder."
        )


async def answer_locally(run: Run, target: Target, requests: Iterator[Request]) -> None:
    try:
        await _answer(run, target, requests)
    except Exception as error:  # A model from the hub can fail in any way; the others carry on.
        run.halt(target, f"{error}\nCheck {target.place}.")


async def _answer(run: Run, target: Target, requests: Iterator[Request]) -> None:
    from respondiff.asking.sending.local.answering import LocalModel

    model = await asyncio.to_thread(LocalModel, target.model, target.study.folder)
    for _, related in groupby(requests, _shared_prefix):
        while run.is_open(target) and (group := list(islice(related, REQUESTS_PER_GROUP))):
            allowed = [request for request in group if run.allowance.try_reserve(0)]
            replies = await asyncio.to_thread(model.answer, allowed)
            for request, reply in zip(allowed, replies, strict=True):
                run.record(target, request, reply, run.journal(target.study).next_sequence())
                run.allowance.settle(0, 0)
                if reply.fault:
                    run.give_up(target, request, reply)
            run.advance(len(allowed))
        if not run.is_open(target) or run.allowance.calls_left == 0:
            return


def _shared_prefix(request: Request) -> tuple[str | None, str]:
    return request.system_message, request.user_message[: request.prefix_characters or 0]
