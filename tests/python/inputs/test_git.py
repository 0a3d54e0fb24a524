"""What git picks up once a command has run."""

import subprocess

import pytest

from support.inputs import cli
from support.studies import ROOT, write_study

OF_A_WORKSPACE = [".env", "warehouse.duckdb", "warehouse.duckdb.wal", ".respondiff/current/a"]
OF_A_STUDY = [".env", "journal/00002.jsonl", "journal/prompts/a.parquet", "coding/chains-ann.xlsx"]


def git(folder, *arguments):
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True).stdout


def picked_up(root, study):
    for path in [*map(root.joinpath, OF_A_WORKSPACE), *map(study.joinpath, OF_A_STUDY)]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    git(root, "init")
    return {
        name.rpartition("/")[2]
        for name in git(root, "ls-files", "-o", "--exclude-standard").split()
    }


@pytest.mark.parametrize("folder", [".", "study"])
@pytest.mark.parametrize("present", [None, b"mine", b".env\r\njournal/\r\nwarehouse.duckdb*\r\n"])
def test_git_sees_only_the_users_own_files(tmp_path, folder, present):
    study = write_study(tmp_path / folder)
    if present:
        (study / ".gitignore").write_bytes(present)
    assert cli("check", tmp_path).exit_code == 0
    written = (study / ".gitignore").read_bytes()
    cli("check", tmp_path)
    assert (study / ".gitignore").read_bytes() == written
    assert written.startswith(present or b"#")
    assert picked_up(tmp_path, study) == {".gitignore", "study.yml", "survey.csv"}


def test_a_user_may_choose_to_track_the_journal(tmp_path):
    (write_study(tmp_path) / ".gitignore").write_text("!journal/\n")
    cli("check", tmp_path)
    assert {"00002.jsonl", ".env"} & picked_up(tmp_path, tmp_path) == {"00002.jsonl"}


def test_the_bundled_example_stays_clean_and_keeps_its_journal():
    before = git(ROOT, "status", "--porcelain", "examples")
    assert cli("check", ROOT / "examples/paper").exit_code == 0
    assert git(ROOT, "status", "--porcelain", "examples") == before
    assert not git(ROOT, "ls-files", "--cached", "--ignored", "--exclude-standard")
    private = [f"examples/paper/climate-change/{name}" for name in OF_A_STUDY]
    assert git(ROOT, "check-ignore", *private).split() == private
