"""Publishing the site, on stand-in pages and a hand-made warehouse."""

import json
import mimetypes
import socket
import threading
from http.client import HTTPConnection

import duckdb
import pytest

from respondiff.errors import UserError
from respondiff.report import evidence
from respondiff.report.server import open_server
from respondiff.report.site import publish
from respondiff_stats.digests import checksum
from respondiff_stats.store import keep, writable_cache
from support.studies import run_cli, write_study


@pytest.fixture
def render(tmp_path):
    pages = tmp_path / "pages"
    pages.mkdir()
    (pages / "index.html").write_text("a page")

    def render(number, table="rpt_numbers"):
        warehouse = tmp_path / "warehouse.duckdb"
        warehouse.unlink(missing_ok=True)
        with duckdb.connect(warehouse) as con:
            con.execute("create table people as select 'private' as respondent_id")
            con.execute(f"create schema report; create table report.{table} as select {number} n")
        publish(pages, warehouse, tmp_path / "report")
        return tmp_path / "report"

    return render


def shipped(report):
    files = report.rglob("*.parquet")
    return {path.stem: duckdb.read_parquet(str(path)).fetchall() for path in files}


def test_only_schema_report_ships_and_nothing_of_an_earlier_build(render):
    first = json.loads((render(1, "rpt_old") / "data/manifest.json").read_text())
    report = render(2)
    assert shipped(report) == {"rpt_numbers": [(2,)]}
    assert json.loads((report / "data/manifest.json").read_text())["folder"] != first["folder"]
    assert sorted(path.name for path in report.parent.iterdir()) == [
        "pages",
        "report",
        "warehouse.duckdb",
    ]
    assert [path.name for path in (report.parent / "pages").iterdir()] == ["index.html"]


def test_an_unchanged_report_is_left_alone_and_a_damaged_one_is_mended(render):
    page = render(1) / "index.html"
    before = page.stat().st_ino
    assert (render(1) / "index.html").stat().st_ino == before
    page.unlink()
    render(1)
    assert page.read_text() == "a page"


def test_what_a_user_added_survives(render):
    report = render(1)
    (report / ".git").mkdir()
    (report / ".git/data").write_text("history")
    (report / "CNAME").write_text("name")
    render(2)
    assert (report / ".git/data").read_text() == "history"
    assert (report / "CNAME").read_text() == "name"
    assert shipped(report) == {"rpt_numbers": [(2,)]}


def test_a_swap_that_was_cut_short_loses_nothing(render):
    report = render(1)
    (report / "CNAME").write_text("name")
    report.rename(report.with_name(".report.respondiff-old"))
    assert (render(2) / "CNAME").read_text() == "name"


def test_a_failed_export_keeps_the_last_report(render, tmp_path):
    report = render(1)
    with pytest.raises(duckdb.IOException):
        publish(tmp_path / "pages", tmp_path / "absent.duckdb", report)
    assert shipped(report) == {"rpt_numbers": [(1,)]}


def test_a_linked_report_folder_stays_a_link(render, tmp_path):
    (tmp_path / "public").mkdir()
    (tmp_path / "report").symlink_to(tmp_path / "public")
    assert render(1).is_symlink()
    assert (tmp_path / "public/index.html").exists()


def test_someone_elses_report_folder_is_refused_before_any_work(tmp_path):
    study = write_study(tmp_path / "study")
    (study / "report").mkdir()
    (study / "report/draft.docx").write_text("a year's work")
    finished = run_cli("report", study)
    assert finished.returncode == 1
    assert "Move or rename it" in finished.stderr
    assert "Traceback" not in finished.stderr
    assert (study / "report/draft.docx").read_text() == "a year's work"
    assert not (study / "warehouse.duckdb").exists()


def test_a_failed_install_is_explained_and_never_taken_for_a_finished_one(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/package.json").write_text("{}")  # No lock file, so npm stops at once.
    monkeypatch.setattr(evidence, "SOURCE_DIR", tmp_path / "project")
    monkeypatch.setenv("RESPONDIFF_CACHE", str(tmp_path / "cache"))
    for _ in range(2):
        with pytest.raises(UserError, match=r"(?s)Installing Evidence failed.*npm error"):
            evidence.compiled_pages()
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=r"`npm` is not on the PATH.*Install Node\.js"):
        evidence.compiled_pages()


def test_the_lock_file_names_no_host():
    assert "://" not in (evidence.SOURCE_DIR / "npm-shrinkwrap.json").read_text()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="--port"):
        open_server(tmp_path, taken.getsockname()[1])


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path, monkeypatch):
    mimetypes.init()
    types = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
    with open_server(tmp_path) as server:
        for suffix, expected in types.items():
            monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
            (tmp_path / f"file{suffix}").touch()
            threading.Thread(target=server.handle_request).start()
            client = HTTPConnection("127.0.0.1", server.server_port)
            client.request("GET", f"/file{suffix}")
            assert client.getresponse().getheader("Content-Type") == expected


def test_compiled_pages_are_used_only_while_they_are_whole(tmp_path, monkeypatch):
    (project := tmp_path / "project").mkdir()
    (project / "package.json").write_text("{}")  # Compiling it fails at once.
    monkeypatch.setattr(evidence, "SOURCE_DIR", project)
    monkeypatch.setenv("RESPONDIFF_CACHE", str(tmp_path / "cache"))
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("a page")
    pages = keep(tmp_path / "site", writable_cache("report"), checksum(project))
    assert evidence.compiled_pages() == pages
    (pages / "index.html").write_text("")
    with pytest.raises(UserError, match="Installing Evidence"):
        evidence.compiled_pages()
