"""Sends one request over HTTP: to a chat model, or to the tracing service."""

import asyncio
from collections.abc import Callable
from typing import Any

import httpx2
import openai
import orjson

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.client import open_client
from respondiff.asking.identity import TRACE_SETTINGS, provider_of
from respondiff.asking.keys import hide_key
from respondiff.asking.providers import PROVIDERS
from respondiff.asking.replies import describe_error, parse_json, read_reply, retry_after
from respondiff.asking.targets import Target
from respondiff.asking.transport import NotSent, Transport

SECONDS_TO_INTRODUCE = 5


class Sender:
    def __init__(self, target: Target, key: str | None) -> None:
        self._target = target
        self._key = key
        self._client = open_client(target, key, Transport(target))

    async def send(self, request: Request) -> Reply:
        raise NotImplementedError

    async def close(self) -> None:
        await self._client.close()

    async def _post(self, path: str, body: Any, read: Callable[[int, str], Reply]) -> Reply:
        try:
            response = await self._client.post_json(path, orjson.dumps(body))
        except openai.APIStatusError as error:
            response = error.response
        except openai.APIConnectionError as error:
            return self._failure(error)
        text = hide_key(response.content.decode(errors="replace"), self._key)
        reply = read(response.status_code, text)
        if reply.fault:
            reply.retry_after = retry_after(response.headers)
        return reply

    def _failure(self, error: openai.APIConnectionError) -> Reply:
        return Reply(
            error=hide_key(f"{self._target.host}: {error.__cause__ or error}", self._key),
            fault=Fault.TRANSIENT,
            cost_usd=0 if isinstance(error.__cause__, NotSent) else None,
        )


class ChatSender(Sender):
    def __init__(self, target: Target, key: str | None) -> None:
        super().__init__(target, key)
        is_known = provider_of(target.model).base_url is not None
        self._settings = target.settings if is_known else None
        self._introduction = asyncio.Lock()

    async def send(self, request: Request) -> Reply:
        if self._settings is None:
            async with self._introduction:
                try:
                    self._settings = self._settings or await self._settings_for_server()
                except openai.APIConnectionError as error:
                    return self._failure(error)
                except openai.APIStatusError as error:
                    return read_reply(error.status_code, hide_key(error.response.text, self._key))
        body = self._settings | {"messages": request.messages}
        return await self._post("/chat/completions", body, read_reply)

    async def _settings_for_server(self) -> dict[str, Any]:
        """Ask a bare `base_url` what it is, since some servers cut the answers' distribution."""
        try:
            async with asyncio.timeout(SECONDS_TO_INTRODUCE):
                listing = await self._client.get("/models", cast_to=httpx2.Response)
        except TimeoutError:
            return self._target.settings
        except openai.APIStatusError as error:
            if error.status_code == 503:  # It is still loading, and will say later.
                raise
            return self._target.settings
        except openai.APIConnectionError as error:
            if isinstance(error.__cause__, NotSent):
                raise
            return self._target.settings
        match parse_json(listing.text):
            case {"data": [{"owned_by": str(owner)}, *_]}:
                for provider in PROVIDERS.values():
                    if provider.owned_by == owner:
                        return provider.defaults | self._target.settings
        return self._target.settings


class TraceSender(Sender):
    async def send(self, request: Request) -> Reply:
        path = f"/{self._target.model.model}/attribution"
        body = TRACE_SETTINGS | {"response": request.user_message}
        return await self._post(path, body, self._read)

    def _read(self, status: int, text: str) -> Reply:
        body = parse_json(text)
        if status == 200 and isinstance(body, dict) and isinstance(body.get("spans"), list):
            return Reply(served_model=self._target.model.model, content=text, finish_reason="stop")
        reply = Reply()
        describe_error(reply, status, text)
        if reply.fault is Fault.PERMANENT and status == 422:
            # Every query has the same shape, so it is the index that the service rejects.
            reply.fault = Fault.MODEL
        return reply
