"""Audit LLM-simulated survey respondents against the real ones."""
