"""Which arms are best, on each criterion in turn."""
