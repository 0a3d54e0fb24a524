"""Where the installation keeps its projects."""

from pathlib import Path

PACKAGE_DIR = Path(__file__).parent
# A wheel carries the dbt and Evidence projects inside the package; a checkout has them at its root.
PROJECT_DIR = (
    PACKAGE_DIR / "project" if (PACKAGE_DIR / "project").is_dir() else PACKAGE_DIR.parents[1]
)
EXAMPLES_DIR = PROJECT_DIR / "examples"
