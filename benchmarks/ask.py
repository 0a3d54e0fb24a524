"""The CPU that `ask` takes for a call, against a plain loop over the openai SDK.

python -m benchmarks.ask            two small studies; the difference is the cost of added calls
python -m benchmarks.ask --paper    the larger is the paper's 554,000 calls (several minutes)
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import duckdb
import orjson
from openai import OpenAI

from benchmarks.workspaces import MODELS
from examples.generator import STUDIES, write_study

LOOP_CALLS = 2000
# Reports the calling process apart from its children, which plan and load.
MEASURED_ASK = """
import os, pathlib, re, sys
from respondiff.cli import main
main(["ask", sys.argv[1], "--budget", "100000"], standalone_mode=False)
times = os.times()
peak = re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]
print(times.user + times.system, times.children_user + times.children_system, int(peak) / 1000)
"""


class Run(NamedTuple):
    calls: int
    sending_seconds: float
    planning_seconds: float
    peak_megabytes: float


def run_ask(root: Path, url: str, respondents: int | None, studies: tuple[str, ...]) -> Run:
    models = {key: model | {"base_url": url} for key, model in MODELS.items()}
    for study in studies:
        write_study(study, root / study, respondents, models=models, imports={})
    command = [sys.executable, "-c", MEASURED_ASK, str(root)]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    with duckdb.connect(root / "warehouse.duckdb", read_only=True) as con:
        [(planned, answered, calls)] = con.execute(
            "select sum(planned), sum(answered), sum(calls) from fct_arm_usage"
        ).fetchall()
    assert planned == answered == calls
    return Run(calls, *map(float, output.splitlines()[-1].split()))


def loop_seconds(root: Path, url: str) -> float:
    """CPU for each call of the plainest script, on the same prompts and with its replies saved."""
    query = f"select system_message, user_message from '{root}/*/journal/prompts/*.parquet'"
    prompts = duckdb.connect().execute(query).fetchmany(LOOP_CALLS)
    client = OpenAI(base_url=url, api_key="none")
    with (root / "loop.jsonl").open("wb", buffering=0) as replies:

        def call(system: str, user: str) -> None:
            reply = client.chat.completions.create(
                model="scripted",
                messages=[{"role": "system", "content": system}, {"role": "user", "content": user}],
            )
            replies.write(orjson.dumps(reply.choices[0].message.content) + b"\n")

        call(*prompts[0])
        start = time.process_time()
        for prompt in prompts:
            call(*prompt)
        return (time.process_time() - start) / len(prompts)


def main() -> None:
    command = [sys.executable, "-m", "benchmarks.ask_server"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(command, stdout=subprocess.PIPE) as server,
    ):
        try:
            assert server.stdout
            url = f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
            respondents, studies = (None, STUDIES) if "--paper" in sys.argv else (80, STUDIES[:1])
            small = run_ask(Path(scratch, "small"), url, 5, studies)
            large = run_ask(Path(scratch, "large"), url, respondents, studies)
            loop = loop_seconds(Path(scratch, "large"), url)
        finally:
            server.kill()
    added = large.calls - small.calls
    sending = (large.sending_seconds - small.sending_seconds) / added
    whole = sending + (large.planning_seconds - small.planning_seconds) / added
    print(f"CPU for each added call, between {small.calls:,} and {large.calls:,} calls")
    print(f"  chat.completions.create loop  {loop * 1000:.2f} ms")
    print(f"  sending and journalling       {sending * 1000:.2f} ms  {sending / loop:.2f}x")
    print(f"  all of ask                    {whole * 1000:.2f} ms  {whole / loop:.2f}x")
    total = large.sending_seconds + large.planning_seconds
    print(f"All {large.calls:,} calls took {total:.0f} CPU-seconds.")
    print(f"The calling process peaked at {large.peak_megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
