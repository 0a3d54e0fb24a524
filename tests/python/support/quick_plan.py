"""The project's own planning models, as dbt compiled them, run without starting dbt each time.

So a test of sending takes a second and not twenty. `python -m support.quick_plan ARGS` runs the
command line on such a plan.
"""

import json
import os
import runpy
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from types import SimpleNamespace

import duckdb
import pytest

from respondiff.cli import main
from respondiff.warehouse import pipeline
from respondiff.warehouse.fingerprint import workspace_fingerprint
from respondiff.warehouse.loading import load_workspace
from support.studies import ROOT, checked

MANIFEST = "RESPONDIFF_TEST_MANIFEST"


def compile_project(folder):
    dbt = Path(sys.executable).with_name("dbt")
    places = ["--project-dir", ROOT, "--profiles-dir", ROOT, "--target-path", folder]
    command = [dbt, "compile", *places, "--log-path", folder, "--target", "cli"]
    subprocess.run([*command, "--select", "+exposure:ask"], cwd=folder, check=True)


@cache
def planning_nodes():
    nodes = json.loads(Path(os.environ[MANIFEST]).read_text())["nodes"]
    parents = {
        name: node["depends_on"].get("nodes", [])
        for name, node in nodes.items()
        if node["resource_type"] == "seed"
        or (node["resource_type"] == "model" and node.get("compiled"))
    }
    return {
        nodes[name]["name"]: nodes[name]
        for name in TopologicalSorter(parents).static_order()
        if name in parents
    }


def plan(workspace):
    workspace.scratch_dir.mkdir(exist_ok=True)
    database = workspace.scratch_dir / "warehouse.duckdb"
    # As the real plan does, this one stands until a file changes.
    receipt, fingerprint = database.with_suffix(".planned"), workspace_fingerprint(workspace)
    if receipt.exists() and receipt.read_text() == fingerprint:
        return database
    receipt.unlink(missing_ok=True)
    database.unlink(missing_ok=True)
    with duckdb.connect(database, config={"threads": 1}) as con:
        load_workspace(con, workspace)
        con.begin()
        for node in planning_nodes().values():
            con.execute(f"create schema if not exists {node['schema']}")
            _build(con, node)
        con.commit()
    receipt.write_text(fingerprint)
    return database


def _build(con, node):
    source, name = ROOT / node["original_file_path"], node["relation_name"]
    if node["resource_type"] == "seed":
        con.execute(f"create table {name} as from read_csv(?, header = true)", [str(source)])
    elif node["language"] == "python":
        dbt = SimpleNamespace(ref=lambda n: con.sql(f"from {planning_nodes()[n]['relation_name']}"))
        con.register("made", runpy.run_path(source)["model"](dbt, con))
        con.execute(f"create table {name} as from made")
    else:
        con.execute(f"create {node['config']['materialized']} {name} as {node['compiled_code']}")


@contextmanager
def planning_quickly():
    """Asking and planning use this plan meanwhile. Findings are still built by dbt."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline, "plan", plan)
        patch.setattr(pipeline, "publish_replies", plan)
        yield


def start(command, directory, *arguments, **options):
    checked(directory)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(
        [sys.executable, "-m", "support.quick_plan", command, directory, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": str(ROOT / "tests/python")},
        text=True,
        **streams | options,
    )


def ask(folder):
    # In a process of its own, as the browser's event loop may be running in this one.
    asking = start("ask", folder, "--yes")
    output = asking.communicate()[0]
    assert asking.returncode == 0, output


if __name__ == "__main__":
    with planning_quickly():
        main()
