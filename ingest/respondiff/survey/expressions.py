"""A source's `derive` and `where`."""

from dataclasses import replace

import numpy as np

from respondiff.config.scale import Scale
from respondiff.config.sources import Source
from respondiff.errors import UserError
from respondiff.survey.cells import Cells
from respondiff.survey.decoding import decode
from respondiff.survey.sandbox import evaluate, is_mentioned, mentioned_columns, typed
from respondiff.survey.sheet import Sheet


def apply_expressions(sheet: Sheet, source: Source) -> Sheet:
    """What `where` does not need is derived after it, so that rows it drops break nothing."""
    names = list(source.derive)
    early = max(
        (n for n, name in enumerate(names, 1) if is_mentioned(name, source.where)), default=0
    )
    for name in names[:early]:
        sheet = with_derived(sheet, name, source)
    if source.where:
        sheet = sheet.take(kept_rows(sheet, source.where))
    for name in names[early:]:
        sheet = with_derived(sheet, name, source)
    return sheet


def rows_where(sheet: Sheet, condition: str, key: str) -> np.ndarray:
    """Whether it holds in each row."""
    names = mentioned_columns(sheet, condition)
    columns = {name: typed(sheet[name], sheet[name].is_blank) for name in names}
    return np.asarray(evaluate(sheet, columns, condition, key, "boolean").fill_null(False))


def kept_rows(sheet: Sheet, where: str) -> np.ndarray:
    rows = np.flatnonzero(rows_where(sheet, where, "`where`"))
    if len(sheet) and not len(rows):
        raise UserError(f"`where` keeps none of its {len(sheet):,} rows. Loosen `{where}`.")
    return rows


def with_derived(sheet: Sheet, name: str, source: Source) -> Sheet:
    if name in sheet:
        raise UserError(f"It has a column `{name}` already. Give the derived one a new name.")
    sql = source.derive[name]
    names = mentioned_columns(sheet, sql)
    # Or -9 would enter a sum as an answer.
    columns = {each: typed(sheet[each], is_missing(sheet[each], source)) for each in names}
    texts = evaluate(sheet, columns, sql, f"`{name}` in `derive`", "varchar").fill_null("")
    return replace(
        sheet,
        header=[*sheet.header, name],
        columns=sheet.columns | {name: Cells.of(texts.to_numpy(), is_derived=True)},
        parents=sheet.parents | {name: [sheet.spelling(each) for each in names]},
    )


def is_missing(cells: Cells, source: Source) -> np.ndarray:
    """For each distinct text."""
    answers = decode(cells, Scale(), source.missing).cell
    return ~np.isin(np.arange(len(cells.texts)), answers)
