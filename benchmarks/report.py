"""`respondiff report` on new data, against a full Evidence build of the same pages.

The warehouse is built beforehand and npm's install is left out, so each side is rendering alone.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from examples.generator import write_study
from respondiff.report import evidence


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def respondiff(command: str, study: Path) -> None:
    program = Path(sys.executable).with_name("respondiff")
    subprocess.run([program, command, study], check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project, study = Path(folder, "evidence"), Path(folder, "public-health")
        manifest = study / "report/data/manifest.json"
        write_study("public-health", study, seed=1)
        respondiff("report", study)
        earlier = manifest.read_text()

        write_study("public-health", study, seed=2)
        building = seconds(lambda: respondiff("build", study))
        rendering = seconds(lambda: respondiff("report", study))
        assert manifest.read_text() != earlier, "the report still holds the earlier numbers"
        size = sum(path.stat().st_size for path in (study / "report").rglob("*") if path.is_file())

        installing = seconds(lambda: evidence.install(project))
        compiling = seconds(lambda: evidence.compile_pages(project))

    print(f"Full Evidence build: {compiling:.1f} s, after an install of {installing:.1f} s")
    print(f"respondiff report on new data: {rendering:.2f} s, after a build of {building:.1f} s")
    print(f"Site: {size / 1e6:.1f} MB")
    print(f"Ratio: {rendering / compiling:.3f} of a full build (target: at most 0.333)")
    print(f"With the warehouse's build counted in: {(building + rendering) / compiling:.2f}")


if __name__ == "__main__":
    main()
