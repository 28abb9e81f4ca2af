"""The msqt command."""

import io
import os
import sys
from collections.abc import Sequence

from msqt.cli.arguments import obey
from msqt.cli.output import warn
from msqt.language import _
from msqt.rules.error import Error


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow code page must not turn "×" into a crash
    try:
        try:
            return obey(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, so that a failure is one of those below
    except Error as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python would fail again when it flushes at exit
        if isinstance(error, BrokenPipeError):  # the reader has all that it wants, as with `| head`
            return 0
        return _refuse(_("Cannot write the output: {reason}.", reason=error.strerror))


def _refuse(problem: str) -> int:
    warn(problem)
    return 1
