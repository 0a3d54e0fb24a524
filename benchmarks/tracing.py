"""Step 6 at scale: 43,000 reasoning chains, and a 1 GB corpus. All text is generated."""

import tempfile
from pathlib import Path

import click

from benchmarks.tracing_chains import time_chains
from benchmarks.tracing_corpus import time_corpus


@click.command()
@click.option("--chains", default=43_000, show_default=True, help="0 skips them.")
@click.option("--megabytes", default=1_000, show_default=True, help="0 skips the corpus.")
def main(chains: int, megabytes: int) -> None:
    # The corpus goes first: a child process inherits its parent's peak memory.
    for on_topic in (0.01, 1) if megabytes else ():
        with tempfile.TemporaryDirectory() as folder:
            time_corpus(Path(folder), megabytes, on_topic)
    if chains:
        with tempfile.TemporaryDirectory() as folder:
            time_chains(Path(folder), chains)


if __name__ == "__main__":
    main()
