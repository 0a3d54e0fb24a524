import shutil

import pytest
from filelock import FileLock
from hypothesis import settings

from support.studies import ROOT, build, copy_shared_study

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_STUDIES = ["argyle-2023", "gss-2004", "pennycook-rand-2019", "twin-2k-fake-news"]


@pytest.fixture(scope="session")
def shared_tmp(tmp_path_factory):
    """The same folder for all the workers of a test run."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if base.name.startswith("popen-") else base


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
