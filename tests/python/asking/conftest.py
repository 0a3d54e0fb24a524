import socket

import orjson
import pytest
from click.testing import CliRunner

from respondiff.asking.planning import backlog, query
from respondiff.asking.sending import direct, pacing
from respondiff.cli import main
from respondiff.warehouse import pipeline
from support import quick_plan
from support.mock_provider import MockProvider
from support.numbered import write_numbered


@pytest.fixture
def server():
    with MockProvider() as server:
        yield server


@pytest.fixture
def other_server():
    with MockProvider() as server:
        yield server


@pytest.fixture
def study(tmp_path, compiled_project):
    """Writes, or rewrites, a study of numbered respondents."""
    return lambda *args, **changes: write_numbered(tmp_path / "study", *args, **changes)


@pytest.fixture
def cli(monkeypatch):
    """Runs a command in this process, on a quick plan and with short pauses."""

    def query_here(job):
        return orjson.loads(orjson.dumps(query.run(job)))

    def only_loopback(host, *args, lookup=socket.getaddrinfo, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return lookup(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(pipeline, "plan", quick_plan.plan)
    monkeypatch.setattr(pipeline, "publish_replies", lambda workspace: None)
    monkeypatch.setattr(backlog, "_query", query_here)
    monkeypatch.setattr(direct, "FIRST_BACKOFF", 0.001)
    monkeypatch.setattr(pacing, "FIRST_PAUSE", 0.001)
    return lambda *args: CliRunner().invoke(main, [*map(str, args)], catch_exceptions=False)
