import pytest
import yaml

from respondiff.workspace import open_workspace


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
