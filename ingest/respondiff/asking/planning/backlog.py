"""What is due, as the calling process sees it: a summary, and a stream of requests."""

import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from respondiff.asking.calls import Request
from respondiff.asking.targets import Target
from respondiff.errors import UserError
from respondiff.journal.files import batches_dir, prompts_dir, replaced_dir
from respondiff.workspace import Study


@dataclass(frozen=True)
class Line:
    """One arm's requests of one kind: a row of int_arm_progress, and what this run may send."""

    target: Target
    kind: str
    arm: str
    token_limit: int | None
    planned: int
    replied: int
    answered: int
    open: int
    """Due by the plan, whether or not this run can still send them."""
    truncated: int
    unreadable: int
    refused: int
    outdated: int
    rejected: int
    observed_calls: int
    """Calls of this model, in any of its arms, that reported their usage."""
    tokens_per_character: float | None
    mean_output_tokens: float | None
    is_thinking: bool
    dearest_call_usd: float
    most_output_tokens: int
    served_models: list[str]
    in_batches: int
    due: int
    due_characters: int

    @property
    def name(self) -> str:
        return self.arm if self.kind == "survey" else f"{self.target.key} ({self.kind})"


@dataclass(frozen=True)
class Replacement:
    """A target's stale replies that have calls due in their place, and one of them as a sample."""

    target: Target
    replies: int
    arms: list[str]
    cause: str
    old_identity: str | None
    old_prompt: str | None
    new_prompts: list[str]


@dataclass(frozen=True)
class Account:
    """All the calls in one study's journal."""

    study: str
    calls: int
    cost_usd: float
    unpriced: int
    stale: int
    stale_cost_usd: float


@dataclass(frozen=True)
class Backlog:
    lines: list[Line]
    replacements: list[Replacement]
    accounts: list[Account]
    copies: list[dict[str, Any]]
    """Formats and models that repeat another."""
    samples: list[dict[str, Any]]
    fingerprint: int
    """Of the set of due requests."""
    spool: Path | None

    @property
    def due(self) -> Counter[Target]:
        counts: Counter[Target] = Counter()
        for line in self.lines:
            counts[line.target] += line.due
        return +counts

    def lines_of(self, target: Target) -> list[Line]:
        return [line for line in self.lines if line.target is target]

    def requests(self, target: Target) -> Iterator[Request]:
        assert self.spool
        # Each prompt is on disk once, so every target picks its own requests from the same file.
        path = self.spool / target.study.name / "requests.jsonl"
        if not path.exists():  # A cap has left nothing for this study.
            return
        with path.open("rb") as lines:
            for line in lines:
                prompt = orjson.loads(line)
                for request in prompt.pop("requests"):
                    if request.pop("target") == target.key:
                        yield Request(**prompt, **request)

    def keep_prompts(self, study: Study) -> None:
        """Move the prompts that are about to be sent into the journal."""
        self._keep(study, "*.parquet", prompts_dir(study))

    def keep_replaced(self, study: Study) -> None:
        """Note in the journal which replies are being replaced, so that nobody is asked twice."""
        self._keep(study, "*.requests", replaced_dir(study))

    def _keep(self, study: Study, pattern: str, folder: Path) -> None:
        assert self.spool
        for path in (self.spool / study.name).glob(pattern):
            folder.mkdir(parents=True, exist_ok=True)
            partial = Path(shutil.move(path, folder / ".partial"))
            partial.replace(partial.with_name(path.name))


def read_backlog(
    targets: list[Target],
    database: Path,
    *,
    spool: Path | None = None,
    most: int | None = None,
    lifted_holds: Iterable[str] = (),
    skipped_targets: Iterable[Target] = (),
    skipped_requests: Iterable[tuple[str, str]] = (),
    samples: int = 0,
) -> Backlog:
    """Query the plan, and write up to `most` due requests to the folder `spool`, if given."""
    studies = {target.study.name: target.study for target in targets}
    job = {
        "database": str(database),
        "spool": spool and str(spool),
        "most": most,
        "samples": samples,
        "studies": list(studies),
        "prompts": _files(studies, prompts_dir, "*.parquet"),
        "batched": [
            (name, str(Path(ticket).with_suffix(".requests")))
            for name, ticket in _files(studies, batches_dir, "*.json")
            if Path(ticket).with_suffix(".requests").exists()
        ],
        "agreed": _files(studies, replaced_dir, "*.requests"),
        "lifted_holds": list(lifted_holds),
        "skipped_targets": [[target.study.name, target.key] for target in skipped_targets],
        "skipped_requests": list(skipped_requests),
    }
    found = _query(job)
    by_key = {(target.study.name, target.key): target for target in targets}
    for row in found["lines"] + found["replacements"]:
        row["target"] = by_key[row.pop("study"), row["target"]]
    return Backlog(
        lines=[Line(**row) for row in found["lines"]],
        replacements=[Replacement(**row) for row in found["replacements"]],
        accounts=[Account(**row) for row in found["accounts"]],
        copies=found["copies"],
        samples=found["samples"],
        fingerprint=found["fingerprint"],
        spool=spool,
    )


def _files(
    studies: dict[str, Study], folder: Callable[[Study], Path], pattern: str
) -> list[tuple[str, str]]:
    return [(name, str(p)) for name, study in studies.items() for p in folder(study).glob(pattern)]


def _query(job: dict[str, Any]) -> Any:
    """A child process does the work, so that the memory it takes is not held while calling."""
    command = [sys.executable, "-P", "-m", "respondiff.asking.planning.query"]
    child = subprocess.run(command, input=orjson.dumps(job), capture_output=True, check=False)
    if child.returncode:
        reason = child.stderr.decode(errors="replace").strip() or f"exit {child.returncode}"
        raise UserError(f"The requests in {job['database']} could not be prepared: {reason}")
    return orjson.loads(child.stdout)
