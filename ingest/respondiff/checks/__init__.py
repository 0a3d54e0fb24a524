"""What the researcher's files must satisfy, as Great Expectations suites."""
