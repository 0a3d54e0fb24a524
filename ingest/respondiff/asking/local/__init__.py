"""Runs a Hugging Face model on the CPU. Importing these modules needs the `local` extra."""
