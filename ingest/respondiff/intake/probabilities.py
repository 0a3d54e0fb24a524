"""An import's probabilities for the options of one question."""

import numpy as np

from respondiff.checks import imported
from respondiff.config.spelling import code_text
from respondiff.intake.state import Intake, SourceFile
from respondiff.survey.expressions import is_missing

# A model's legal options may hold only part of its mass. Rounded ones may sum to a little over 1.
LEAST_TOTAL, MOST_TOTAL = 0.5, 1.1


def read_probabilities(
    intake: Intake, file: SourceFile, by_code: dict[float, str]
) -> tuple[np.ndarray, np.ndarray]:
    """The rows that have any, and their masses by code: all 0 where a row cannot be used."""
    sheet, columns = file.sheet, []
    for column in by_code.values():
        cells = sheet[column]
        numbers = np.nan_to_num(cells.numbers, nan=np.inf)
        # `missing` may well hold 0 or 1 as a code, but here they are probabilities.
        is_empty = is_missing(cells, file.source) & ~np.isin(numbers, [0, 1])
        columns.append(np.where(is_empty, np.nan, numbers)[cells.index])
        intake.checks.append(imported.are_probabilities(file.suite, sheet, column, columns[-1]))
    rows = np.flatnonzero(~np.isnan(columns).all(axis=0))
    masses = np.nan_to_num(np.transpose(columns)[rows], posinf=0)
    totals = masses.sum(axis=1).round(9)
    is_usable = (totals >= LEAST_TOTAL) & (totals <= MOST_TOTAL)
    intake.checks.append(imported.sum_to_one(sheet, [*by_code.values()], rows[~is_usable]))
    return rows, masses * is_usable[:, None]


def likeliest(masses: np.ndarray, codes: list[float]) -> np.ndarray:
    """As a reply. An empty one is read as invalid."""
    texts = np.array([code_text(code) for code in codes], object)
    return np.where(masses.any(axis=1), texts[masses.argmax(axis=1)], "")
