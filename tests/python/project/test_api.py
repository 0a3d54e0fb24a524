import re
import subprocess
import sys

import pytest

import respondiff
from support.mock_provider import MockProvider
from support.studies import ROOT, small_config, small_rows, write_study

IN_A_RUNNING_LOOP = """
import asyncio, contextlib, io, sys
import pandas

async def cell():
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(sys.argv[1], found := {})
    assert len(printed.getvalue().splitlines()) == sys.argv[1].count("print(")
    return found

found = asyncio.run(cell())
assert isinstance(found["verdicts"], pandas.DataFrame) and "click" not in sys.modules
print(found["plan"].calls, found["receipt"].answered, len(found["agreement"]))
print(*sorted(set(found["verdicts"].question)))
"""


def test_the_doc_page_runs_inside_an_event_loop_and_prints_nothing(tmp_path):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    with MockProvider(lambda body: str(1 + len(str(body)) % 3)) as server:
        config = small_config(models={"m": server.model(price={"input": 1, "output": 1})})
        write_study(tmp_path / "my-study", config, small_rows(30))
        command = [sys.executable, "-c", IN_A_RUNNING_LOOP, code]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.stderr, done.stdout.splitlines()) == (
        "",
        ["120 120 2", "agreement block coupling distribution predictability subgroups usefulness"],
    )


def test_errors_are_raised_and_name_their_cause(tmp_path, example_dir):
    with pytest.raises(respondiff.UserError, match=r"holds no study\.yml"):
        respondiff.load(tmp_path)
    example = respondiff.load(example_dir)
    with pytest.raises(respondiff.UserError, match="Did you mean `fct_verdicts`"):
        example.table("fct_verdict")
    with pytest.raises(respondiff.UserError, match="read-only"):
        example.sql("drop table fct_verdicts")
    with pytest.raises(respondiff.UserError, match="number of dollars"):
        example.ask(budget=float("nan"))

    study = write_study(tmp_path / "bad", rows=[small_rows()[0] | {"belief_1": 9}])
    with pytest.raises(respondiff.UserError, match="belief_1"):
        respondiff.load(study).check()
