"""What the researcher's files must satisfy: a suite of expectations each, and plain checks."""
