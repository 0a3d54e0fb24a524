"""Says where a panel's sample allows no corrected estimate. Light, since every build asks."""

import duckdb

NOTES = "select distinct study, note from fct_estimates where starts_with(note, 'not corrected')"


def uncorrected(con: duckdb.DuckDBPyConnection) -> dict[str, str]:
    """By study."""
    return {study: f"The estimates are {note}." for study, note in con.sql(NOTES).fetchall()}
