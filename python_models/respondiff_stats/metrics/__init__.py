"""The metrics, which docs/methods.md defines.

Each of distances, agreement, prediction, experiments, choices and effects is a family with its own
dbt model. Its `tasks` split a study up among the functions that yield the findings.
"""
