import gc
import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings

from support import quick_plan
from support.design_studies import write_mixed_designs, write_real_designs
from support.panel_studies import write_panels
from support.studies import ROOT, build, copy_shared_study

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_STUDIES = ["argyle-2023", "gss-2004", "pennycook-rand-2019", "twin-2k-fake-news"]
# Each worker that needs one of these builds its own, so a folder's users go to one worker.
SLOW_FIXTURES = {"edge_dir", "traced", "warehouse"}
# These go last, in this order. Their tests are short, so no worker is left with a long one.
QUICK_FOLDERS = ["asking", "inputs", "reading"]

# The libraries make millions of objects that never die, and each full collection visits them all.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """Under `--dist loadgroup`, a file stays whole and with those that share its slow fixture."""
    sharing = {item.path for item in items if SLOW_FIXTURES.intersection(item.fixturenames)}
    for item in items:
        group = item.path.parent if item.path in sharing else item.path
        item.add_marker(pytest.mark.xdist_group(str(group)))
    turns = {folder: turn for turn, folder in enumerate(QUICK_FOLDERS, 1)}
    items.sort(key=lambda item: (turns.get(item.path.parent.name, 0), item.path not in sharing))


@pytest.fixture(scope="session")
def shared_tmp(tmp_path_factory):
    """The same folder for all the workers of a test run."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if base.name.startswith("popen-") else base


@pytest.fixture(scope="session")
def compiled_project(shared_tmp):
    """dbt's target folder, once it has compiled what support.quick_plan runs."""
    folder = shared_tmp / "compiled"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            folder.mkdir()
            quick_plan.compile_project(folder)
    os.environ[quick_plan.MANIFEST] = str(folder / "manifest.json")
    return folder


def built_once(directory, fill):
    with FileLock(f"{directory}.lock"):
        if not directory.exists():
            fill(directory)
        build(directory)
    return directory


@pytest.fixture(scope="session")
def example_dir(shared_tmp):
    """A built copy of the bundled example."""
    output = shutil.ignore_patterns(".respondiff", "warehouse.duckdb*", "report", "export")
    return built_once(
        shared_tmp / "example",
        lambda directory: shutil.copytree(ROOT / "examples/paper", directory, ignore=output),
    )


@pytest.fixture(scope="session")
def real_studies_dir(shared_tmp):
    """The four real surveys of ../shared, unedited, built as one workspace."""
    return built_once(
        shared_tmp / "real-studies",
        lambda directory: [copy_shared_study(name, directory) for name in SHARED_STUDIES],
    )


@pytest.fixture(scope="session")
def real_designs_dir(shared_tmp, compiled_project):
    return built_once(shared_tmp / "real-designs", write_real_designs)


@pytest.fixture(scope="session")
def mixed_designs_dir(shared_tmp, compiled_project):
    return built_once(shared_tmp / "mixed-designs", write_mixed_designs)


@pytest.fixture(scope="session")
def panels_dir(shared_tmp, compiled_project):
    return built_once(shared_tmp / "panels", write_panels)
