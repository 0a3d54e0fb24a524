import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from support.studies import ROOT, query, shared


def test_the_tutorial_runs_as_written(tmp_path):
    """Except that the files come from ../shared, and the report is not served."""
    source = shared("studies/twin-2k-fake-news")
    tutorial = (ROOT / "docs/tutorial.md").read_text()
    study = tmp_path / "twins"
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    output = ""
    for language, text in re.findall(r"```(sh|yaml)\n(.*?)```", tutorial, re.DOTALL):
        if language == "yaml":
            with (study / "study.yml").open("w" if text.startswith("title") else "a") as file:
                file.write(text)
        elif "curl" in text:
            study.mkdir()
            for name in re.findall(r"-fLo twins/(\S+)", text):
                shutil.copyfile(source / name, study / name)
        elif "--serve" not in text:
            done = subprocess.run(
                ["bash", "-ec", text], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stderr
            output += done.stdout

    verdicts = dict(query(study / "warehouse.duckdb", "select question, verdict from fct_verdicts"))
    assert verdicts["agreement"] == "tracks"
    assert verdicts["distribution"] == "differs"
    assert verdicts["predictability"] == "unclear"
    assert "agreement: tracks" in output and "distributed differently" in output
    assert "api.openai.com" in output
    assert (study / "report/index.html").exists() and (study / "export/manifest.json").exists()
