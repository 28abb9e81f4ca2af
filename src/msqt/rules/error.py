"""The one kind of refusal."""


class Error(ValueError):
    """Something was refused. The message names the cause and is worded for a player."""

    __module__ = "msqt"
