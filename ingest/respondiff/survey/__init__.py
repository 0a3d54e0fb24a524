"""From a researcher's files to clean tables."""
