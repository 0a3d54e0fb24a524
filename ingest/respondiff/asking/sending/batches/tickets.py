"""The journal's record of batches that are, or may be, with the provider.

A ticket is saved before its batch is created and removed after its replies are journalled, so no
crash in between can lose a batch or submit it twice.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import orjson

from respondiff.asking.calls import Request
from respondiff.asking.targets import Target
from respondiff.config.identity import token_limit
from respondiff.config.models import Model
from respondiff.errors import UserError
from respondiff.journal.files import batches_dir, journal_files
from respondiff.journal.records import READABLE_VERSIONS, VERSION
from respondiff.journal.writer import write_whole
from respondiff.workspace import Study

PROMPT_FIELDS = {"system_message", "user_message", "options", "prefix_characters"}
KEPT_FIELDS = [field.name for field in fields(Request) if field.name not in PROMPT_FIELDS]


@dataclass
class Ticket:
    target: Target
    """As it was when the batch was made, so that an edit to the study strands nothing."""
    name: str
    """Of the journal file that the replies will go to."""
    input_file_id: str
    batch_id: str | None = None

    @property
    def path(self) -> Path:
        return batches_dir(self.target.study) / f"{self.name}.json"

    @property
    def is_collected(self) -> bool:
        return any(path.name.startswith(self.name) for path in journal_files(self.target.study))

    def issue(self, request_lines: bytes) -> None:
        self.save()
        write_whole(self.path.with_suffix(".requests"), request_lines)

    def save(self) -> None:
        ticket = {
            "version": VERSION,
            "target": self.target.key,
            "model": self.target.model.model_dump(exclude_defaults=True),
            "input_file_id": self.input_file_id,
            "batch_id": self.batch_id,
        }
        write_whole(self.path, orjson.dumps(ticket, option=orjson.OPT_INDENT_2))

    def requests(self) -> Iterator[Request]:
        with self.path.with_suffix(".requests").open("rb") as lines:
            for line in lines:
                # Format 1 kept the limit with the model.
                yield Request(
                    **{"token_limit": token_limit(self.target.model)} | orjson.loads(line)
                )

    def discard(self) -> None:
        self.path.with_suffix(".requests").unlink(missing_ok=True)
        self.path.unlink()


def request_line(request: Request) -> bytes:
    kept: dict[str, Any] = {name: getattr(request, name) for name in KEPT_FIELDS}
    return orjson.dumps(kept, option=orjson.OPT_APPEND_NEWLINE)


def open_tickets(study: Study) -> list[Ticket]:
    tickets = []
    for path in sorted(batches_dir(study).glob("*.json")):
        try:
            saved = orjson.loads(path.read_bytes())
            if saved["version"] not in READABLE_VERSIONS:
                raise ValueError(f"it has format version {saved['version']}")
            target = Target(study, saved["target"], Model.model_validate(saved["model"]))
            tickets.append(Ticket(target, path.stem, saved["input_file_id"], saved["batch_id"]))
        except (ValueError, KeyError, TypeError) as error:
            raise UserError(
                f"{path} records a batch that may be paid for, and cannot be read: {error}. "
                "Restore it, or delete it to ask those requests again."
            ) from None
    return tickets
