"""A digest of source code, so that no cache outlives the code that filled it."""

import hashlib
from pathlib import Path


def source_digest(folder: Path) -> str:
    source = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(source).hexdigest()[:16]
