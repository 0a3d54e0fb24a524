"""The columns of a coder's sheet. A chain's sheet has one more for each variable."""

ID = "item id"
TEXT = "item text"
NO_VARIABLE = "no variable"
VARIABLE = "variable"
DIRECTION = "direction"
NOTES = "your notes"

DIRECTIONS = ("positive", "negative", "neutral")
