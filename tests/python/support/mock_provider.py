"""A scripted OpenAI-compatible server on loopback, with the Batch API and OLMoTrace's route.

    with MockProvider(lambda body: '{"answer": 3}') as server:
        config["models"] = {"m": server.model()}

A responder gets a request's JSON body, and returns the reply's content, a whole response body as a
dict (see `completion` and `attribution`), or an `Http`. It runs in the request's own thread.
"""

import json
import threading
from dataclasses import dataclass, field
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Http:
    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


HANG = Http(200)
"""Sends blank lines and never the body."""
DROP = Http(200, "dropped")
"""Closes the connection with no response."""


def completion(content, *, model="mock-1", finish_reason="stop", usage=None, **message):
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "model": model,
        "choices": [
            {
                "index": 0,
                "finish_reason": finish_reason,
                "message": {"role": "assistant", "content": content, **message},
            }
        ],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10} if usage is None else usage,
    }


def error(status, message, code=None, **headers):
    body = {"error": {"message": message, "type": "error", "code": code}}
    return Http(status, body, {name.replace("_", "-"): value for name, value in headers.items()})


def attribution(*texts):
    """OLMoTrace's reply, with one span that has a document for each text."""
    documents = [
        {"documentIndex": n, "text": text, "textLong": text, "textSnippet": text, "blocked": False}
        for n, text in enumerate(texts)
    ]
    span = {"left": 0, "right": 1, "length": 1, "count": len(texts), "documents": documents}
    return {"index": "mock", "inputTokens": [], "spans": [span] if texts else []}


def prompt_of(body):
    return body["messages"][-1]["content"]


class MockProvider:
    def __init__(self, responder=lambda body: '{"answer": 3}', tracer=lambda body: attribution()):
        self.responder = responder
        self.tracer = tracer
        self.owned_by = "mock"
        self.calls = []
        """The bodies of the chat calls, those in batches aside."""
        self.traces = []
        self.seen = []
        """The method, path and headers of every request."""
        self.files = {}
        self.deleted = set()
        self.batches = {}
        self.on_batch = self.finish_batch
        """Called with each new batch. An `Http` that it returns replaces the response."""
        self.closing = threading.Event()
        self._lock = threading.RLock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.root = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def model(self, name="mock", **keys):
        """An entry for `models` or `annotators`; free unless `price` is given."""
        return {"model": name, "base_url": self.url, "price": {"input": 0, "output": 0}} | keys

    def olmotrace(self, **keys):
        return {"index": "mock", "base_url": self.root, "requests_per_second": 1000} | keys

    def lines_of(self, batch):
        return [json.loads(line) for line in self.files[batch["input_file_id"]].splitlines()]

    def finish_batch(self, batch, status="completed", finished=None):
        """Answer the first `finished` requests, in reverse order, and let the rest expire."""
        lines = self.lines_of(batch)
        finished = len(lines) if finished is None else finished
        outputs = {"output_file_id": [], "error_file_id": []}
        for line in reversed(lines[:finished]):
            reply = _as_http(self.responder(line["body"]))
            response = {"status_code": reply.status, "body": reply.body}
            file = "output_file_id" if reply.status == 200 else "error_file_id"
            outputs[file].append({"custom_id": line["custom_id"], "response": response})
        for line in lines[finished:]:
            expired = {"code": "batch_expired", "message": "The window ended."}
            outputs["error_file_id"].append(
                {"custom_id": line["custom_id"], "response": None, "error": expired}
            )
        for name, results in outputs.items():
            text = "".join(json.dumps(result, ensure_ascii=False) + "\n" for result in results)
            batch[name] = self._store(text.encode()) if results else None
        batch["status"] = status

    def route(self, method, path, headers, content):
        self.seen.append((method, path, headers))
        match method, path.partition("?")[0].removeprefix("/v1").strip("/").split("/"):
            case "POST", ["chat", "completions"]:
                self.calls.append(body := json.loads(content))
                return self.responder(body)
            case "POST", [_, "attribution"]:
                self.traces.append(body := json.loads(content))
                return self.tracer(body)
            case "GET", ["models"]:
                return {"data": [{"id": "mock", "owned_by": self.owned_by}]}
            case "POST", ["files"]:
                head = f"Content-Type: {headers['content-type']}\r\n\r\n".encode()
                parts = message_from_bytes(head + content).get_payload()
                [file] = [part for part in parts if part.get_filename()]
                return {"id": self._store(file.get_payload(decode=True))}
            case "GET", ["files", name, "content"]:
                return Http(200, self.files[name])
            case "DELETE", ["files", name]:
                self.deleted.add(name)
                return {"id": name, "deleted": True}
            case "POST", ["batches"]:
                with self._lock:
                    name = f"batch_{len(self.batches)}"
                    batch = {"id": name, "status": "in_progress", **json.loads(content)}
                    self.batches[name] = batch
                return self.on_batch(batch) or batch
            case "GET", ["batches"]:
                return {"data": [*reversed(self.batches.values())], "has_more": False}
            case "GET", ["batches", name] if name in self.batches:
                return self.batches[name]
        return error(404, "No such route.")

    def _store(self, content):
        with self._lock:
            self.files[name := f"file_{len(self.files)}"] = content
        return name


def _as_http(reply):
    if isinstance(reply, Http):
        return reply
    return Http(200, reply if isinstance(reply, dict) else completion(reply))


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def do_POST(self):
        provider = self.server.provider
        length = int(self.headers.get("content-length", 0))
        content = self.rfile.read(length)
        if len(content) < length:
            raise ConnectionError
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = _as_http(provider.route(self.command, self.path, headers, content))
        if reply is DROP:
            raise ConnectionError
        body = json.dumps(reply.body) if isinstance(reply.body, dict) else reply.body
        body = body.encode() if isinstance(body, str) else body
        self.send_response(reply.status)
        length = 10**6 if reply is HANG else len(body)
        standard = {"content-type": "application/json", "content-length": length}
        for name, value in (standard | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        while reply is HANG and not provider.closing.wait(0.02):
            self.wfile.write(b"\n")

    do_GET = do_DELETE = do_POST

    def log_message(self, *_):
        pass
