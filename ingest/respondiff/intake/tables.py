"""The tables that a study's files become."""

from typing import Any

import numpy as np
import pyarrow as pa

TEXT, NUMBER, INTEGER, BOOLEAN = pa.string(), pa.float64(), pa.int32(), pa.bool_()
CODED = {"code": NUMBER, "label": TEXT}
QUESTION = {"respondent_id": TEXT, "outcome": TEXT, "claim": TEXT}
ALTER = {"respondent_id": TEXT, "alter_number": INTEGER}
COLUMNS = {
    "respondents": {"respondent_id": TEXT},
    "sampling": {
        "respondent_id": TEXT,
        "weight": NUMBER,
        "stratum": INTEGER,
        "cluster": INTEGER,
        "is_sampled": BOOLEAN,
    },
    "assignments": {"respondent_id": TEXT, "treatment": TEXT, "condition": NUMBER},
    "profile_answers": {"respondent_id": TEXT, "variable": TEXT, "item": TEXT, **CODED},
    "alters": ALTER,
    "alter_answers": {**ALTER, "attribute": TEXT, **CODED},
    "alter_ties": {
        "respondent_id": TEXT,
        "alter_a": INTEGER,
        "alter_b": INTEGER,
        "is_tied": BOOLEAN,
    },
    "human_answers": {**QUESTION, "answer": NUMBER},
    "imported_answers": {
        "arm": TEXT,
        **QUESTION,
        "replicate": INTEGER,
        "reply": TEXT,
        "reasoning": TEXT,
    },
    "imported_probabilities": {
        "arm": TEXT,
        **QUESTION,
        "replicate": INTEGER,
        "code": NUMBER,
        "probability": NUMBER,
    },
    "scale_labels": {"owner_kind": TEXT, "owner": TEXT, **CODED},
    "check_results": {
        "file": TEXT,
        "check_name": TEXT,
        "column_name": TEXT,
        "severity": TEXT,
        "is_passed": BOOLEAN,
        "failed_rows": INTEGER,
        "message": TEXT,
        "public_message": TEXT,
    },
}


class Tables:
    """Gathers rows, a batch at a time."""

    def __init__(self) -> None:
        self.parts = {name: [pa.schema(types).empty_table()] for name, types in COLUMNS.items()}

    def add(self, name: str, /, **columns: Any) -> None:
        """A single value is repeated down the batch."""
        arrays = {
            key: pa.array(value, COLUMNS[name][key], from_pandas=True)
            for key, value in columns.items()
            if isinstance(value, list | np.ndarray | pa.Array)
        }
        length = len(next(iter(arrays.values())))
        batch = {
            key: arrays[key] if key in arrays else pa.repeat(pa.scalar(columns[key], kind), length)
            for key, kind in COLUMNS[name].items()
        }
        self.parts[name].append(pa.table(batch))

    def finish(self) -> dict[str, pa.Table]:
        return {name: pa.concat_tables(parts) for name, parts in self.parts.items()}


def texts_at(texts: np.ndarray, positions: np.ndarray) -> pa.Array:
    return pa.array(texts, TEXT).take(positions)
