"""Feeds one target's requests to a model that runs in this process."""

import asyncio
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import groupby, islice

from respondiff.asking.calls import Request
from respondiff.asking.session import Session
from respondiff.asking.targets import Target
from respondiff.errors import UserError

REQUESTS_PER_GROUP = 24


def require_local_extra(target: Target) -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise UserError(
            f"{target.place} has `provider: local`, which needs torch and transformers. "
            "Install them with `pip install '.[local]'` in respondiff's source folder."
        )


async def answer_locally(session: Session, target: Target, requests: Iterator[Request]) -> None:
    try:
        await _answer(session, target, requests)
    except Exception as error:  # A model from the hub can fail in any way; the others carry on.
        session.halt(target, f"{error}\nCheck {target.place}.")


async def _answer(session: Session, target: Target, requests: Iterator[Request]) -> None:
    from respondiff.asking.local.answering import LocalModel

    model = await asyncio.to_thread(LocalModel, target.model, target.study.folder)
    for _, related in groupby(requests, _shared_prefix):
        while session.is_open(target) and (group := list(islice(related, REQUESTS_PER_GROUP))):
            allowed = [request for request in group if session.allowance.try_reserve(0)]
            replies = await asyncio.to_thread(model.answer, allowed)
            for request, reply in zip(allowed, replies, strict=True):
                session.record(target, request, reply)
                session.allowance.settle(0, 0)
                if reply.fault:
                    session.give_up(target, request, reply)
            session.advance(len(allowed))
        if not session.is_open(target) or session.allowance.calls_left == 0:
            return


def _shared_prefix(request: Request) -> tuple[str | None, str]:
    return request.system_message, request.user_message[: request.prefix_characters or 0]
