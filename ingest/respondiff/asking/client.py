"""Opens the openai SDK on one server, with nothing taken from the SDK's own environment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
from openai import AsyncOpenAI

from respondiff.asking.targets import Target

ACCOUNT_VARIABLES = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID")


def open_client(target: Target, key: str | None, http_client: httpx2.AsyncClient) -> AsyncOpenAI:
    kept = ACCOUNT_VARIABLES if target.host == "api.openai.com" else ()
    with _without_openai_variables(kept):
        return AsyncOpenAI(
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
