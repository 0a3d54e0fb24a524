"""Writes scripted replies straight into a study's journal."""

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
