import csv

import pytest

from support.studies import query, shared


def test_gss_networks_match_the_independent_figures(real_studies_dir):
    with shared("studies/gss-2004/expected_network.csv").open() as file:
        expected = {
            (row["respondent_id"], feature): float(value) if value else None
            for row in csv.DictReader(file)
            for feature, value in row.items()
            if feature != "respondent_id"
        }
    rows = query(
        real_studies_dir / "warehouse.duckdb",
        "select respondent_id, feature, value from fct_profile_features "
        "where study = 'gss-2004' and block = 'network' and feature not like '%(no answer)'",
    )
    assert len(expected) == 1426 * 5
    assert {(who, what): value for who, what, value in rows} == pytest.approx(expected, abs=1e-6)
