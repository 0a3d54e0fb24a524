"""Writes the entries of a draft, in force or commented out."""

from textwrap import wrap
from typing import Any

import yaml

from respondiff.config.spelling import printable

WIDTH = 100


def entry(key: str, value: Any, indent: int, *, is_on: bool = True) -> list[str]:
    """One line, so that it is easy to switch on. A battery takes a line per item."""
    prefix = " " * indent + ("" if is_on else "# ")
    if not (isinstance(value, dict) and value.keys() & {"items", "columns"}):
        return [f"{prefix}{flow(key)}: {flow(value)}"]
    lines = [f"{flow(key)}:"]
    for name, part in value.items():
        if name in ("items", "columns"):
            lines += [f"  {name}:", *(f"    {flow(k)}: {flow(v)}" for k, v in part.items())]
        else:
            lines.append(f"  {name}: {flow(part)}")
    return [prefix + line for line in lines]


def flow(value: Any) -> str:
    text = yaml.safe_dump(
        [value], default_flow_style=True, width=2**30, allow_unicode=True, sort_keys=False
    )
    return " ".join(part.strip() for part in text.splitlines())[1:-1]


def note(text: str, indent: int = 0) -> list[str]:
    """Two marks, so that a note stays a note when the lines around it are switched on."""
    prefix = " " * indent + "## "
    return wrap(printable(text), WIDTH, initial_indent=prefix, subsequent_indent=prefix)
