"""The append-only record of every call that a study has made."""
