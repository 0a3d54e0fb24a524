"""Writes the findings out for a paper and its replication archive."""
