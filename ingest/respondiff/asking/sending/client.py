"""Opens the openai SDK on one server, with nothing taken from the SDK's own environment."""

import os
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
from openai import AsyncOpenAI, DefaultAioHttpClient

from respondiff.asking.targets import Target

ACCOUNT_VARIABLES = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID")
SECONDS_TO_CONNECT = 20


def open_client(target: Target, key: str | None) -> AsyncOpenAI:
    """It neither retries nor follows a redirect, which would take the key and profiles along."""
    http_client = DefaultAioHttpClient(
        follow_redirects=False,
        proxy=_proxy(target),
        trust_env=False,
        verify=httpx2.create_ssl_context(),
    )
    kept = ACCOUNT_VARIABLES if target.host == "api.openai.com" else ()
    with _without_openai_variables(kept):
        return AsyncOpenAI(
            base_url=target.base_url,
            api_key=key or "none",
            max_retries=0,
            # A chat call has a total deadline of its own, which is to come first.
            timeout=httpx2.Timeout(target.model.timeout + 1, connect=SECONDS_TO_CONNECT),
            http_client=http_client,
        )


def _proxy(target: Target) -> str | None:
    url = httpx2.URL(target.base_url)
    if target.is_loopback or urllib.request.proxy_bypass(url.host):
        return None
    return urllib.request.getproxies().get(url.scheme)


@contextmanager
def _without_openai_variables(kept: tuple[str, ...]) -> Iterator[None]:
    """The SDK would send these to any host, and has no switch that turns them all off."""
    names = [name for name in os.environ if name.startswith("OPENAI_") and name not in kept]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
