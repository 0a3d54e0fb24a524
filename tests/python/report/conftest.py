import shutil

import pytest
from playwright.sync_api import sync_playwright

from support.report_studies import write_edge_studies
from support.studies import build


@pytest.fixture(scope="session")
def edge_dir(tmp_path_factory, compiled_project):
    directory = tmp_path_factory.mktemp("edge studies")
    write_edge_studies(directory)
    build(directory)
    return directory


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if not program:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
