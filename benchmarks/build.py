"""Times the commands that users wait for, as a share of scikit-learn's point estimates.

python -m benchmarks.build [--large] [--twin FOLDER]
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from timeit import timeit

import duckdb
import psutil

from benchmarks.baseline import baseline_seconds
from benchmarks.workspaces import paper_size, wide
from respondiff.paths import PROJECT_DIR

PROGRAMS = Path(sys.executable).parent


def measure(*command: str | Path) -> tuple[float, float]:
    """Wall seconds, and the peak memory in GB of the command and its children together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, cwd=PROJECT_DIR)
    while process.poll() is None:
        try:
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.1)
    if process.returncode:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, peak / 1e9


def slowest_documented_query(warehouse: Path) -> float:
    queries = re.findall(r"```sql\n(.*?)```", (PROJECT_DIR / "docs/sql.md").read_text(), re.DOTALL)
    with duckdb.connect(warehouse, read_only=True) as con:
        return max(timeit(partial(_fetch, con, sql), number=1) for sql in queries)


def _fetch(con: duckdb.DuckDBPyConnection, sql: str) -> None:
    con.execute(sql).fetchall()


def forget(root: Path) -> None:
    shutil.rmtree(root / ".respondiff", ignore_errors=True)
    (root / "warehouse.duckdb").unlink(missing_ok=True)


def from_nothing(program: Path, command: str, root: Path) -> float:
    forget(root)
    return measure(program, command, root)[0]


def append(path: Path, text: str) -> None:
    path.write_text(path.read_text() + text)


def run_all(scratch: Path, twin: Path | None, large: bool) -> None:
    baseline = baseline_seconds(sample=36)
    print(f"scikit-learn, the paper's 1,032 point estimates: {baseline:.0f} s\n")
    print("| Work | Seconds | Share of baseline | Peak GB |\n|---|--:|--:|--:|")

    def row(work: str, *command: str | Path) -> None:
        seconds, memory = measure(*command)
        print(f"| {work} | {seconds:.1f} | {seconds / baseline:.4f} | {memory:.2f} |", flush=True)

    respondiff = PROGRAMS / "respondiff"
    root = paper_size(scratch / "paper")
    # Compiles the kernel and installs Evidence, which happens once on a machine.
    measure(respondiff, "report", wide(scratch / "warm-up", respondents=100, features=6))

    row("`--help`", respondiff, "--help")
    for command in ("check", "plan", "build"):
        forget(root)
        row(f"Paper size, `{command}` from nothing", respondiff, command, root)
    row("`build` with nothing changed", respondiff, "build", root)
    row("`report`", respondiff, "report", root)
    row("`export`", respondiff, "export", root)
    seconds = slowest_documented_query(root / "warehouse.duckdb")
    print(f"| The slowest query of docs/sql.md | {seconds:.2f} | {seconds / baseline:.4f} | |")
    edited = root / "public-health/study.yml"
    append(edited, "\nanalysis: {seed: 1}\n")
    row("`build` after changing one study", respondiff, "build", root)
    forget(root)
    dbt: list[str | Path] = ["env", f"RESPONDIFF_DIR={root}", PROGRAMS / "dbt", "build"]
    row("Paper size, bare `dbt build`, unit tests too", *dbt, "--target-path", scratch / "target")

    edited.write_text(edited.read_text().removesuffix("\nanalysis: {seed: 1}\n"))
    for study in root.glob("*/study.yml"):
        append(study, "\nanalysis: {resamples: 0}\n")
    forget(root)
    row("Paper size, `build` with `resamples: 0`", respondiff, "build", root)

    if twin:
        shutil.copytree(twin, scratch / "twin", copy_function=shutil.copyfile).chmod(0o755)
        row("Twin-2K, `build` from nothing", respondiff, "build", scratch / "twin")
    if large:
        forget(tenfold := paper_size(scratch / "tenfold", scale=10))
        row("Ten times the respondents, `build`", respondiff, "build", tenfold)
        row("50,000 x 100 features x 3 arms, `build`", respondiff, "build", wide(scratch / "wide"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--twin", type=Path, help="a Twin-2K study folder that holds its data")
    parser.add_argument("--large", action="store_true", help="add the two large studies")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        run_all(Path(folder), arguments.twin, arguments.large)
