import random
import re
import threading

import pytest

import respondiff
from support.mock_provider import MockProvider, prompt_of
from support.quick_plan import planning_quickly
from support.studies import build, small_config, small_rows, write_rows, write_study

RESPONDENTS = 100


class Script:
    """Answers from age, and `networked` from its friends too. One reply in 25 is a point higher."""

    def __init__(self):
        self._asked, self._lock = {}, threading.Lock()

    def __call__(self, body):
        prompt = prompt_of(body)
        with self._lock:
            times = self._asked[body["model"], prompt] = (
                self._asked.get((body["model"], prompt), 0) + 1
            )
        friends = re.search(r"Friends: (\d+)", prompt)
        answer = 1 + int(re.search(r"Age: (\d+)", prompt)[1]) // 30
        if body["model"] == "networked" and friends:
            answer += int(friends[1]) // 25
        return f'{{"answer": {answer + (random.Random(f"{prompt}{times}").random() < 0.04)}}}'


def write_experiment(folder, server):
    config = small_config(
        models={name: server.model(name) for name in ("networked", "blind")},
        formats=["original", "without_network", "swapped_network"],
        analysis={"resamples": 50},
    )
    config["profile"]["network"] = {"friends": {"label": "Friends", "column": "friends"}}
    del config["outcomes"]["sharing"]
    rows = [row | {"friends": row["id"] - 1} for row in small_rows(RESPONDENTS)]
    write_study(folder, config, rows)


def write_imports(folder, order):
    """One import misses half of the respondents, one the women, and one has no usable answer."""
    imports = {
        name: {"file": f"{name}.csv", "id": "id", "asked": "separately", "ensemble": "all"}
        for name in ("whole", "half", "broken", "men")
    }
    config = small_config(imports=imports, analysis={"resamples": 20})
    write_study(folder, config, small_rows(RESPONDENTS)[::order])
    write_rows(folder / "whole.csv", small_rows(RESPONDENTS, seed=1)[::order])
    write_rows(folder / "half.csv", small_rows(RESPONDENTS // 2, seed=2)[::order])
    write_rows(folder / "men.csv", [r for r in small_rows(RESPONDENTS) if r["gender"] == "Man"])
    unreadable = dict.fromkeys(["belief_1", "belief_2", "share_1", "share_2"], 99)
    write_rows(folder / "broken.csv", [row | unreadable for row in small_rows(RESPONDENTS)])


@pytest.fixture(scope="session")
def warehouse(tmp_path_factory, compiled_project):
    """A scripted experiment, and a study of imports twice: once renamed, with its rows reversed."""
    directory = tmp_path_factory.mktemp("findings")
    with MockProvider(Script()) as server, planning_quickly():
        write_experiment(directory / "experiment", server)
        respondiff.load(directory).ask(yes=True)
    write_imports(directory / "imports", order=1)
    write_imports(directory / "it's reversed", order=-1)
    build(directory)
    return directory / "warehouse.duckdb"
