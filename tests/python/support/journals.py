"""Writes scripted replies straight into a study's journal, and reads them back."""

import json


def write_journal(study_folder, replies, name="scripted.jsonl"):
    """Each reply is a dict of journal fields, with at least `request_id`."""
    (study_folder / "journal").mkdir(exist_ok=True)
    common = {
        "version": 1,
        "asked_at": "2027-01-01T00:00:00",
        "kind": "survey",
        "arm": "scripted",
        "finish_reason": "stop",
    }
    lines = [json.dumps(common | {"sequence": n} | reply) for n, reply in enumerate(replies)]
    (study_folder / "journal" / name).write_text("\n".join(lines) + "\n")


def records(study_folder):
    files = sorted((study_folder / "journal").glob("[!.]*.jsonl"))
    return [json.loads(line) for path in files for line in path.read_bytes().split(b"\n")[:-1]]


def as_format_1(study_folder, **changes):
    """Rewrites the journal as the first release would have stored it."""
    for path in (study_folder / "journal").glob("*.jsonl"):
        stored = [json.loads(line) for line in path.read_bytes().splitlines()]
        added = ("identity", "read_as", "response")
        old = [
            {k: v for k, v in each.items() if k not in added} | {"version": 1} for each in stored
        ]
        path.write_text("".join(json.dumps(each | changes) + "\n" for each in old))
