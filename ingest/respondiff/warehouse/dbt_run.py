"""Runs dbt on the database in the current folder."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.artifacts.schemas.run import RunExecutionResult
from dbt.cli.main import dbtRunner, dbtRunnerResult
from dbt.contracts.graph.manifest import Manifest
from dbt_common.events.base_types import EventMsg
from tqdm import tqdm

from respondiff.errors import UserError
from respondiff.paths import PROJECT_DIR
from respondiff.warehouse.pipeline import Stage
from respondiff_stats.digests import digest
from respondiff_stats.store import find, keep, writable_cache

TARGET_DIR = Path("target").absolute()
OPTIONS = [
    "--project-dir", str(PROJECT_DIR), "--profiles-dir", str(PROJECT_DIR), "--target", "cli",
    "--target-path", str(TARGET_DIR), "--log-path", str(TARGET_DIR),
    "--log-level", "none", "--log-level-file", "none", "--no-write-json",
]  # fmt: skip

# Unit tests check our SQL on fixed rows, so they have nothing to say about a user's study. A key
# that is repeated in an internal layer shows in the marts' tests. A bare `dbt build` runs all.
INTERNAL_LAYERS = ("staging", "intermediate")
SELECTION = {
    Stage.REPLIES: [
        "--select", "+exposure:ask", "+fct_pending_requests", "+fct_nonresponse", "+fct_checks",
        "--exclude-resource-type", "unit_test", "test",
    ],
    Stage.FINDINGS: [
        "--exclude-resource-type", "unit_test",
        "--exclude", *(f"path:models/{layer},test_name:unique_key" for layer in INTERNAL_LAYERS),
    ],
}  # fmt: skip


def parse_project() -> Manifest:
    """Starts from the last parse on this machine, which holds nothing of any study."""
    parsed = TARGET_DIR / "partial_parse.msgpack"
    folder, key = writable_cache("dbt"), digest([PROJECT_DIR])
    TARGET_DIR.mkdir()
    # The builds of other workspaces replace the entry too, and a miss costs only time.
    with suppress(OSError):
        if last := find(folder, key):
            shutil.copyfile(last, parsed)
    result = dbtRunner().invoke(["parse", *OPTIONS])
    if not isinstance(result.result, Manifest):
        raise UserError(_failure(result))
    with suppress(OSError), tempfile.TemporaryDirectory(dir=folder) as scratch:
        keep(shutil.copyfile(parsed, Path(scratch) / parsed.name), folder, key)
    return result.result


def build_project(manifest: Manifest, stage: Stage) -> None:
    with tqdm(desc=f"Building {stage}", unit=" steps", leave=False, disable=None) as bar:

        def show_progress(event: EventMsg) -> None:
            if event.info.name == "LogStartLine":
                bar.total = event.data.total
                bar.update()

        runner = dbtRunner(manifest, callbacks=[show_progress])
        result = runner.invoke(["build", "--fail-fast", *OPTIONS, *SELECTION[stage]])
    DuckDBConnectionManager.close_all_connections()
    if not result.success:
        raise UserError(_failure(result))
    shutil.rmtree(TARGET_DIR)


def _failure(result: dbtRunnerResult) -> str:
    steps = result.result.results if isinstance(result.result, RunExecutionResult) else []
    failed = [f"{s.node.name}: {s.message}" for s in steps if s.status in ("error", "fail")]
    causes = "\n".join(failed) or str(result.exception)
    if "Out of Memory" in causes:
        causes += "\nAllow more than the default 4GB, for instance with RESPONDIFF_MEMORY=12GB."
    return f"dbt stopped, and the warehouse is as it was.\n{causes}"
