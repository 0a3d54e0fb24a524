"""Times commands from nothing beside another release of respondiff, taking turns.

python -m benchmarks.release PROGRAM    PROGRAM: the `respondiff` of another environment
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmarks.build import PROGRAMS, from_nothing
from benchmarks.workspaces import paper_size, wide


def compare(scratch: Path, other: Path, runs: int) -> None:
    programs = [other, PROGRAMS / "respondiff"]
    small = wide(scratch / "small", respondents=300, features=12)
    paper = paper_size(scratch / "paper")
    for program in programs:  # What is compiled once on a machine is left out.
        from_nothing(program, "build", small)
    print("| Work | Other, s | Ours, s | Ratio |\n|---|--:|--:|--:|")
    for work, command, root in [
        ("300 respondents, `build`", "build", small),
        ("Paper size, `plan`", "plan", paper),
        ("Paper size, `build`", "build", paper),
    ]:
        seconds = [[from_nothing(each, command, root) for each in programs] for _ in range(runs)]
        theirs, ours = map(statistics.median, zip(*seconds, strict=True))
        print(f"| {work} | {theirs:.1f} | {ours:.1f} | {ours / theirs:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--runs", type=int, default=2)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), arguments.program, arguments.runs)
