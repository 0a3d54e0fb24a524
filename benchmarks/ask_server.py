"""A scripted chat server with no latency. It prints its port, and serves until it is killed."""

import asyncio

import orjson
from aiohttp import web

REPLY = orjson.dumps(
    {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [
            {
                "index": 0,
                "finish_reason": "stop",
                "message": {"role": "assistant", "content": '{"answer": 1}'},
            }
        ],
        "usage": {"prompt_tokens": 600, "completion_tokens": 6, "total_tokens": 606},
    }
)


async def answer(request: web.BaseRequest) -> web.Response:
    await request.read()
    return web.Response(body=REPLY, content_type="application/json")


async def serve() -> None:
    server = await asyncio.get_running_loop().create_server(web.Server(answer), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve())
