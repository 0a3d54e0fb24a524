"""Finds API keys, and keeps them out of everything that is written or shown."""

import json
import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

from respondiff.asking.targets import Target
from respondiff.config.identity import provider_of
from respondiff.errors import UserError

HIDDEN = "[key]"
SHORTEST_SECRET = 8  # A shorter key, such as "1" or "none", would match inside ordinary answers.


def key_variable(target: Target) -> str | None:
    """A provider's own variable is used unasked only for the provider's own host."""
    provider = provider_of(target.model)
    is_own_host = urlsplit(target.base_url)[:2] == urlsplit(provider.base_url or "")[:2]
    return target.model.api_key_env or (provider.key_variable if is_own_host else None)


def find_key(target: Target, root: Path) -> str | None:
    """Look in the environment, then in .env of the study, then in .env of the workspace."""
    name = key_variable(target)
    if name is None:
        return None
    key = os.environ.get(name)
    for path in (target.study.folder / ".env", root / ".env"):
        try:
            key = key or dotenv_values(path, interpolate=False, encoding="utf-8-sig").get(name)
        except UnicodeDecodeError:
            raise UserError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    if not key or not key.strip():
        raise UserError(
            f"{target.place} needs a key for {target.host}. Set {name} in the environment, "
            f"or write {name}=... in {target.study.folder / '.env'}."
        )
    if not re.fullmatch(r"[!-~]+", key.strip()):
        raise UserError(f"{name} holds a space or a character that no key has. Copy it again.")
    return key.strip()


def hide_key(text: str, key: str | None) -> str:
    """Some servers repeat the key, in an error or even in a reply."""
    if not key or len(key) < SHORTEST_SECRET:
        return text
    if key.replace("-", "").replace("_", "").isalnum():
        return text.replace(key, HIDDEN)
    escaped = json.dumps(key)[1:-1]
    for spelling in (key, escaped, escaped.replace("/", r"\/")):
        text = text.replace(spelling, HIDDEN)
    return text
