"""Reading the command line. Each command is a module of its name, with `add_options` and `run`."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from msqt.ui.launch import launch
from msqt.version import VERSION

_COMMANDS = {
    "generate": "Print boards, or write them to files.",
    "analyse": "Show a position's safe cells, its probabilities and the next step.",
    "stats": "Show your statistics.",
}


def obey(arguments: Sequence[str]) -> int:
    """Return the exit status."""
    name, *rest = arguments
    if name not in _COMMANDS:
        return launch(_source(arguments))
    command = importlib.import_module(f"msqt.cli.{name}")
    parser = argparse.ArgumentParser(f"msqt {name}", description=_COMMANDS[name])
    command.add_options(parser)
    command.run(parser.parse_args(rest))
    sys.stdout.flush()
    return 0


def _source(arguments: Sequence[str]) -> str | None:
    parser = argparse.ArgumentParser(
        "msqt",
        description="Play Minesweeper.",
        epilog="other commands, each with its own --help:\n"
        + "\n".join(f"  msqt {name:9} {purpose}" for name, purpose in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", nargs="?", metavar="LINK | FILE", help="a board or position to open")
    parser.add_argument("--version", action="version", version=f"msqt {VERSION}")
    source: str | None = parser.parse_args(arguments).source
    return source
