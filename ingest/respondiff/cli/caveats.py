"""What a reader must know of a panel's estimates. Light to import, since every build asks."""

import duckdb

NOTES = """
    select distinct study, 'The estimates are ' || note || '.' from fct_estimates
    where note is not null and estimate is not null and not is_unvalidated
    order by all
"""


def caveats(con: duckdb.DuckDBPyConnection) -> list[tuple[str, str]]:
    """Each after its study's name."""
    return con.sql(NOTES).fetchall()
