"""Sends one request over HTTP: to a chat model, or to the tracing service."""

import asyncio
from typing import Any

import aiohttp
import httpx2
import openai

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.sending.client import open_client
from respondiff.asking.sending.keys import hide_key
from respondiff.asking.sending.responses import (
    describe_error,
    parse_json,
    read_response,
    retry_after,
)
from respondiff.asking.targets import Target
from respondiff.config.identity import TRACE_SETTINGS, provider_of
from respondiff.config.providers import PROVIDERS
from respondiff.journal.records import LONGEST_RESPONSE

SECONDS_TO_INTRODUCE = 5
BROKEN_CALL = (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, TimeoutError)
NEVER_SENT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL)


class Endpoint:
    def __init__(self, target: Target, key: str | None) -> None:
        self._target = target
        self._key = key
        self._client = open_client(target, key)

    async def send(self, request: Request) -> Reply:
        """Whatever happens on the way becomes the reply's fault."""
        try:
            # A total deadline, as a busy server can keep a call open with blank lines for ever.
            async with asyncio.timeout(self._target.model.timeout):
                body = await self._post(request)
        except openai.APIStatusError as error:
            reply = self._read(error.status_code, hide_key(error.response.text, self._key))
            reply.retry_after = retry_after(error.response.headers)
            return reply
        except BROKEN_CALL as error:
            return self._broken(error)
        if len(body) > LONGEST_RESPONSE:
            too_long = f"the reply is longer than {LONGEST_RESPONSE:,} bytes"
            return Reply(error=too_long, fault=Fault.REJECTED)
        return self._read(200, hide_key(body.decode(errors="replace"), self._key))

    async def close(self) -> None:
        await self._client.close()

    async def _post(self, request: Request) -> bytes:
        raise NotImplementedError

    def _read(self, status: int, text: str) -> Reply:
        raise NotImplementedError

    def _broken(self, error: BaseException) -> Reply:
        is_unsent = _was_never_sent(error)
        is_late = not is_unsent and isinstance(error, TimeoutError)
        late = f"no whole reply within the model's `timeout` of {self._target.model.timeout:g} s"
        reason = late if is_late else str(error.__cause__ or error)
        return Reply(
            error=hide_key(f"{self._target.host}: {reason}", self._key),
            fault=Fault.TRANSIENT,
            cost_usd=0 if is_unsent else None,
            is_late=is_late,
        )


class ChatEndpoint(Endpoint):
    def __init__(self, target: Target, key: str | None) -> None:
        super().__init__(target, key)
        is_known = provider_of(target.model).base_url is not None
        self._server_defaults: dict[str, Any] | None = {} if is_known else None
        self._introduction = asyncio.Lock()

    async def _post(self, request: Request) -> bytes:
        async with self._introduction:
            if self._server_defaults is None:
                self._server_defaults = await self._ask_server_what_it_is()
        body = self._server_defaults | self._target.body(request)
        # In `extra_body`, the SDK passes on settings that only other servers know.
        async with self._client.chat.completions.with_streaming_response.create(
            model=body["model"], messages=[], extra_body=body
        ) as response:
            content = bytearray()
            async for chunk in response.iter_bytes():
                content += chunk
                if len(content) > LONGEST_RESPONSE:
                    break
        return bytes(content)

    def _read(self, status: int, text: str) -> Reply:
        return read_response(status, text)

    async def _ask_server_what_it_is(self) -> dict[str, Any]:
        """For a bare `base_url`, since some servers cut the answers' distribution."""
        try:
            async with asyncio.timeout(SECONDS_TO_INTRODUCE):
                listing = await self._client.get("/models", cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            if error.status_code == 503:  # It is still loading, and will say later.
                raise
            return {}
        except BROKEN_CALL as error:
            if _was_never_sent(error):
                raise
            return {}
        match parse_json(listing.text):
            case {"data": [{"owned_by": str(owner)}, *_]}:
                return next((p.defaults for p in PROVIDERS.values() if p.owned_by == owner), {})
        return {}


class TraceEndpoint(Endpoint):
    async def _post(self, request: Request) -> bytes:
        body = TRACE_SETTINGS | {
            # A first word with no space before it is another token, which the index drops.
            "response": f" {request.user_message}",
            # Spans for each token. The default of 0.05 allows a short query only one.
            "maximumSpanDensity": 1,
        }
        path = f"/{self._target.model.model}/attribution"
        return (await self._client.post(path, body=body, cast_to=httpx2.Response)).content

    def _read(self, status: int, text: str) -> Reply:
        body = parse_json(text)
        if status == 200 and isinstance(body, dict) and isinstance(body.get("spans"), list):
            return Reply(served_model=self._target.model.model, content=text, finish_reason="stop")
        reply = Reply()
        describe_error(reply, status, text)
        if reply.fault is Fault.REJECTED and status == 422:
            # Every query has the same shape, so it is the index that the service rejects.
            reply.fault = Fault.MODEL
        return reply


def _was_never_sent(error: BaseException | None) -> bool:
    """And so cannot have been billed. The SDK's own errors do not tell, but those they wrap do."""
    return error is not None and (isinstance(error, NEVER_SENT) or _was_never_sent(error.__cause__))
