"""Failed checks, as lines for the terminal. Light to import."""

from collections.abc import Iterable
from typing import Any


def describe_failures(results: Iterable[dict[str, Any]]) -> list[str]:
    """Errors first, then warnings."""
    failed = sorted(
        (each for each in results if not each["is_passed"]), key=lambda r: r["severity"]
    )
    return [
        f"  {each['severity']}: {each['file']}: {line}"
        for each in failed
        for line in each["message"].split("\n")
    ]
