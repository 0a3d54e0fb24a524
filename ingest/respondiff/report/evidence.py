"""Compiles the Evidence project. No data is involved, so one build serves every workspace."""

import gzip
import logging
import os
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from respondiff.errors import UserError
from respondiff.paths import PROJECT_DIR
from respondiff_stats.digests import checksum
from respondiff_stats.store import find, keep, user_cache, writable_cache

SOURCE_DIR = PROJECT_DIR / "reports"
ENGINE = "node_modules/@duckdb/duckdb-wasm/dist/duckdb-eh.wasm"


def compiled_pages() -> Path:
    """The compiled site, from the cache if this version has been compiled before."""
    key, home = checksum(SOURCE_DIR), writable_cache("report")
    if pages := find(user_cache() / "report", key) or find(home, key):
        return pages
    logging.getLogger(__name__).info(
        "Installing Evidence and compiling the report's pages. "
        "This takes a minute or two, and happens once on this machine."
    )
    with FileLock(home / "lock"):
        if not (pages := find(home, key)):
            project = home / "unfinished"
            shutil.rmtree(project, ignore_errors=True)
            install(project)
            pages = keep(compile_pages(project), home, key)
            shutil.rmtree(project)
    return pages


def install(project: Path) -> None:
    # copyfile, because the installation's files may be read-only.
    shutil.copytree(SOURCE_DIR, project, copy_function=shutil.copyfile, dirs_exist_ok=True)
    _npm(project, ["ci"], "Installing Evidence failed. It needs Node.js 26, and an npm registry.")


def compile_pages(project: Path) -> Path:
    _npm(
        project,
        ["exec", "--offline", "--", "evidence", "build"],
        "Compiling the report's pages failed. It needs about 3 GB of free memory.",
    )
    site = project / "build"
    # DuckDB is most of the site's weight, and few static hosts compress WebAssembly.
    (site / "duckdb.bin").write_bytes(gzip.compress((project / ENGINE).read_bytes(), 6, mtime=0))
    notice = (project / "opening.html").read_text(encoding="utf-8")
    for page in site.rglob("index.html"):
        html = page.read_text(encoding="utf-8")
        page.write_text(html.replace("<body>", f"<body>{notice}"), encoding="utf-8")
    return site


def _npm(project: Path, arguments: list[str], failure: str) -> None:
    if not (npm := shutil.which("npm")):
        raise UserError(
            "The report's pages are compiled once with Node.js 26, and `npm` is not on the PATH. "
            "The warehouse is built. Install Node.js, then run `respondiff report`."
        )
    # Settings meant for the user's own Evidence projects must not steer this one.
    steering = ("EVIDENCE_", "VITE_")
    environment = {name: text for name, text in os.environ.items() if not name.startswith(steering)}
    finished = subprocess.run(
        [npm, *arguments],
        check=False,
        cwd=project,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if finished.returncode != 0:
        last_lines = "\n".join(finished.stdout.splitlines()[-20:])
        raise UserError(
            f"{failure} The warehouse is built; run `respondiff report` to try again.\n{last_lines}"
        )
