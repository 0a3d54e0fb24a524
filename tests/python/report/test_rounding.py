"""The disclosure rule's arithmetic, and that no published number escapes it."""

import math

import duckdb
import jinja2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.studies import ROOT, query

RULE = jinja2.Template((ROOT / "macros/disclosure.sql").read_text(encoding="utf-8")).module

# Any other column is held to the rule: whole numbers as counts, and the rest as figures.
NOT_ON_RESPONDENTS = {
    "decimals", "panel", "point", "seed", "resamples", "claims", "answers_averaged", "passed",
    "warned", "spans", "positive", "negative", "neutral", "unlabelled", "items",
    "smallest_group",
}  # fmt: skip
NUMERIC_COLUMNS = """
    select schema_name || '.' || table_name, column_name, data_type from duckdb_columns()
    where (schema_name = 'report' or table_name like 'int_disclosed%')
        and not regexp_matches(data_type, '^(VARCHAR|BOOLEAN)') and column_name not like '%position'
"""


@pytest.mark.parametrize("folder", ["edge_dir", "mixed_designs_dir", "panels_dir"])
def test_every_published_number_has_been_rounded(folder, edge_dir, request):
    warehouse = request.getfixturevalue(folder) / "warehouse.duckdb"
    for table, column, kind in query(warehouse, NUMERIC_COLUMNS):
        if column in NOT_ON_RESPONDENTS or table.endswith("rpt_label_agreement"):
            continue
        # No study here has over 1,000 people. The paper's own figures have three places.
        places = -1 if "INT" in kind else 3
        unrounded = f"from {table} where {column} != round({column}, {places})"
        assert query(warehouse, unrounded) == [], (table, column)


def test_the_examples_figures_lose_next_to_nothing(example_dir):
    [(shown, figures, error, interval_error)] = query(
        example_dir / "warehouse.duckdb",
        """
        select count(own.estimate), count(*), max(abs(own.estimate - exact.estimate)),
            max(abs(own.ci_low - exact.ci_low))
        from fct_findings as exact
        left join intermediate.int_disclosed_findings as own
            on (own.study, own.arm, own.outcome, own.metric, own.term)
            is not distinct from (exact.study, exact.arm, exact.outcome, exact.metric, exact.term)
        where exact.n >= 377 and exact.estimate is not null and exact.metric not in (
            'block_gap', 'block_distance', 'weight_gap', 'sd_ratio', 'r2_retained', 'sample_gain',
            'spread_shortfall', 'missed_curve', 'worth'
        ) and exact.metric not in (select metric from dim_metrics where is_private)
        """,
    )
    assert shown == figures > 1000
    assert error <= 0.01
    assert interval_error <= 0.015  # An end is rounded from the rounded estimate.


@given(st.integers(10, 10**7), st.floats(1e-3, 1e7), st.floats(-1, 1))
def test_one_person_is_below_a_round_step(people, reach, share):
    [(step, shown)] = duckdb.execute(
        f"""
        select {RULE.disclosure_step("people", "reach")} as step, {RULE.disclosed("figure", "step")}
        from (select ?::bigint as people, ?::double as reach, ?::double as figure)
        """,
        [people, reach, share * reach],
    ).fetchall()  # An unfinished result would block the connection for later tests.
    assert reach / people < step <= 6 * reach / people
    assert f"{step:.5e}"[:7] in {"1.00000", "2.00000", "5.00000"}
    assert abs(shown - share * reach) <= step * 0.50001
    assert shown / step == pytest.approx(round(shown / step), abs=1e-5)
    assert shown != 0 or math.copysign(1, shown) == 1
