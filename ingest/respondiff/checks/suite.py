"""A source file's Great Expectations suite. Each expectation is run as it is added."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

import great_expectations as gx
import great_expectations.expectations as gxe
import numpy as np
import orjson
import pandas as pd
from great_expectations.data_context.types import base
from great_expectations.expectations.row_conditions import Column

from respondiff.checks.results import Severity
from respondiff.config.profile import Outcome
from respondiff.config.scale import Scale
from respondiff.config.sources import ROW_ID, Source
from respondiff.config.spelling import Keys

SEVERITIES = {"error": "critical", "warning": "warning"}


@dataclass(frozen=True)
class LegalCodes:
    """A set of codes, or else the two ends of a range."""

    codes: tuple[float, ...]
    is_range: bool = False

    @classmethod
    def of(cls, scale: Scale) -> LegalCodes:
        if not scale.range:
            return cls(tuple(scale.values))
        if isinstance(scale, Outcome) and not scale.decimals:
            return cls(tuple(range(int(scale.range[0]), int(scale.range[1]) + 1)))
        return cls(scale.range, is_range=True)

    def expectation(self, **options: Any) -> gxe.Expectation:
        if self.is_range:
            low, high = self.codes
            return gxe.ExpectColumnValuesToBeBetween(min_value=low, max_value=high, **options)
        return gxe.ExpectColumnValuesToBeInSet(value_set=list(self.codes), **options)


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
        self.accepted: dict[LegalCodes, np.ndarray] = {}
        """The codes that have met each scale's expectation so far. Of a range, the extremes."""

    def is_met(self, expectation: gxe.Expectation, table: pd.DataFrame) -> bool:
        return bool(self._validate(expectation, table, "BOOLEAN_ONLY").success)

    def unexpected_rows(self, expectation: gxe.Expectation, table: pd.DataFrame) -> np.ndarray:
        if self.is_met(expectation, table):  # Half the cost of asking for the rows.
            return np.array([], int)
        details = self._validate(expectation, table, "COMPLETE").result
        return np.array(details["unexpected_index_list"], int)

    def illegal_codes(self, legal: LegalCodes, column: str, codes: np.ndarray) -> np.ndarray:
        """Their positions. A run takes milliseconds, and a survey has many columns but few
        scales, so it is spared where the same expectation has already accepted every code."""
        accepted = self.accepted.get(legal, np.array([]))
        if legal.is_range and len(accepted):
            is_accepted = (accepted[0] <= codes) & (codes <= accepted[-1])
        else:
            is_accepted = np.isin(codes, accepted)
        if is_accepted.all():
            return np.array([], int)
        table = pd.DataFrame({column: codes})
        illegal = self.unexpected_rows(legal.expectation(column=column), table)
        accepted = np.union1d(accepted, np.delete(codes, illegal))
        self.accepted[legal] = accepted[[0, -1]] if legal.is_range and len(accepted) else accepted
        return illegal

    def _validate(self, expectation: gxe.Expectation, table: pd.DataFrame, detail: Any) -> Any:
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

    def expect_columns(self, columns: list[str], header: Container[str]) -> list[str]:
        """The columns that are absent."""
        table = pd.DataFrame(columns=[name for name in columns if name in header], dtype=float)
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

    def expect_between(
        self, column: str, values: np.ndarray, low: float, high: float | None = None
    ) -> np.ndarray:
        """The rows that are outside."""
        expectation = gxe.ExpectColumnValuesToBeBetween(
            column=column, min_value=low, max_value=high
        )
        table = pd.DataFrame({column: values})
        return self.validator.unexpected_rows(self._add(expectation, [column]), table)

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
        legal = LegalCodes.of(scale)
        options = {"column": column, "severity": SEVERITIES[severity]}
        condition = only_where and Column(only_where[0]) == only_where[1]
        self._add(legal.expectation(**options, row_condition=condition), [column])
        self._describe(column, scale)
        return self.validator.illegal_codes(legal, column, codes)

    def to_json(self) -> bytes:
        """As `gx.ExpectationSuite` takes it. Its own `to_json_dict` is slow on wide files."""
        configurations = [expectation.configuration for expectation in self.expectations]
        suite = {
            "name": PurePath(self.source.file).name,
            "expectations": [
                {"type": each.type, "kwargs": each.kwargs, "severity": each.severity}
                for each in configurations
            ],
            "meta": {"scales": self.scales},
        }
        return orjson.dumps(suite, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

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


def save_suites(suites: Iterable[Suite], folder: Path) -> None:
    """Each is named after its file, and numbered if another has that name."""
    names = Keys()
    paths = {folder / f"{names.make(PurePath(s.source.file).stem[:50])}.json": s for s in suites}
    folder.mkdir(parents=True, exist_ok=True)
    for outdated in set(folder.glob("*.json")) - set(paths):
        outdated.unlink(missing_ok=True)
    for path, suite in paths.items():
        path.write_bytes(suite.to_json())
