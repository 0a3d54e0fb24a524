"""Loads journals into raw.replies."""

import glob
from collections.abc import Sequence
from pathlib import Path

import duckdb

from respondiff.errors import UserError
from respondiff.journal.damage import check_archive, check_lines
from respondiff.journal.files import journal_files
from respondiff.journal.records import COLUMNS, LONGEST_RECORD, READABLE_VERSIONS, REQUIRED
from respondiff.workspace import Study


def load_journals(con: duckdb.DuckDBPyConnection, studies: Sequence[Study]) -> None:
    """Create raw.replies, with one row for each call that the studies have made."""
    columns = ", ".join(f"{name} {sql_type}" for name, sql_type in COLUMNS.items())
    con.execute("create schema if not exists raw")
    con.execute(
        "create or replace table raw.replies "
        f"(study varchar, {columns}, journal_file varchar, damaged_file varchar)"
    )
    for study in studies:
        if files := journal_files(study):
            _insert(con, study, files)

    # Python reads only the files with a bad line, to tell a torn end from damage.
    damaged = con.execute("select distinct damaged_file from raw.replies order by all").fetchall()
    for (name,) in damaged:
        if name is not None:
            check_lines(Path(name))
    con.execute("delete from raw.replies where damaged_file is not null")
    con.execute("alter table raw.replies drop column damaged_file")
    _drop_copies(con)
    _renumber(con)


def _insert(con: duckdb.DuckDBPyConnection, study: Study, files: list[Path]) -> None:
    for path in files:
        if path.suffix == ".gz":
            check_archive(path)
    # Fields are read as text and cast here, since `ignore_errors` would null a bad one in silence.
    as_text = ", ".join(f"{name}: 'varchar'" for name in COLUMNS)
    values = ", ".join(
        f"coalesce({name}::boolean, false)" if sql_type == "boolean" else f"{name}::{sql_type}"
        for name, sql_type in COLUMNS.items()
    )
    is_incomplete = " or ".join(f"{name} is null" for name in REQUIRED)
    try:
        con.execute(
            f"""
            insert into raw.replies
            select
                $study,
                {values},
                parse_filename(filename),
                if(version::int not in {READABLE_VERSIONS} or {is_incomplete}, filename, null)
            from read_json(
                $files, format = 'newline_delimited', records = true, columns = {{{as_text}}},
                ignore_errors = true, filename = true, hive_partitioning = false,
                maximum_object_size = {LONGEST_RECORD}
            )
            """,
            {"study": study.name, "files": [glob.escape(str(path)) for path in files]},
        )
    except (duckdb.ConversionException, duckdb.InvalidInputException, duckdb.IOException) as error:
        for path in files:
            check_lines(path)
        raise UserError(f"{study.journal_dir} cannot be read: {error}") from None


def _drop_copies(con: duckdb.DuckDBPyConnection) -> None:
    """A file that is present twice, say plain and gzipped, must not count its calls twice."""
    con.execute(
        """
        delete from raw.replies where rowid in (
            select rowid from raw.replies
            qualify row_number() over (
                partition by study, request_id, sequence, asked_at order by journal_file desc
            ) > 1
        )
        """
    )


def _renumber(con: duckdb.DuckDBPyConnection) -> None:
    """Journals that were kept apart and then merged have used the same numbers."""
    con.execute(
        """
        update raw.replies set sequence = ordered.place
        from (
            select rowid as id, row_number() over (order by study, sequence, asked_at) as place
            from raw.replies
        ) as ordered
        where replies.rowid = ordered.id
        """
    )
