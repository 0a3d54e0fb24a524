"""The rows of a source, whatever its format."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pandas as pd

from respondiff.config.spelling import fold, listing
from respondiff.errors import UserError
from respondiff.survey.cells import Cells

Wanted = Callable[[str], bool]
"""Whether to read the column with this header. The others never leave the file."""


@dataclass(frozen=True)
class Sheet:
    file: str
    header: list[str]
    columns: dict[str, Cells]
    rows: np.ndarray
    """Each row's number, as a spreadsheet or SPSS shows it."""
    parts: np.ndarray | None = None
    """Each row's file, where there are several."""
    is_qualtrics: bool = False
    short_rows: tuple[int, ...] = ()
    """The numbers of rows with fewer cells than the header."""
    import_ids: dict[str, str] = field(default_factory=dict)
    """Qualtrics' second name for a column: its header."""
    parents: dict[str, list[str]] = field(default_factory=dict)
    """Each derived column: those that it is made from."""

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> Cells:
        return self.columns[self.spelling(name)]

    def __contains__(self, name: str) -> bool:
        return fold(name) in self.spellings

    @property
    def names(self) -> list[str]:
        return [*self.header, *self.import_ids]

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """The keys in `columns` that a folded name may mean."""
        spellings: dict[str, list[str]] = {}
        for name in self.header:
            spellings.setdefault(fold(name), []).append(name)
        for import_id, name in self.import_ids.items():
            is_shared = len(spellings[fold(name)]) > 1
            spellings.setdefault(fold(import_id), [import_id if is_shared else name])
        return spellings

    def holds(self, name: str) -> bool:
        """Whether that column was read."""
        return any(each in self.columns for each in self.spellings[fold(name)])

    def lineage(self, name: str) -> set[str]:
        """The column, and all that it is derived from."""
        own = self.spelling(name)
        return {own}.union(*map(self.lineage, self.parents.get(own, [])))

    def spelling(self, name: str) -> str:
        """The header that study.yml means by `name`."""
        similar = self.spellings[fold(name)]
        found = [each for each in similar if each == name] or similar
        if len(found) > 1:
            ids = [each for each, header in self.import_ids.items() if header in found]
            mend = f"Use its ImportId: {listing(ids)}." if ids else "Rename all but one."
            raise UserError(f"{len(found)} columns are named `{name}`. {mend}")
        return found[0]

    def take(self, rows: np.ndarray) -> Sheet:
        """Row -1 is an empty row."""
        if np.array_equal(rows, np.arange(len(self))):
            return self
        return replace(
            self,
            columns={name: cells.take(rows) for name, cells in self.columns.items()},
            rows=np.append(self.rows, 0)[rows],
            parts=None if self.parts is None else np.append(self.parts, np.array([""]))[rows],
        )

    def has_any_of(self, other: Sheet) -> bool:
        """Whether two selections from one source share a row."""
        if self.parts is None or other.parts is None:
            return bool(np.isin(other.rows, self.rows).any())
        own = set(zip(self.parts, self.rows, strict=True))
        return not own.isdisjoint(zip(other.parts, other.rows, strict=True))

    def with_decimal(self, decimal: str) -> Sheet:
        columns = {name: replace(cells, decimal=decimal) for name, cells in self.columns.items()}
        return replace(self, columns=columns)

    def places(self, rows: np.ndarray, most: int = 3) -> str:
        """Such as "rows 4, 9, 12, ..."."""
        shown = [
            f"{self.rows[row]}" + ("" if self.parts is None else f" of {self.parts[row]}")
            for row in rows[:most]
        ]
        more = ", ..." if len(rows) > most else ""
        return f"row{'s' if len(rows) > 1 else ''} {', '.join(shown)}{more}"


def stack(file: str, sheets: list[Sheet], wanted: Wanted) -> Sheet:
    """One sheet from several files. A column that a file lacks is empty in its rows."""
    if len(sheets) == 1:
        return replace(sheets[0], file=file)
    # An ImportId becomes a column of its own, since its header may differ from file to file.
    ids = [name for sheet in sheets for name in sheet.import_ids if wanted(name)]
    names = [*(name for sheet in sheets for name in sheet.header), *ids]
    header = list({fold(name): name for name in names}.values())
    columns = {}
    for name in (name for name in header if name and wanted(name)):
        first = next(sheet[name] for sheet in sheets if name in sheet)
        texts = [s[name].by_row() if name in s else np.full(len(s), "", object) for s in sheets]
        cells = Cells.of(np.concatenate(texts))
        columns[name] = replace(first, texts=cells.texts, index=cells.index)
    files = np.array([sheet.file for sheet in sheets], object)
    rows = np.concatenate([sheet.rows for sheet in sheets])
    parts = files.repeat([len(sheet) for sheet in sheets])
    short_rows = tuple(number for sheet in sheets for number in sheet.short_rows)
    return Sheet(file, header, columns, rows, parts, short_rows=short_rows)


def positions(keys: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Where each key first occurs in `among`, or -1."""
    index = pd.Index(among, dtype=object)
    first = np.flatnonzero(~index.duplicated() & index.notna())
    return np.append(first, -1)[index[first].get_indexer(pd.Index(keys, dtype=object))]


def numbered(names: np.ndarray) -> np.ndarray:
    """From 1, in the order of the names, with 9 before 10."""
    index, distinct = pd.factorize(names, use_na_sentinel=False)
    order = sorted(range(len(distinct)), key=lambda n: (len(str(distinct[n])), str(distinct[n])))
    return np.argsort(order)[index] + 1
