"""What the benchmarks share: timing, tables, and the peer's unit of cost."""

import os
import platform
import re
import sys
import time
from pathlib import Path

import numpy as np

import msqt
from msqt.rules.arrays import cells_of
from msqt.rules.spec import centre

VARIANTS = ("square", "hex", "knight")
TESTS = str(Path(__file__).parents[1] / "tests")


def cpu_ms(call, arguments):
    """Return the CPU time that this thread spends on each call."""
    times = []
    for argument in arguments:
        start = time.thread_time()
        call(argument)
        times.append(1000 * (time.thread_time() - start))
    return np.array(times)


def figure(value):
    return f"{float(f'{value:.3g}'):,g}" if isinstance(value, float) else str(value)


def table(heads, rows):
    """Print Markdown, a row at a time as it is measured."""
    print("", "| " + " | ".join(heads) + " |", "|" + "---|" * len(heads), sep="\n")
    for row in rows:
        print("| " + " | ".join(map(figure, row)) + " |", flush=True)


def machine():
    info = Path("/proc/cpuinfo")
    model = re.search("model name.*: (.*)", info.read_text()) if info.exists() else None
    print(f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, Python {sys.version.split()[0]}")


def open_proven(game):
    """Play on until the game is over or needs a guess."""
    while game.status == "playing" and (safe := cells_of(msqt.analyse(game.position).safe)):
        for cell in safe:
            game.open(cell)


def stuck_positions(spec, count):
    """Return positions in which play from the centre first needs a guess."""
    positions, seed = [], 0
    while len(positions) < count:
        game = msqt.Game(msqt.generate(spec, centre(spec), seed=(seed := seed + 1)))
        open_proven(game)
        positions += [game.position] * (game.status == "playing")
    return positions


def peer_probability_ms(positions):
    import ms_toollib  # here, so that the benchmarks of the interface do not carry it

    boards = [np.where(position.numbers < 0, 10, position.numbers).tolist() for position in positions]
    return cpu_ms(lambda board: ms_toollib.cal_probability_onboard(board, positions[0].spec.mines), boards)
