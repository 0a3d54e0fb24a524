"""The project is set up only on a Python that dbt runs on."""

import os
import shutil
import subprocess
import tomllib

from packaging.specifiers import SpecifierSet

from support.studies import ROOT


def test_the_package_refuses_a_python_that_cannot_import_dbt():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    versions = ["3.10.9", "3.11.0", "3.13.9", "3.14.0"]
    assert list(SpecifierSet(project["requires-python"]).filter(versions)) == ["3.11.0", "3.13.9"]


def test_make_says_which_python_to_use_where_it_can_get_none(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copyfile(ROOT / name, tmp_path / name)
    command = ["make", "run", f"PYTHON={tmp_path}/absent"]
    environment = {"PATH": os.environ["PATH"]}
    made = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert made.returncode != 0
    assert "Install Python 3.11, 3.12 or 3.13" in made.stderr
