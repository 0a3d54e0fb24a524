"""Makes the calls."""
