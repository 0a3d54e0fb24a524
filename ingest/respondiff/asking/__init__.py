"""Sends the requests that dbt planned, and journals the replies."""
