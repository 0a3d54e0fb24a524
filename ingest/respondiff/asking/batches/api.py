"""The calls that the Batch API takes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import BinaryIO, Final

import httpx2
import openai
from openai.types import Batch

from respondiff.asking.batches.tickets import Ticket
from respondiff.asking.calls import Fault
from respondiff.asking.client import open_client
from respondiff.asking.keys import hide_key
from respondiff.asking.replies import read_reply
from respondiff.asking.session import Session
from respondiff.asking.targets import Target
from respondiff.asking.transport import proxy_for

ENDPOINT: Final = "/v1/chat/completions"
SAFE_RETRIES = 4


class BatchApi:
    def __init__(self, target: Target, key: str | None) -> None:
        self._key = key
        transport = httpx2.AsyncHTTPTransport(proxy=proxy_for(target))
        http_client = httpx2.AsyncClient(transport=transport, follow_redirects=False)
        self._client = open_client(target, key, http_client)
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

    async def close(self) -> None:
        await self._client.close()


def _field(response: object, name: str) -> str:
    """The SDK passes on whatever came with a 200, be it a web page."""
    value = getattr(response, name, None)
    if not isinstance(value, str):
        raise httpx2.DecodingError("the server did not answer as a batch API does")
    return value


@asynccontextmanager
async def opened(session: Session, target: Target, advice: str = "") -> AsyncIterator[BatchApi]:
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
            session.halt(target, f"The batch API of {target.host} said: {reply.error}{advice}")
    except (openai.APIError, httpx2.HTTPError, OSError, ValueError) as error:
        reason = hide_key(str(error.__cause__ or error) or str(error), key)
        session.halt(target, f"A batch could not be handled: {reason}\nRun `ask` again to resume.")
    finally:
        await api.close()
