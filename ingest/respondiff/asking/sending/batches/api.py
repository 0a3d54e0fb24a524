"""The calls that the Batch API takes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import BinaryIO, Final

import aiohttp
import httpx2
import openai
from openai.types import Batch

from respondiff.asking.calls import Fault
from respondiff.asking.run import Run
from respondiff.asking.sending.batches.tickets import Ticket
from respondiff.asking.sending.client import open_client
from respondiff.asking.sending.keys import hide_key
from respondiff.asking.sending.responses import read_response
from respondiff.asking.targets import Target

ENDPOINT: Final = "/v1/chat/completions"
SAFE_RETRIES = 4


class BatchApi:
    def __init__(self, target: Target, key: str | None) -> None:
        self._key = key
        self._client = open_client(target, key)
        self._client.max_retries = SAFE_RETRIES

    async def upload(self, file: BinaryIO) -> str:
        uploaded = await self._client.files.create(file=("batch.jsonl", file), purpose="batch")
        return _field(uploaded, "id")

    async def create(self, ticket: Ticket) -> str:
        """Never retried: a call that seemed to fail may have created the batch."""
        self._client.max_retries = 0
        try:
            batch = await self._client.batches.create(
                input_file_id=ticket.input_file_id,
                endpoint=ENDPOINT,
                completion_window="24h",
            )
        finally:
            self._client.max_retries = SAFE_RETRIES
        return _field(batch, "id")

    async def find(self, ticket: Ticket) -> str | None:
        """The batch that was made from the ticket's file, if any was."""
        async for batch in self._client.batches.list(limit=100):
            if batch.input_file_id == ticket.input_file_id:
                return batch.id
        return None

    async def retrieve(self, batch_id: str) -> Batch:
        batch = await self._client.batches.retrieve(batch_id)
        _field(batch, "status")
        return batch

    async def results(self, batch: Batch) -> AsyncIterator[str]:
        for file_id in filter(None, (batch.output_file_id, batch.error_file_id)):
            async with self._client.files.with_streaming_response.content(file_id) as response:
                # Split by hand: text may hold separators, such as U+2028, that end no JSON line.
                rest = b""
                async for chunk in response.iter_bytes():
                    *lines, rest = (rest + chunk).split(b"\n")
                    for line in lines:
                        yield hide_key(line.decode(errors="replace"), self._key)
                yield hide_key(rest.decode(errors="replace"), self._key)

    async def delete(self, *file_ids: str | None) -> list[str]:
        """They hold profiles, and replies about them. Returns those that the provider still has."""
        left = []
        for file_id in filter(None, file_ids):
            try:
                await self._client.files.delete(file_id)
            except openai.NotFoundError:
                continue
            except openai.APIError, httpx2.HTTPError:
                left.append(file_id)
        return left

    async def close(self) -> None:
        await self._client.close()


def _field(response: object, name: str) -> str:
    """The SDK passes on whatever came with a 200, be it a web page."""
    value = getattr(response, name, None)
    if not isinstance(value, str):
        raise httpx2.DecodingError("the server did not answer as a batch API does")
    return value


@asynccontextmanager
async def opened(run: Run, target: Target, advice: str = "") -> AsyncIterator[BatchApi]:
    """A failure inside halts the target, and leaves its tickets for the next run."""
    key = run.key(target)
    api = BatchApi(target, key)
    try:
        yield api
    except openai.APIStatusError as error:
        reply = read_response(error.status_code, hide_key(error.response.text, key))
        if reply.fault is Fault.ACCOUNT:
            run.halt_account(target, reply.error)
        else:
            run.halt(target, f"The batch API of {target.host} said: {reply.error}{advice}")
    except (openai.APIError, httpx2.HTTPError, aiohttp.ClientError, OSError, ValueError) as error:
        reason = hide_key(str(error.__cause__ or error) or str(error), key)
        run.halt(target, f"A batch could not be handled: {reason}\nRun `ask` again to resume.")
    finally:
        await api.close()


async def delete_files(run: Run, api: BatchApi, target: Target, *file_ids: str | None) -> None:
    if left := await api.delete(*file_ids):
        run.listener.say(
            f"{target}: {target.host} did not delete {', '.join(left)}, with respondents' profiles "
            "or replies. Delete these files in your account there."
        )
