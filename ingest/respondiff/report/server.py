"""Serves a rendered report to this machine alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from respondiff.errors import UserError


class QuietHandler(SimpleHTTPRequestHandler):
    # Python would ask the system, and some Windows registries call a script plain text.
    extensions_map = {
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".json": "application/json",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: Any) -> None:
        pass


def open_server(report_dir: Path, port: int = 0) -> ThreadingHTTPServer:
    """Port 0 takes any free port."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(QuietHandler, directory=report_dir))
    except OSError as error:
        raise UserError(
            f"Cannot serve on port {port}: {error.strerror}. Choose another --port, or none."
        ) from None
