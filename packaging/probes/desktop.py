"""A private X desktop, and a player who wins a known board on it with the keyboard."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PACKAGES = ("xvfb", "openbox", "xdotool")
WIDTH, HEIGHT = 8, 7  # no preset has this size, so only the link can have brought it
# Its name is in Windows-1252, so reading it takes the library that tells encodings apart.
REPLAY = b"Player: Jou\xe9s\nWidth: 5\nHeight: 5\nBoard:\n*0000\n" + b"00000\n" * 4 + b"0 lc (70 70)\n0 lr (70 70)\n"
GENERATE = ("generate", f"{WIDTH}x{HEIGHT}/9", "--seed=1", "--no-guess")
SCREENSHOT = Path(__file__).with_name("screenshot.jpg")  # docs/screenshots.py draws it
ITS_SAFE_CELL = '"safe": [[2, 2]]'
_PATIENCE = 90  # seconds


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def wait_for(find: Callable[[], T | None], claim: str) -> T:
    deadline = time.monotonic() + _PATIENCE
    while not (found := find()) and time.monotonic() < deadline:
        time.sleep(0.2)
    expect(found, claim)
    assert found
    return found


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_display() -> Iterator[str]:
    """Start an X server, with a window manager to give out the focus, and make it this process's display."""
    with ExitStack() as stack:
        server = stack.enter_context(running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-noreset"))
        assert server.stdout
        display = os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        stack.enter_context(running("openbox"))
        yield display


def window_is_active() -> bool:
    active = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True, text=True)
    return active.stdout.strip() == "msqt"


def press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", "--delay", "40", *keys], check=True)


def open_safe_cells(board: str) -> None:
    """Walk over a board, given in msqt's text format, and open every cell that has no mine."""
    press("shift+m")  # Sound, which would stop the game with an error if it had been left out
    press("ctrl+Home")
    for row in board.splitlines()[-HEIGHT:]:
        steps = [["Right"] if mark == "*" else ["space", "Right"] for mark in row.split()]
        press(*[key for step in steps for key in step][:-1], "Home", "Down")


def has_the_win(statistics: str) -> bool:
    """Read the output of `msqt stats --json`."""
    games = json.loads(statistics)["games"]
    return [(game["width"], game["height"], game["outcome"]) for game in games] == [(WIDTH, HEIGHT, "won")]
