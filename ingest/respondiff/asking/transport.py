"""The HTTP client under the SDK: aiohttp, with a total deadline and no redirects."""

import urllib.request
from typing import Any

import aiohttp
import httpx2

from respondiff.asking.targets import Target

LONGEST_BODY = 4_000_000
SECONDS_TO_CONNECT = 20


class NotSent(httpx2.ConnectError):
    """The request never left, so it cannot have been billed."""


def proxy_for(target: Target) -> str | None:
    url = httpx2.URL(target.base_url)
    if target.is_loopback or urllib.request.proxy_bypass(url.host):
        return None
    return urllib.request.getproxies().get(url.scheme)


class Transport(httpx2.AsyncClient):
    """Hands each request straight to aiohttp, as httpx2's layers cost more than the call."""

    def __init__(self, target: Target) -> None:
        super().__init__(transport=httpx2.AsyncBaseTransport(), trust_env=False)
        seconds = target.model.timeout
        is_secure = target.base_url.startswith("https")
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                limit=0, ssl=httpx2.create_ssl_context() if is_secure else True
            ),
            # A total deadline, as a busy server can keep a call open with blank lines for ever.
            timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=SECONDS_TO_CONNECT),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=proxy_for(target),
        )

    async def send(self, request: httpx2.Request, **_: Any) -> httpx2.Response:
        body = bytearray()
        try:
            async with self._session.request(
                request.method,
                str(request.url),
                headers=request.headers.multi_items(),
                data=request.content or None,
                allow_redirects=False,
            ) as response:
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > LONGEST_BODY:
                        raise httpx2.ReadError(f"the reply is longer than {LONGEST_BODY} bytes")
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, ValueError) as error:
            raise NotSent(str(error)) from None
        except TimeoutError:
            seconds = self._session.timeout.total
            raise httpx2.ReadTimeout(f"no whole reply within {seconds:g} seconds") from None
        except aiohttp.ClientResponseError as error:
            # Its own text would show the request's headers.
            raise httpx2.ReadError(error.message) from None
        except aiohttp.ClientError as error:
            raise httpx2.ReadError(str(error)) from None
        waits = [pair for pair in response.raw_headers if pair[0].lower().startswith(b"retry-")]
        return httpx2.Response(response.status, headers=waits, content=bytes(body), request=request)

    async def aclose(self) -> None:
        await self._session.close()
        await super().aclose()
