"""Checks a corpus's shards, and reads them as one relation."""

import glob
import io
import json
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from respondiff.config.spelling import suggest
from respondiff.errors import UserError

DOCUMENT_BYTES = 2**24
"""DuckDB's own limit on one line of JSON."""
JSON_ENDINGS = tuple(
    name + packing for name in (".jsonl", ".ndjson", ".json") for packing in ("", ".gz", ".zst")
)


def documents_sql(con: duckdb.DuckDBPyConnection, shards: list[Path], field: str) -> str:
    """A subquery of (source, text), over shards whose first records hold `field`."""
    for path in shards:
        _check_shard(path, field)
    column = '"' + field.replace('"', '""') + '"'
    readers = {
        "parquet": "read_parquet(getvariable('parquet'), union_by_name = true",
        "json": "read_json(getvariable('json'), format = 'newline_delimited', records = true, "
        f"columns = {{{column}: 'varchar'}}",
    }
    selects = []
    for kind, reader in readers.items():
        if paths := [glob.escape(str(path)) for path in shards if _kind(path) == kind]:
            con.execute(f"set variable {kind} = ?", [paths])
            selects.append(
                f"select shard_path as source, {column} as text "
                f"from {reader}, filename = 'shard_path', hive_partitioning = false)"
            )
    return f"({' union all '.join(selects)})"


def _kind(path: Path) -> str:
    if path.name.lower().endswith(JSON_ENDINGS):
        return "json"
    if path.suffix.lower() == ".parquet":
        return "parquet"
    raise UserError(
        f"{path} is neither JSONL (plain, .gz or .zst) nor Parquet. "
        "Narrow `corpus.files` so that it leaves this file out."
    )


def _check_shard(path: Path, field: str) -> None:
    """DuckDB reads a field that is absent as null, so a misspelt one would find nothing."""
    try:
        is_text = _parquet_fields(path) if _kind(path) == "parquet" else _json_fields(path)
    except (OSError, ValueError, RecursionError) as error:
        raise UserError(
            f"{path} cannot be read as a corpus shard: {error}. "
            "It must be Parquet, or UTF-8 with one JSON object on each line."
        ) from None
    if is_text is not None and not is_text.get(field):
        texts = [name for name in is_text if is_text[name]]
        raise UserError(
            f"{path} has no text field `{field}`. Set `corpus.text`. {suggest(field, texts)}"
        )


def _parquet_fields(path: Path) -> dict[str, bool]:
    columns = pq.ParquetFile(path).schema
    return {column.path: column.logical_type.type == "STRING" for column in columns}


def _json_fields(path: Path) -> dict[str, bool] | None:
    """Whether each field of the first record may hold text. None for an empty shard."""
    with io.BufferedReader(pa.input_stream(path)) as lines:
        while line := lines.readline(DOCUMENT_BYTES):
            if line.strip():
                match json.loads(line):
                    case dict(record):
                        return {key: isinstance(each, str | None) for key, each in record.items()}
                raise ValueError("its first line is no JSON object")
    return None
