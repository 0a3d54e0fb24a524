"""The one error that users are meant to read."""


class UserError(Exception):
    """Something the user can mend. The CLI prints the message, without a traceback, and exits 1."""
