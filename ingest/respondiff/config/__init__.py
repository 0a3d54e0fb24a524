"""The keys of study.yml."""
