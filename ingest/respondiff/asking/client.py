"""Opens the openai SDK on one server, with nothing taken from the SDK's own environment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import httpx2
from openai import AsyncOpenAI
from openai._models import FinalRequestOptions

from respondiff.asking.targets import Target

NEEDED_HEADERS = ("authorization", "content-type", "user-agent", "openai-")
ACCOUNT_VARIABLES = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID")


class Client(AsyncOpenAI):
    """Prepares each route's options, address and headers once. That is half of the SDK's work."""

    async def post_json(self, path: str, content: bytes) -> httpx2.Response:
        options, _ = self._route(path)
        return await self.request(httpx2.Response, options.model_copy(update={"content": content}))

    def _build_request(self, options: FinalRequestOptions, **rest: Any) -> httpx2.Request:
        if not isinstance(options.content, bytes):
            return super()._build_request(options, **rest)
        _, first = self._route(options.url)
        stream = httpx2.ByteStream(options.content)
        request = httpx2.Request("POST", first.url, headers=first.headers, stream=stream)
        request.read()
        return request

    def _route(self, path: str) -> tuple[FinalRequestOptions, httpx2.Request]:
        if path not in self._routes:
            options = FinalRequestOptions.construct(method="post", url=path, json_data={})
            request = super()._build_request(options)
            for name in [name for name in request.headers if not name.startswith(NEEDED_HEADERS)]:
                del request.headers[name]
            self._routes[path] = options.model_copy(update={"json_data": None}), request
        return self._routes[path]

    @cached_property
    def _routes(self) -> dict[str, tuple[FinalRequestOptions, httpx2.Request]]:
        return {}


def open_client(target: Target, key: str | None, http_client: httpx2.AsyncClient) -> Client:
    kept = ACCOUNT_VARIABLES if target.host == "api.openai.com" else ()
    with _without_openai_variables(kept):
        return Client(
            base_url=target.base_url,
            api_key=key or "none",
            max_retries=0,
            timeout=target.model.timeout,
            http_client=http_client,
        )


@contextmanager
def _without_openai_variables(kept: tuple[str, ...]) -> Iterator[None]:
    """The SDK would send these to any host, and has no switch that turns them all off."""
    names = [name for name in os.environ if name.startswith("OPENAI_") and name not in kept]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
