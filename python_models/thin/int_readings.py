from typing import Any

import pyarrow as pa

from respondiff.reading.replies import read_reply
from respondiff.reading.scale import AnswerScale

COLUMNS = pa.schema(
    {
        "reading_id": pa.string(),
        "status": pa.string(),
        "answer": pa.float64(),
        "names": pa.list_(pa.string()),
    }
)


def model(dbt: Any, session: Any) -> Any:
    outcomes = dbt.ref("int_scales").filter("owner_kind = 'outcome'")
    scales = {
        (study, outcome): AnswerScale(tuple(codes or ()), tuple(labels or ()), *limits)
        for study, outcome, codes, labels, *limits in outcomes.select(
            "study, owner, codes, labels, low, high, has_range, allows_decimals"
        ).fetchall()
    }
    batches = []
    for replies in dbt.ref("int_unread_replies").to_arrow_reader(2048):
        readings = []
        for reply in replies.to_pylist():
            reading_id, kind = reply.pop("reading_id"), reply.pop("kind")
            scale = scales.get((reply.pop("study"), reply.pop("outcome")))
            reading = read_reply(kind, scale, **reply)
            readings.append({"reading_id": reading_id, **reading._asdict()})
        batches.append(pa.RecordBatch.from_pylist(readings, COLUMNS))
    return pa.Table.from_batches(batches, COLUMNS)
