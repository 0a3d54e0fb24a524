"""Runs a user's SQL in a database that holds one file's rows and can reach nothing else."""

import re
import threading

import numpy as np
import pyarrow as pa

from respondiff.config import limits
from respondiff.config.spelling import fold, suggest
from respondiff.errors import UserError
from respondiff.survey.cells import Cells, matches
from respondiff.survey.sheet import Sheet

SANDBOX: dict[str, str | bool | int | float | list[str]] = {
    "enable_external_access": False,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
    "memory_limit": "1GB",
    "threads": 1,
    "default_collation": "nocase",
    "lock_configuration": True,
}
ROW = "respondiff_row"
QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def is_mentioned(name: str, sql: str | None) -> bool:
    if not sql or fold(name) not in fold(sql):
        return False
    return bool(re.search(rf"(?<![\w']){re.escape(fold(name))}(?![\w'])", fold(sql)))


def mentioned_columns(sheet: Sheet, sql: str) -> list[str]:
    return [name for name in sheet.names if is_mentioned(name, sql) and sheet.holds(name)]


def needs_quotes(name: str, sql: str) -> bool:
    """SQL would take 1_Q5 and 1_1 for numbers, and Q5-2 for a difference, in silence."""
    is_odd = not name.isidentifier() and re.search(r"[^\W\d]", name) is not None
    return is_odd and is_mentioned(name, QUOTED.sub(" ", sql))


def typed(cells: Cells, is_null: np.ndarray) -> pa.Array:
    """Numbers or booleans if every cell is one, or else text. `is_null` is by distinct text."""
    if not np.isnan(cells.numbers[~is_null]).any():
        values = np.nan_to_num(cells.numbers)
        if (values % 1 == 0).all() and (abs(values) < 2**53).all():
            values = values.astype(np.int64)
    elif (is_null | matches(cells.texts, "(?i)^(true|false)$")).all():
        values = matches(cells.texts, "(?i)^true$")
    else:
        values = cells.texts.to_numpy(zero_copy_only=False)
    return pa.array(values, mask=is_null).take(cells.index)


def evaluate(
    sheet: Sheet, columns: dict[str, pa.Array], sql: str, key: str, kind: str
) -> pa.ChunkedArray:
    """The value of `sql` in each row, cast to `kind`. Errors name the `key` in study.yml."""
    import duckdb

    if bare := next((name for name in columns if needs_quotes(name, sql)), None):
        raise UserError(f'{key} cannot be run: write the column `{bare}` as "{bare}".')
    with duckdb.connect(config=SANDBOX) as con:
        timer = threading.Timer(limits.SQL_SECONDS, con.interrupt)
        timer.start()
        try:
            # Or random() would change the prompts, and so the bill, at every check.
            con.execute("select setseed(0)").fetchall()
            # A table of its own: filters pushed down into Arrow would not ignore letter case.
            con.from_arrow(pa.table({ROW: np.arange(len(sheet)), **columns})).create("source")
            value = duckdb.SQLExpression(sql).cast(duckdb.sqltype(kind))
            result = con.table("source").select(ROW, value).order(ROW).to_arrow_table()
        except duckdb.InterruptException:
            raise UserError(f"{key} ran over {limits.SQL_SECONDS} s. Simplify it.") from None
        except duckdb.Error as error:
            raise UserError(f"{key} cannot be run: {explain(error, sheet, kind)}") from None
        finally:
            timer.cancel()
    if result.shape != (len(sheet), 2):
        raise UserError(f"{key} cannot be run: it must give one value for each row.")
    return result[1]


def explain(error: Exception, sheet: Sheet, kind: str) -> str:
    if unknown := re.search(r'column "(.+?)" (was )?not found', str(error)):
        return (
            f"there is no column `{unknown[1]}`. {suggest(unknown[1], sheet.names)} "
            "Text goes in 'single quotes'."
        )
    wanted = "condition" if kind == "boolean" else "expression"
    return f"{str(error).splitlines()[0]} Write one SQL {wanted} on this file's own columns."
