"""Killed processes, Ctrl-C and broken caches."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from respondiff_stats.store import cached, writable_cache
from support.studies import build, query, small_config, write_study

FIGURES = "select *, (select count(*) from fct_corpus_spans) from fct_findings order by all"


def start_export(study):
    command = [Path(sys.executable).with_name("respondiff"), "export", study]
    return psutil.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)


def children_of(command):
    for _ in range(1000):
        found = {child.cmdline()[3].rpartition(".")[2]: child for child in command.children()}
        if {"loader", "worker"} <= set(found):
            return found
        time.sleep(0.02)
    pytest.fail("The build started no loader and worker.")


def have_ended(processes):
    def is_running(process):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return not any(map(is_running, psutil.wait_procs(processes, timeout=1)[1]))


@pytest.mark.parametrize("victim", ["loader", "worker", "command"])
def test_a_killed_process_ends_the_others(tmp_path, victim):
    command = start_export(write_study(tmp_path))
    children = children_of(command)
    time.sleep(1)
    children.get(victim, command).kill()
    errors = command.communicate(timeout=5)[1]
    assert have_ended(children.values())
    if victim != "command":
        assert command.returncode == 1
        assert errors.startswith(f"Error: The build stopped: its {victim} was killed")


@pytest.mark.parametrize("seconds", [0, 1.5])
def test_ctrl_c_during_a_build(tmp_path, seconds):
    command = start_export(write_study(tmp_path))
    children = children_of(command)
    time.sleep(seconds)
    command.send_signal(signal.SIGINT)
    assert command.communicate(timeout=5)[1].strip() == "Aborted!"
    assert command.returncode == 130
    assert have_ended(children.values())
    assert not list(tmp_path.glob(".respondiff/draft-*"))


@pytest.mark.parametrize(
    "work",
    [
        # DuckDB may finish a scan before it looks for signals, so there are many short ones.
        "import duckdb; Timer(0.2, interrupt).start(); "
        "[duckdb.sql('select sum(hash(range)) from range(99999999)').df() for _ in range(999)]",
        "type('Doomed', (), {'__del__': lambda _: interrupt()})(); time.sleep(60)",
    ],
    ids=["in a query", "in a destructor"],
)
def test_ctrl_c_where_python_does_not_pass_it_on(work):
    script = f"""
import os, signal, time
from threading import Timer
from respondiff import __main__, cli
def interrupt(): os.kill(os.getpid(), signal.SIGINT)
def work(): {work}
cli.main = work
__main__.main()
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=20)
    assert (ended.returncode, ended.stderr) == (130, b"")


@pytest.fixture(scope="module")
def uncached(tmp_path_factory):
    """A folder with a study that was built where no cache folder can be made, and its figures."""
    folder = tmp_path_factory.mktemp("uncached")
    study = write_study(folder / "study", small_config(corpus={"files": "*.jsonl"}))
    (study / "shard.jsonl").write_text('{"text": "Age predicts misinformation."}\n')
    (folder / "file").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RESPONDIFF_CACHE", str(folder / "file/cache"))
        patch.setenv("TMPDIR", str(folder))
        return folder, query(build(study), FIGURES)


def test_a_cache_folder_that_cannot_be_made_fails_no_build(uncached):
    folder, figures = uncached
    assert figures
    assert list(folder.glob("respondiff-*/dbt/*.msgpack"))


def test_every_damaged_cache_file_is_made_again(uncached, tmp_path, monkeypatch):
    folder, before = uncached
    for cache in [next(folder.glob("respondiff-*/dbt")), writable_cache("kernel")]:
        shutil.copytree(cache, tmp_path / cache.name)
    monkeypatch.setenv("RESPONDIFF_CACHE", str(tmp_path))
    for path in [*folder.glob("study/.respondiff/**/*"), *tmp_path.glob("**/*")]:
        if path.is_file():
            path.write_bytes(b"")
    assert query(build(folder / "study"), FIGURES) == before


@given(st.binary(min_size=1), st.binary())
def test_an_entry_is_made_again_just_if_it_changed(tmp_path_factory, content, damage):
    folder, made = tmp_path_factory.mktemp("store"), []

    def make(draft):
        made.append(draft.mkdir())
        (draft / "file").write_bytes(content)

    (cached(folder, "key", make) / "file").write_bytes(damage)
    assert (cached(folder, "key", make) / "file").read_bytes() == content
    assert (len(made), len(list(folder.iterdir()))) == (1 + (damage != content), 1)
