import shutil
from functools import partial
from types import SimpleNamespace

import pytest
import yaml

import respondiff
from respondiff.errors import UserError
from respondiff.workspace import open_workspace
from support.mock_provider import MockProvider
from support.quick_plan import planning_quickly
from support.studies import query, run_cli
from support.tracing_script import respond, trace, write_studies


@pytest.fixture
def study_with(tmp_path):
    """Opens a study that has the given variables' labels and settings, but no data."""

    def open_study(labels=("Age",), **settings):
        variables = {f"v{n}": {"label": label, "column": f"c{n}"} for n, label in enumerate(labels)}
        config = {
            "survey": {"file": "survey.csv", "id": "id"},
            "profile": {"all": variables},
            "outcomes": {"belief": {"question": "True?", "column": "belief", "range": [1, 7]}},
        }
        (tmp_path / "study.yml").write_text(yaml.safe_dump(config | settings))
        return open_workspace(tmp_path)

    return open_study


@pytest.fixture(scope="session")
def traced(tmp_path_factory, compiled_project):
    """The scripted studies, asked and built, with sheets for two coders. The server is gone."""
    root = tmp_path_factory.mktemp("tracing")
    with MockProvider(respond, trace) as server:
        write_studies(root, server)
        # One annotator's call is rejected on purpose.
        with planning_quickly(), pytest.raises(UserError, match="Too long"):
            respondiff.load(root).ask(yes=True)
    exported = run_cli("sheet", root, "--coder", "a", "--coder", "b", "--size", 8)
    assert exported.returncode == 0, exported.stderr
    database = shutil.copyfile(root / "warehouse.duckdb", root / "before_coding.duckdb")
    return SimpleNamespace(root=root, server=server, query=partial(query, database))
