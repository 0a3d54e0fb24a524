"""Checks a study's replacements for the prompt templates in seeds/."""

import csv
import re

from respondiff.paths import PROJECT_DIR

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
# Without these, respondents or questions would share a prompt.
REQUIRED = {"profile", "claim", "question", "reasoning", "span", "condition"}


def check_templates(replacements: dict[str, str]) -> dict[str, str]:
    defaults = _defaults() if replacements else {}
    for name, text in replacements.items():
        if name not in defaults:
            raise ValueError(f"there is no template `{name}`; there are {', '.join(defaults)}")
        known = set(PLACEHOLDER.findall(defaults[name]))
        used = PLACEHOLDER.findall(text)
        for unknown in set(used) - known:
            offered = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
            raise ValueError(f"template `{name}` cannot fill {{{unknown}}}; it can fill {offered}")
        for absent in known & REQUIRED - set(used):
            raise ValueError(f"template `{name}` must hold {{{absent}}}")
        if used.count("profile") > 1:
            raise ValueError(f"template `{name}` must hold {{profile}} only once")
    return replacements


def _defaults() -> dict[str, str]:
    defaults: dict[str, str] = {}
    for path in sorted(PROJECT_DIR.glob("seeds/**/*_templates.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            defaults |= {row["template"]: row["text"] for row in csv.DictReader(file)}
    return defaults
