import hashlib
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.inputs import cli, read, refusal, tiny_study
from support.studies import shared

SURVEY = "id,x,y\n1,1,1\n"


@pytest.fixture
def served(tmp_path):
    """A folder, and its address on loopback."""
    (folder := tmp_path / "served").mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def study(folder, url):
    digest = hashlib.sha256(SURVEY.encode()).hexdigest()
    tiny_study(folder, "", source=f"url: '{url}/data.csv', sha256: {digest}")
    (folder / "survey.csv").unlink()
    return folder


def test_an_absent_file_is_fetched_once(tmp_path, served):
    (served[0] / "data.csv").write_text(SURVEY)
    folder = study(tmp_path / "study", served[1])
    assert read(folder)["respondents"] == [("1",)]
    (served[0] / "data.csv").unlink()
    assert read(folder)["respondents"] == [("1",)]


@pytest.mark.parametrize(
    ("content", "mend"), [("other", "does not match"), (None, "not be fetched")]
)
def test_a_wrong_or_failed_download_leaves_nothing(tmp_path, served, content, mend):
    if content:
        (served[0] / "data.csv").write_text(content)
    folder = study(tmp_path / "study", served[1])
    assert mend in refusal(folder)
    assert [path.name for path in folder.iterdir()] == ["study.yml"]


@pytest.mark.parametrize(
    ("example", "source", "respondents"),
    [
        ("twin-2k", "studies/twin-2k-fake-news", "1,003"),
        ("argyle", "studies/argyle-2023", "4,270"),
        ("twin-2k-defaults", "designs/twin-2k-defaults", "600"),
        ("anes-vote", "designs/anes-2016-vote", "4,270"),
    ],
)
def test_a_real_example_fetches_files_that_match_its_checksums(
    tmp_path, served, example, source, respondents
):
    (served[0] / "data").symlink_to(shared(source))
    assert cli("init", tmp_path / "study", "--example", example).exit_code == 0
    path = tmp_path / "study/study.yml"
    text = re.sub(
        r"file: (\S+)(\s+)url: \S+", rf"file: \1\2url: {served[1]}/data/\1", path.read_text("utf-8")
    )
    assert "https://" not in text
    path.write_text(text, "utf-8")
    assert f"passes: {respondents} respondents" in cli("check", tmp_path / "study").output
