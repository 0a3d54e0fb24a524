import socket

import orjson
import pytest
from click.testing import CliRunner

from respondiff.asking import backlog, backlog_query, direct, gate
from respondiff.cli import main
from respondiff.warehouse import pipeline
from support import hand_plan
from support.mock_provider import MockProvider


@pytest.fixture
def server():
    with MockProvider() as server:
        yield server


@pytest.fixture
def other_server():
    with MockProvider() as server:
        yield server


@pytest.fixture
def study(tmp_path):
    """Writes, or rewrites, a study whose plan is made by hand."""
    return lambda *args, **changes: hand_plan.write(tmp_path / "study", *args, **changes)


@pytest.fixture
def cli(monkeypatch):
    """Runs a command in this process, on a hand-made plan and with short pauses."""

    def query_here(job):
        return orjson.loads(orjson.dumps(backlog_query.run(job)))

    def only_loopback(host, *args, lookup=socket.getaddrinfo, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return lookup(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(pipeline, "plan", hand_plan.plan)
    monkeypatch.setattr(pipeline, "publish_replies", lambda workspace: None)
    monkeypatch.setattr(backlog, "_query", query_here)
    monkeypatch.setattr(direct, "FIRST_BACKOFF", 0.001)
    monkeypatch.setattr(gate, "FIRST_PAUSE", 0.001)
    return lambda *args: CliRunner().invoke(main, [*map(str, args)], catch_exceptions=False)
