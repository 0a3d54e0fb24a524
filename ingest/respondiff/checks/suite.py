"""A source file's Great Expectations suite. Each expectation is run as it is added."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath
from typing import Any

import great_expectations as gx
import great_expectations.expectations as gxe
import numpy as np
import pandas as pd
from great_expectations.data_context.types import base
from great_expectations.expectations.row_conditions import Column

from respondiff.checks.results import Severity
from respondiff.config import limits
from respondiff.config.profile import Outcome
from respondiff.config.scale import Scale
from respondiff.config.sources import ROW_ID, Source
from respondiff.config.spelling import Keys

SEVERITIES = {"error": "critical", "warning": "warning"}


class Validator:
    """Runs the expectations of one study."""

    def __init__(self) -> None:
        config = base.DataContextConfig(
            store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=base.ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        context = gx.get_context(mode="ephemeral", project_config=config)
        asset = context.data_sources.add_pandas("study").add_dataframe_asset("source")
        self.batches = asset.add_batch_definition_whole_dataframe("rows")
        self.accepted: dict[object, set[float]] = defaultdict(set)
        """By scale, codes that have met its expectation."""

    def is_met(self, expectation: gxe.Expectation, table: pd.DataFrame) -> bool:
        return bool(self._validate(expectation, table, "BOOLEAN_ONLY").success)

    def unexpected_rows(self, expectation: gxe.Expectation, table: pd.DataFrame) -> np.ndarray:
        if self.is_met(expectation, table):  # Half the cost of asking for the rows.
            return np.array([], int)
        details = self._validate(expectation, table, "COMPLETE").result
        return np.array(details["unexpected_index_list"], int)

    def _validate(self, expectation: gxe.Expectation, table: pd.DataFrame, detail: str) -> Any:
        batch = self.batches.get_batch({"dataframe": table})
        strict = expectation.copy(update={"catch_exceptions": False})
        return batch.validate(strict, result_format=detail)


class Suite:
    """Is made from study.yml and the file's header alone, so it holds no respondent's values."""

    def __init__(self, source: Source, validator: Validator) -> None:
        self.source, self.validator = source, validator
        self.expectations: list[gxe.Expectation] = []
        self.scales: dict[str, dict[str, Any]] = {}
        """By column, what a user needs to turn its cells into codes."""

    def expect_columns(self, columns: Sequence[str], header: Iterable[str]) -> list[str]:
        """The columns that are absent."""
        table = pd.DataFrame(columns=list(header), dtype=object)
        expectation = gxe.ExpectTableColumnsToMatchSet(column_set=columns, exact_match=False)
        if self.validator.is_met(self._add(expectation, columns), table):
            return []
        return [column for column in columns if column not in table]

    def expect_rows(self, rows: int, most: int) -> bool:
        """Whether there are some, and not too many."""
        expectation = gxe.ExpectTableRowCountToBeBetween(min_value=1, max_value=most)
        return self.validator.is_met(self._add(expectation, []), pd.DataFrame(index=range(rows)))

    def expect_filled(self, column: str, values: np.ndarray) -> np.ndarray:
        """The rows that are empty."""
        expectation = self._add(gxe.ExpectColumnValuesToNotBeNull(column=column), [column])
        return self.validator.unexpected_rows(expectation, pd.DataFrame({column: values}))

    def expect_unique(self, key: pd.DataFrame) -> np.ndarray:
        """The rows whose key is complete, and also another row's."""
        columns = list(key.columns)
        expectation = (
            gxe.ExpectColumnValuesToBeUnique(column=columns[0])
            if len(columns) == 1
            else gxe.ExpectCompoundColumnsToBeUnique(
                column_list=columns, ignore_row_if="any_value_is_missing"
            )
        )
        return self.validator.unexpected_rows(self._add(expectation, columns), key)

    def expect_on_scale(
        self,
        column: str,
        codes: np.ndarray,
        scale: Scale,
        severity: Severity,
        only_where: tuple[str, str] | None = None,
    ) -> np.ndarray:
        """The positions in `codes` that are off the scale.

        In a long table, the codes are of the rows where a column has a text: `only_where`.
        """
        kind, legal = legal_codes(scale)
        arguments = {"column": column, "severity": SEVERITIES[severity], **legal}
        condition = only_where and Column(only_where[0]) == only_where[1]
        self._add(kind(**arguments, row_condition=condition), [column])
        self._describe(column, scale)
        # A run takes milliseconds, and a survey has many columns but few scales and codes.
        accepted = self.validator.accepted[tuple(legal.items())]
        if accepted.issuperset(codes.tolist()):
            return np.array([], int)
        table = pd.DataFrame({column: codes})
        unexpected = self.validator.unexpected_rows(kind(**arguments), table)
        accepted.update(np.delete(codes, unexpected)[: limits.SCALE_POINTS].tolist())
        return unexpected

    def to_json(self) -> str:
        suite = gx.ExpectationSuite(
            name=PurePath(self.source.file).name,
            expectations=self.expectations,
            meta={"scales": self.scales},
        )
        return json.dumps(suite.to_json_dict(), indent=2)

    def _add(self, expectation: gxe.Expectation, columns: Sequence[str]) -> gxe.Expectation:
        if ROW_ID not in columns:  # The file itself has no such column.
            self.expectations.append(expectation)
        return expectation

    def _describe(self, column: str, scale: Scale) -> None:
        known = self.scales.setdefault(column, {"labels": {}, "missing": []})
        known["labels"] |= {label: code for code, label in scale.values.items()}
        known["missing"] = [
            *dict.fromkeys([*known["missing"], *self.source.missing, *scale.missing])
        ]


def legal_codes(scale: Scale) -> tuple[type[gxe.Expectation], dict[str, Any]]:
    """The expectation that a declared scale makes, and its arguments."""
    if not scale.range:
        return gxe.ExpectColumnValuesToBeInSet, {"value_set": tuple(scale.values)}
    low, high = scale.range
    if isinstance(scale, Outcome) and not scale.decimals:
        return gxe.ExpectColumnValuesToBeInSet, {"value_set": tuple(range(int(low), int(high) + 1))}
    return gxe.ExpectColumnValuesToBeBetween, {"min_value": low, "max_value": high}


def save_suites(suites: Iterable[Suite], folder: Path) -> None:
    """Each is named after its file, and numbered if another has that name."""
    names = Keys()
    paths = {folder / f"{names.make(PurePath(s.source.file).stem[:50])}.json": s for s in suites}
    folder.mkdir(parents=True, exist_ok=True)
    for outdated in set(folder.glob("*.json")) - set(paths):
        outdated.unlink(missing_ok=True)
    for path, suite in paths.items():
        path.write_text(suite.to_json() + "\n", encoding="utf-8")
