"""Tries to break the verdicts, on synthetic studies whose truth is known. dbt builds them all."""
