"""Runs a source's `where` in a database that holds that file's rows and can reach nothing else."""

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


def is_mentioned(name: str, where: str | None) -> bool:
    if not where or fold(name) not in fold(where):
        return False
    return bool(re.search(rf"(?<![\w']){re.escape(fold(name))}(?![\w'])", fold(where)))


def typed(cells: Cells) -> pa.Array:
    """Numbers or booleans if every cell is one, or else text."""
    if not np.isnan(cells.numbers[~cells.is_blank]).any():
        values = np.nan_to_num(cells.numbers)
        if (values % 1 == 0).all() and (abs(values) < 2**53).all():
            values = values.astype(np.int64)
    elif (cells.is_blank | matches(cells.texts, "(?i)^(true|false)$")).all():
        values = matches(cells.texts, "(?i)^true$")
    else:
        values = cells.texts.to_numpy(zero_copy_only=False)
    return pa.array(values, mask=cells.is_blank).take(cells.index)


def kept_rows(sheet: Sheet, where: str) -> np.ndarray:
    import duckdb

    columns = {name: typed(sheet[name]) for name in sheet.columns if is_mentioned(name, where)}
    with duckdb.connect(config=SANDBOX) as con:
        timer = threading.Timer(limits.WHERE_SECONDS, con.interrupt)
        timer.start()
        try:
            # A table of its own: filters pushed down into Arrow would not ignore letter case.
            con.from_arrow(pa.table({ROW: np.arange(len(sheet)), **columns})).create("source")
            kept = con.table("source").filter(duckdb.SQLExpression(where)).select(ROW)
            rows = np.sort(kept.fetchnumpy()[ROW])
        except duckdb.InterruptException:
            raise UserError(f"`where` ran over {limits.WHERE_SECONDS} s. Simplify it.") from None
        except duckdb.Error as error:
            raise UserError(f"`where` cannot be run: {explain(error, sheet)}") from None
        finally:
            timer.cancel()
    if len(sheet) and not len(rows):
        raise UserError(f"`where` keeps none of its {len(sheet):,} rows. Loosen `{where}`.")
    return rows


def explain(error: Exception, sheet: Sheet) -> str:
    if unknown := re.search(r'column "(.+?)" (was )?not found', str(error)):
        return (
            f"there is no column `{unknown[1]}`. {suggest(unknown[1], sheet.header)} "
            "Text goes in 'single quotes'."
        )
    return f"{str(error).splitlines()[0]} Write one SQL condition on this file's own columns."
