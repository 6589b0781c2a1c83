"""Errors that a player is meant to read."""


class Problem(Exception):
    """Something cannot be done; the message is one line that names the cause."""


class NoMatch(Problem):
    """A name fits nothing."""
