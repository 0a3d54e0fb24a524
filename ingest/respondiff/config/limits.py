"""The largest input that is accepted, as docs/files.md states it."""

YAML_BYTES = 1_000_000
YAML_NODES = 200_000
"""Keys and values, counted with every alias written out."""
YAML_DEPTH = 30
FILE_BYTES = 1_000_000_000
FILES_PER_SOURCE = 50_000
ROWS = 10_000_000
COLUMNS = 20_000
CELLS = 50_000_000
"""Of the declared columns of one source."""
CELL_CHARACTERS = 1_000_000
RESPONDENTS = 200_000
ALTERS = 100
"""Per respondent."""
ALTER_PAIRS = 20_000_000
LEVELS = 100
"""Of a nominal variable."""
LEVEL_CHARACTERS = 300
SCALE_POINTS = 1001
SQL_SECONDS = 20
"""For a `where`, or one column of `derive`."""
CONDITIONS = 100
