"""The project is set up only on a Python that its libraries run on."""

import os
import shutil
import subprocess
import tomllib

from packaging.specifiers import SpecifierSet

from support.studies import ROOT


def test_the_package_takes_the_python_that_make_sets_up():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    allowed = SpecifierSet(project["requires-python"]).filter(["3.13", "3.14", "3.15"])
    assert list(allowed) == (ROOT / ".python-version").read_text().split()


def test_make_says_which_python_to_use_where_it_can_get_none(tmp_path):
    for name in ("Makefile", "pyproject.toml", ".python-version"):
        shutil.copyfile(ROOT / name, tmp_path / name)
    command = ["make", "run", f"PYTHON={tmp_path}/absent"]
    environment = {"PATH": os.environ["PATH"]}
    made = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert made.returncode != 0
    assert "Install Python 3.14" in made.stderr
