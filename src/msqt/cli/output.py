"""Telling of a problem."""

import sys
from contextlib import suppress


def warn(problem: str) -> None:
    with suppress(OSError):
        print(f"msqt: {problem}", file=sys.stderr)
