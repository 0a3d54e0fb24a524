"""Starts a study: from a survey file, or from an example."""
