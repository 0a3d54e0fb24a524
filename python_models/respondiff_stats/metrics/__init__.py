"""The metrics, which docs/methods.md defines.

Each of distances, agreement, prediction and experiments is a family with its own dbt model: its
`tasks` split a study up, and its `MEASURES` are the functions that yield the findings.
"""
