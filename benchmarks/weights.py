"""Times a build from nothing with and without a sampling design, taking turns.

python -m benchmarks.weights
"""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from benchmarks.build import PROGRAMS, from_nothing
from benchmarks.workspaces import paper_size, wide


def with_design(root: Path) -> Path:
    """A copy with log-normal weights, and strata of two clusters of ten."""
    copy = shutil.copytree(root, root.with_name(f"{root.name}-weighted"))
    for path in copy.rglob("study.yml"):
        config = yaml.safe_load(path.read_text())
        survey = config["survey"]
        ids = pd.read_csv(path.parent / survey["file"], dtype=str)[survey["id"]]
        place, random = np.arange(len(ids)), np.random.default_rng(0)
        weights = random.lognormal(0, 0.6, len(ids))
        design = {"weight": weights, "strata": place // 20, "cluster": place // 10}
        pd.DataFrame({"id": ids, **design}).to_csv(path.parent / "design.csv", index=False)
        survey |= {"join": [{"file": "design.csv", "id": "id"}], **{key: key for key in design}}
        path.write_text(yaml.safe_dump(config, sort_keys=False))
    return copy


def compare(scratch: Path, runs: int) -> None:
    respondiff = PROGRAMS / "respondiff"
    studies = {
        "300 respondents, three arms": wide(scratch / "small", respondents=300, features=12),
        "10,000 respondents, 30 features": wide(scratch / "large", respondents=10_000, features=30),
        "Paper size": paper_size(scratch / "paper"),
    }
    from_nothing(respondiff, "build", scratch / "small")  # Compiles the kernel.
    print("| `build` | Unweighted, s | Weighted, s | Ratio |\n|---|--:|--:|--:|")
    for name, root in studies.items():
        roots = root, with_design(root)
        seconds = [[from_nothing(respondiff, "build", each) for each in roots] for _ in range(runs)]
        plain, weighted = map(statistics.median, zip(*seconds, strict=True))
        print(f"| {name} | {plain:.1f} | {weighted:.1f} | {weighted / plain:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2)
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), parser.parse_args().runs)
