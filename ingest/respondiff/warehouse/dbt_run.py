"""Runs `dbt build` on the database in the current folder."""

import os
import shutil
from pathlib import Path

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.artifacts.schemas.run import RunExecutionResult
from dbt.cli.main import dbtRunner, dbtRunnerResult
from dbt_common.events.base_types import EventMsg
from tqdm import tqdm

from respondiff.errors import UserError
from respondiff.paths import PROJECT_DIR, cache_dir
from respondiff.warehouse.fingerprint import digest
from respondiff.warehouse.pipeline import Stage

# Unit tests check our SQL on fixed rows, so they have nothing to say about a user's study.
SELECTION = {
    Stage.REPLIES: [
        "--select", "+fct_pending_requests", "+fct_arm_usage", "+fct_responses", "fct_nonresponse",
        "+fct_respondent_groups", "+fct_checks", "--exclude-resource-type", "unit_test", "test",
    ],
    Stage.FINDINGS: ["--exclude-resource-type", "unit_test"],
}  # fmt: skip


def run_dbt(stage: Stage) -> None:
    target = Path("target").absolute()
    parsed = target / "partial_parse.msgpack"
    shared_parse = cache_dir() / "dbt" / f"{digest([str(PROJECT_DIR)])}.msgpack"
    arguments = [
        "build", "--project-dir", str(PROJECT_DIR), "--profiles-dir", str(PROJECT_DIR),
        "--target", "cli", "--target-path", str(target), "--log-path", str(target),
        "--log-level", "none", "--log-level-file", "none", "--no-write-json", "--fail-fast",
        *SELECTION[stage],
    ]  # fmt: skip
    target.mkdir()
    if shared_parse.exists():
        shutil.copyfile(shared_parse, parsed)

    with tqdm(desc=f"Building {stage}", unit=" steps", leave=False, disable=None) as bar:

        def show_progress(event: EventMsg) -> None:
            if event.info.name in ("LogModelResult", "LogTestResult", "LogSeedResult"):
                bar.total = event.data.num_models if "Test" in event.info.name else event.data.total  # type: ignore[attr-defined]
                bar.update()

        result = dbtRunner(callbacks=[show_progress]).invoke(arguments)
    DuckDBConnectionManager.close_all_connections()
    if not result.success:
        raise UserError(_failure(result))

    shared_parse.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(parsed, shared_parse.with_suffix(f".{os.getpid()}")).replace(shared_parse)
    shutil.rmtree(target)


def _failure(result: dbtRunnerResult) -> str:
    steps = result.result.results if isinstance(result.result, RunExecutionResult) else []
    failed = [f"{s.node.name}: {s.message}" for s in steps if s.status in ("error", "fail")]
    return "dbt stopped, and the warehouse is as it was.\n" + "\n".join(
        failed or [str(result.exception)]
    )
