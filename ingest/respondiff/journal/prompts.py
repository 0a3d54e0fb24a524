"""The prompts that a journal keeps beside its replies."""

from collections import Counter
from contextlib import suppress

import pyarrow as pa
import pyarrow.parquet as pq

from respondiff.journal.files import prompts_dir
from respondiff.workspace import Study


def line_ending(study: Study) -> str:
    """The one that most prompts were sent with. Format 1 took it from the checkout's files."""
    counts = Counter({"\n": 0})
    for path in prompts_dir(study).glob("*.parquet"):
        # Scoring needs no prompt, so a damaged file must not stop a build.
        with suppress(pa.ArrowException, OSError), pq.ParquetFile(path) as file:
            first = next(file.iter_batches(1, columns=["user_message"]))[0][0].as_py()
            counts["\r\n" if "\r\n" in first else "\n"] += file.metadata.num_rows
    return counts.most_common(1)[0][0]
