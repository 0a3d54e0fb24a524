"""The compiled inner loops. They release the GIL, so threads run them in parallel."""
