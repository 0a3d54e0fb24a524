"""Loads studies into DuckDB and runs dbt on them."""
