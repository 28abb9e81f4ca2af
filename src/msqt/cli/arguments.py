"""Reading the command line. A command is a module with `add_options` and `run`, which may return a status."""

import argparse
import importlib
import sys
from collections.abc import Sequence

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


def obey(arguments: Sequence[str]) -> int:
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
    parser.add_argument("source", nargs="?", metavar="LINK | FILE", help=_("a board, position or replay to open"))
    parser.add_argument("--version", action="version", version=f"msqt {VERSION}")
    source: str | None = parser.parse_args(arguments).source
    return source
