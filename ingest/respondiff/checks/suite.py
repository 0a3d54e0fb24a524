"""Gathers a study's checks and has Great Expectations decide them."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Rule:
    """An expectation of Great Expectations, and its arguments."""

    expectation: str
    arguments: tuple[tuple[str, Any], ...] = ()


UNIQUE = Rule("ExpectColumnValuesToBeUnique")
PRESENT = Rule("ExpectColumnValuesToNotBeNull")
ABSENT = Rule("ExpectColumnValuesToBeNull")


def among(values: Iterable[Any]) -> Rule:
    return Rule("ExpectColumnValuesToBeInSet", (("value_set", tuple(values)),))


def outside(values: Iterable[Any]) -> Rule:
    return Rule("ExpectColumnValuesToNotBeInSet", (("value_set", tuple(values)),))


def between(low: float | None, high: float | None) -> Rule:
    return Rule("ExpectColumnValuesToBeBetween", (("min_value", low), ("max_value", high)))


@dataclass(frozen=True)
class Kind:
    name: str
    severity: Severity
    rule_in_words: str
    """Goes in the report, so it names no id, row or value."""


@dataclass(frozen=True)
class Check:
    kind: Kind
    file: str
    column: str | None
    rule: Rule
    observed: Any
    explain: Callable[[np.ndarray], str]
    """From the positions in `observed` that break the rule, what is wrong and how to mend it."""
    weights: Any = None
    """How many rows each observed value stands for, if not one."""

    def result(self, failed: np.ndarray) -> dict[str, Any]:
        rows = len(failed) if self.weights is None else np.asarray(self.weights)[failed].sum()
        return {
            "file": self.file,
            "check_name": self.kind.name,
            "column_name": self.column,
            "severity": self.kind.severity,
            "is_passed": not len(failed),
            "failed_rows": int(rows),
            "message": self.explain(failed) if len(failed) else self.kind.rule_in_words,
            "public_message": self.kind.rule_in_words,
        }


def none_of(kind: Kind, file: str, column: str | None, rows: int, message: str) -> Check:
    """Expects a count of odd rows to be 0."""
    return Check(kind, file, column, between(0, 0), [rows], lambda _: message, [rows])


def validate(checks: list[Check]) -> list[dict[str, Any]]:
    """One result per check.

    Checks with the same rule share one expectation, on their values stacked: an expectation
    has a fixed cost, and a survey has hundreds of columns but few scales.
    """
    groups: dict[tuple[Rule, int], list[int]] = {}
    for number, check in enumerate(checks):
        if len(check.observed):
            groups.setdefault((check.rule, number if check.rule == UNIQUE else 0), []).append(
                number
            )
    failures = dict.fromkeys(range(len(checks)), np.array([], int))
    find_unexpected = validator()
    for (rule, _), numbers in groups.items():
        observed = [as_array(checks[number].observed) for number in numbers]
        unexpected = find_unexpected(rule, np.concatenate(observed))
        start = 0
        for number, values in zip(numbers, observed, strict=True):
            first, last = np.searchsorted(unexpected, [start, start + len(values)])
            failures[number] = unexpected[first:last] - start
            start += len(values)
    return [check.result(failures[number]) for number, check in enumerate(checks)]


def as_array(values: Any) -> np.ndarray:
    """Stacked with fixed-width text, NaN would become "nan"."""
    array = np.asarray(values)
    return array.astype(object) if array.dtype.kind == "U" else array


def validator() -> Callable[[Rule, np.ndarray], np.ndarray]:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx  # Takes seconds.
    from great_expectations.data_context.types import base

    context = gx.get_context(
        mode="ephemeral",
        project_config=base.DataContextConfig(
            store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=base.ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        ),
    )
    asset = context.data_sources.add_pandas("study").add_dataframe_asset("observed")
    definition = asset.add_batch_definition_whole_dataframe("all")

    def find_unexpected(rule: Rule, values: np.ndarray) -> np.ndarray:
        arguments = {k: list(v) if isinstance(v, tuple) else v for k, v in rule.arguments}
        expectation = getattr(gx.expectations, rule.expectation)(
            column="value", catch_exceptions=False, **arguments
        )
        batch = definition.get_batch({"dataframe": pd.DataFrame({"value": values})})
        outcome = batch.validate(expectation, result_format="COMPLETE")
        return np.array([] if outcome.success else outcome.result["unexpected_index_list"], int)

    return find_unexpected
