"""The msqt command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from msqt.rules.error import Error
from msqt.ui.launch import launch
from msqt.version import VERSION

_COMMANDS = {
    "generate": "Print boards, or write them to files.",
    "analyse": "Show a position's safe cells, its probabilities and the next step.",
    "stats": "Show your statistics.",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow code page must not turn "×" into a crash
    try:
        if arguments and arguments[0] in _COMMANDS:
            return _run(arguments[0], arguments[1:])
        return _play(arguments)
    except Error as error:
        print(f"msqt: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(name: str, arguments: Sequence[str]) -> int:
    from msqt.cli import analyse, generate, stats  # only now, so that the game starts without them

    command = {"generate": generate, "analyse": analyse, "stats": stats}[name]
    parser = argparse.ArgumentParser(f"msqt {name}", description=_COMMANDS[name])
    command.add_options(parser)
    command.run(parser.parse_args(arguments))
    sys.stdout.flush()
    return 0


def _play(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "msqt",
        description="Play Minesweeper.",
        epilog="other commands, each with its own --help:\n"
        + "\n".join(f"  msqt {name:9} {purpose}" for name, purpose in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", nargs="?", metavar="LINK | FILE", help="a board or position to open")
    parser.add_argument("--version", action="version", version=f"msqt {VERSION}")
    return launch(parser.parse_args(arguments).source)
