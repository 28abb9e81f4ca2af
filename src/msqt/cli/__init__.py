"""The msqt command. A subcommand is a module with `add_options` and `run`, which may return a status."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from msqt.language import N_, _
from msqt.rules.error import Error
from msqt.ui.launch import launch
from msqt.version import VERSION

_COMMANDS = {
    "generate": N_("Print boards, or write them to files."),
    "analyse": N_("Show a position's safe cells, its probabilities and the next step."),
    "review": N_("Show the figures and the verdicts of replays."),
    "stats": N_("Show your statistics."),
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow code page must not turn "×" into a crash
    try:
        try:
            return _obey(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, so that a failure is one of those below
    except Error as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python would fail again when it flushes at exit
        # The reader has all that it wants, as with `| head`. Windows calls that an invalid argument.
        closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        if error.errno in closed and error.filename is None:
            return 0
        return _refuse(_("Cannot write the output: {reason}.", reason=error.strerror))


def _refuse(problem: str) -> int:
    warn(problem)
    return 1


def warn(problem: str) -> None:
    with suppress(OSError):
        print(f"msqt: {problem}", file=sys.stderr)


def _obey(arguments: Sequence[str]) -> int:
    """Return the exit status."""
    if not arguments or arguments[0] not in _COMMANDS:
        return launch(_source(arguments))
    name, *rest = arguments
    command = importlib.import_module(f"msqt.cli.{name}")
    parser = argparse.ArgumentParser(f"msqt {name}", description=_(_COMMANDS[name]))
    command.add_options(parser)
    options = parser.parse_args(rest)
    if sys.stdout is None and not getattr(options, "output", None):
        raise Error(_("Cannot write the output: it is closed."))
    return int(command.run(options) or 0)


def _source(arguments: Sequence[str]) -> str | None:
    others = [f"  msqt {name:9} {_(purpose)}" for name, purpose in _COMMANDS.items()]
    parser = argparse.ArgumentParser(
        "msqt",
        description=_("Play Minesweeper."),
        epilog="\n".join([_("other commands, each with its own --help:"), *others]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "source", nargs="?", metavar="LINK | FILE", help=_("a board, position, replay or backup to open")
    )
    parser.add_argument("--version", action="version", version=f"msqt {VERSION}")
    source: str | None = parser.parse_args(arguments).source
    return source
