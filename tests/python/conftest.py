import shutil

import pytest
from filelock import FileLock
from hypothesis import settings

from support.studies import ROOT, build, copy_shared_study

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_STUDIES = ["argyle-2023", "gss-2004", "pennycook-rand-2019", "twin-2k-fake-news"]


def built_once(tmp_path_factory, name, fill):
    """One build per test run, even when several workers need it."""
    base = tmp_path_factory.getbasetemp()
    directory = (base.parent if base.name.startswith("popen-") else base) / name
    with FileLock(f"{directory}.lock"):
        if not directory.exists():
            fill(directory)
        build(directory)
    return directory


@pytest.fixture(scope="session")
def example_dir(tmp_path_factory):
    """A built copy of the bundled example."""
    output = shutil.ignore_patterns(".respondiff", "warehouse.duckdb*", "report", "export")
    return built_once(
        tmp_path_factory,
        "example",
        lambda directory: shutil.copytree(ROOT / "examples/paper", directory, ignore=output),
    )


@pytest.fixture(scope="session")
def real_studies_dir(tmp_path_factory):
    """The four real surveys of ../shared, unedited, built as one workspace."""
    return built_once(
        tmp_path_factory,
        "real-studies",
        lambda directory: [copy_shared_study(name, directory) for name in SHARED_STUDIES],
    )
