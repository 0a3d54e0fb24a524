"""The docs that a reader follows step by step, run as they are written."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from support import panel_studies
from support.mock_provider import MockProvider
from support.studies import ROOT, query, shared

TESTS = shlex.quote(str(ROOT / "tests/python"))


def steps(page):
    return re.findall(r"```(sh|yaml)\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def run(commands, folder):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-ec", commands], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_tutorial_runs_as_written(tmp_path):
    """Except that the files come from ../shared, and the report is not served."""
    source = shared("studies/twin-2k-fake-news")
    study, output = tmp_path / "twins", ""
    for language, text in steps("tutorial.md"):
        if language == "yaml":
            with (study / "study.yml").open("w" if text.startswith("title") else "a") as file:
                file.write(text)
        elif "curl" in text:
            study.mkdir()
            for name in re.findall(r"-fLo twins/(\S+)", text):
                shutil.copyfile(source / name, study / name)
        elif "--serve" not in text:
            output += run(text, tmp_path)

    verdicts = dict(query(study / "warehouse.duckdb", "select question, verdict from fct_verdicts"))
    assert verdicts["agreement"] == "tracks"
    assert verdicts["distribution"] == "differs"
    assert verdicts["predictability"] == "unclear"
    assert "agreement: tracks" in output and "distributed differently" in output
    assert "api.openai.com" in output
    assert (study / "report/index.html").exists() and (study / "export/manifest.json").exists()


def test_the_how_to_goes_from_a_panel_file_to_an_estimate(tmp_path, compiled_project):
    """With a synthetic panel, and a script on loopback in the provider's place."""
    people, file, outputs = panel_studies.panel(), tmp_path / "panel/study.yml", []
    file.parent.mkdir()
    answers = people["tax"].astype("Int64").where(people["drawn"] == 1)
    people.assign(tax=answers).to_csv(file.with_name("panel.csv"), index=False)
    with MockProvider(panel_studies.respond) as server:
        script = server.model(price={"input": 1, "output": 1})
        model = yaml.safe_dump(script, default_flow_style=True, width=999).strip()[1:-1]
        study = ""
        for language, text in steps("estimates.md"):
            if language == "yaml":
                study += re.sub(r"provider: openai.*none}", model, text)
                continue
            file.write_text(study if len(outputs) < 2 else study.replace(", sample: 200", ""))
            quick = text.replace(
                "respondiff ask", f"PYTHONPATH={TESTS} python -m support.quick_plan ask"
            )
            outputs.append(" ".join(run(quick, tmp_path).split()))

    before, pilot, after = outputs
    assert "With the profile" in before and "And the simulation" not in before
    assert re.search(r"tax: mean luna/original ±0.15 .* \$0.18 ", pilot)
    assert len(server.calls) == 2 * len(people)
    [(estimate, low, high)] = query(
        file.with_name("warehouse.duckdb"),
        """
        select estimate, ci_low, ci_high from fct_estimates
        where method = 'corrected' and quantity = 'mean' and subgroup is null
        """,
    )
    assert low < people["tax"].mean() < high
    assert f"{estimate:.2f} ({low:.2f} to {high:.2f})" in after
    assert "Toll (unvalidated)" in after and "luna, original is worth" in after
