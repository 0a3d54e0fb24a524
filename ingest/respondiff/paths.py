"""Where the installation keeps its projects, and where it may cache."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE_DIR = Path(__file__).parent
# A wheel carries the dbt and Evidence projects inside the package; a checkout has them at its root.
PROJECT_DIR = (
    PACKAGE_DIR / "project" if (PACKAGE_DIR / "project").is_dir() else PACKAGE_DIR.parents[1]
)
EXAMPLES_DIR = PROJECT_DIR / "examples"


def cache_dir() -> Path:
    """Holds what is built once per machine, never a study's data."""
    return Path(os.environ.get("RESPONDIFF_CACHE") or user_cache_path("respondiff")).absolute()
