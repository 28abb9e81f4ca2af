#!/usr/bin/env python3
"""Play, test or package msqt from a checkout. Whatever is missing is set up first."""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for older ones
    sys.exit(f"msqt needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import checks
from environment import PYTHON, ROOT, TO_TEST, TO_TRAIN, prepare, run
from linux.build import deb
from linux.check import check_deb
from macos.build import dmg
from wheels import check_wheel, wheel
from windows.build import windows
from windows.check import check_windows
from windows.testing import test_windows
from workflow import check_workflow


def play(arguments: list[str]) -> None:
    """Start the game; further arguments go to msqt."""
    prepare()
    command = [str(PYTHON), "-m", "msqt", *arguments]
    if os.name == "nt":  # where exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def bench(arguments: list[str]) -> None:
    """Run a script from benchmarks/, given by name, with its peers installed."""
    scripts = {path.stem: path for path in (ROOT / "benchmarks").glob("[!_]*.py")}
    if not arguments or arguments[0] not in scripts:
        sys.exit(f"Name one of: {', '.join(sorted(scripts))}")
    peers = {"startup": ["gnome-mines", "kmines", "x11-utils"]}.get(arguments[0], [])
    prepare("test", packages=[*TO_TEST, *peers])
    run(PYTHON, scripts[arguments[0]], *arguments[1:], env=checks.BYTECODE)


def screenshots(_arguments: list[str]) -> None:
    """Take the pictures in docs/images."""
    prepare(packages=TO_TEST)
    run(PYTHON, ROOT / "docs" / "screenshots.py")


def train(arguments: list[str]) -> None:
    """Train a network that reads screenshots: cells, in over an hour, or counters, in minutes."""
    prepare("train", packages=TO_TRAIN)
    run(PYTHON, ROOT / "training" / "train.py", *arguments, env={"OPENBLAS_NUM_THREADS": "1"})


def messages(_arguments: list[str]) -> None:
    """Bring translations/*.po up to date with every text for a player."""
    prepare("test")
    run(PYTHON, ROOT / "packaging" / "messages.py")


DEVELOPING = (
    play,
    checks.test,
    checks.quick,
    checks.lint,
    checks.sanitize,
    checks.setup,
    bench,
    screenshots,
    train,
    messages,
)
RELEASING = (wheel, deb, windows, dmg, check_wheel, check_deb, check_windows, test_windows, check_workflow)
COMMANDS = {command.__name__.replace("_", "-"): command for command in (*DEVELOPING, *RELEASING)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        lines = [f"  {name:15} {command.__doc__}" for name, command in COMMANDS.items()]
        print(f"{__doc__}\n\nusage: python3 packaging/bootstrap.py COMMAND [ARGUMENTS]\n", *lines, sep="\n")
        sys.exit(0 if {"-h", "--help"} & set(sys.argv) else 2)
    COMMANDS[sys.argv[1]](sys.argv[2:])
