"""Runs a Hugging Face model on the CPU. Importing these modules needs the `local` extra."""

import os

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
