"""What is due, as the calling process sees it: a summary, and a stream of requests."""

import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from respondiff.asking.calls import Request
from respondiff.asking.targets import Target
from respondiff.errors import UserError
from respondiff.journal.files import batches_dir, prompts_dir
from respondiff.workspace import Workspace


@dataclass(frozen=True)
class Line:
    """The requests of one kind in one arm."""

    target: Target
    kind: str
    arm: str | None
    planned: int
    answered: int
    truncated: int
    unusable: int
    """Unreadable, refused or rejected, and not to be asked again."""
    in_batches: int
    due: int
    due_characters: int
    observed_calls: int
    """Calls of this model, in any of its arms, that reported their usage."""
    tokens_per_character: float | None
    mean_output_tokens: float | None
    served_models: list[str]
    has_model_changed: bool


@dataclass(frozen=True)
class Backlog:
    lines: list[Line]
    stale: list[dict[str, Any]]
    copies: list[dict[str, Any]]
    """Formats and models that repeat another."""
    samples: list[dict[str, Any]]
    fingerprint: int
    """Of the set of due requests."""
    spool: Path | None

    @property
    def due(self) -> dict[Target, int]:
        counts: dict[Target, int] = {}
        for line in self.lines:
            if line.due:
                counts[line.target] = counts.get(line.target, 0) + line.due
        return counts

    def requests(self, target: Target) -> Iterator[Request]:
        assert self.spool
        # Each prompt is on disk once, so every target picks its own requests from the same file.
        with (self.spool / f"{target.study.name}.jsonl").open("rb") as lines:
            for line in lines:
                prompt = orjson.loads(line)
                for request in prompt.pop("requests"):
                    if request.pop("target") == target.key:
                        yield Request(**prompt, **request)

    def keep_prompts(self, target: Target) -> None:
        """Move the prompts that are about to be sent into the journal."""
        assert self.spool
        for path in (self.spool / f"{target.study.name}.prompts").glob("*.parquet"):
            prompts_dir(target.study).mkdir(parents=True, exist_ok=True)
            partial = Path(shutil.move(path, prompts_dir(target.study) / ".partial"))
            partial.replace(partial.with_name(path.name))


def read_backlog(
    workspace: Workspace,
    targets: list[Target],
    database: Path,
    *,
    spool: Path | None = None,
    most: int | None = None,
    skipped_targets: Iterable[Target] = (),
    skipped_requests: Iterable[tuple[str, str]] = (),
    samples: int = 0,
) -> Backlog:
    """Query the plan, and write up to `most` due requests to the folder `spool`, if given."""
    job = {
        "database": str(database),
        "spool": spool and str(spool),
        "most": most,
        "samples": samples,
        "studies": [
            {"name": s.name, "prompts": str(prompts_dir(s)), "batches": str(batches_dir(s))}
            for s in workspace.studies
        ],
        "skipped_targets": [[target.study.name, target.key] for target in skipped_targets],
        "skipped_requests": list(skipped_requests),
    }
    result = _query(job)
    by_key = {(target.study.name, target.key): target for target in targets}
    lines = [Line(by_key[row.pop("study"), row.pop("target")], **row) for row in result["lines"]]
    return Backlog(**result | {"lines": lines}, spool=spool)


def _query(job: dict[str, Any]) -> Any:
    """A child process does the work, so that the memory it takes is not held while calling."""
    command = [sys.executable, "-P", "-m", "respondiff.asking.backlog_query"]
    child = subprocess.run(command, input=orjson.dumps(job), capture_output=True, check=False)
    if child.returncode:
        reason = child.stderr.decode(errors="replace").strip() or f"exit {child.returncode}"
        raise UserError(f"The requests in {job['database']} could not be prepared: {reason}")
    return orjson.loads(child.stdout)
