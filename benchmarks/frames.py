"""What is the longest frame while a page opens, or while 60×40 is resized? Beside a one-cell move.

A frame is one turn of the event loop, by the clock, and the first has the key's press in it too. Each round is
a new process, since a page's first opening costs more than its later ones.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

import msqt
from _common import TESTS, machine, open_proven, table
from interface import EXPERT, one_cell_moves, rest
from msqt.app.game.screen import play
from msqt.model.record import Terms
from msqt.ui.shell.warming import warm_up
from msqt.ui.shell.window import MainWindow
from startup import filled

sys.path.append(TESTS)
from desktop import Desktop

ROUNDS = 7
PAGES = {
    "Choose a Board": "choose",
    "Daily": "calendar",
    "Learn": "learn",
    "Analyse": "analyse",
    "Statistics": "statistics",
    "Settings": "settings",
    "Help": "help",
}


def longest_frame(action, seconds=0.4):
    frames, start = [], time.perf_counter()
    end = start + seconds
    action()
    while not frames or start < end:
        QApplication.processEvents()
        frames.append(time.perf_counter() - start)
        time.sleep(0.0005)
        start = time.perf_counter()
    return 1000 * max(frames)


def opening(window, command):
    longest = longest_frame(window.controller.actions[command].trigger)
    window.app.run("back")
    rest(200)
    return longest


def resizing(window, variant):
    """Return the longest frame of each step of a drag. Each changes the size of the cells."""
    play(window.app, msqt.generate(msqt.Spec(60, 40, 400, variant), (20, 30), seed=1, no_guess=True), Terms())
    game = window.game_widget.game
    while game.cleared < 0.5:
        for cell in np.argwhere(msqt.analyse(game.position).safe):
            game.open(cell)
    rest(700)
    return [
        longest_frame(partial(window.resize, 1400 - 60 * (step % 6), 1130 - 40 * (step % 6)), 0.15)
        for step in range(18)
    ]


def measure(home):
    application, window = QApplication(["msqt", "-style", "Fusion"]), MainWindow(home)
    window.resize(1092, 756)
    window.show()
    warm_up(window)
    found = {"Loading the rest, a second after the start": [longest_frame(lambda: None, 2.5)]}
    for name, command in PAGES.items():
        found[name] = [opening(window, command) for _ in range(4)]
    play(window.app, msqt.generate(EXPERT, (8, 15), seed=1, no_guess=True), Terms())
    open_proven(window.game_widget.game)
    rest(2000)
    found["Figures"] = [opening(window, "details") for _ in range(4)]
    for variant in "square", "hex":
        found[f"Resizing 60×40, {variant}"] = resizing(window, variant)
    window.app.configure(guess_alert=True)
    found["move"] = [np.median(one_cell_moves(window, msqt.Spec(60, 40, 500), 3))]
    window.close()
    application.shutdown()
    return found


if __name__ == "__main__" and sys.argv[1:]:
    print(json.dumps(measure(Path(sys.argv[1]))))
elif __name__ == "__main__":
    machine()
    with tempfile.TemporaryDirectory() as name, Desktop(Path(name), accessible=True) as desktop:
        rounds = []
        for number in range(ROUNDS):
            filled(home := Path(name, str(number)), 1000)
            command = sys.executable, __file__, home
            rounds.append(json.loads(subprocess.check_output(command, env=os.environ | desktop.environment)))
    times = {name: np.median([each[name] for each in rounds], axis=0) for name in rounds[0]}
    (move,) = times.pop("move")
    print(f"A one-cell move takes {move:.2f} ms.")
    rows = ((name, [each[0], np.median(each[1:])] if len(each) > 1 else each) for name, each in times.items())
    table(
        ["Longest frame, ms", "The first time", "Later"],
        ([name, *(f"{ms:.0f}: {ms / move:.1f}×" for ms in each)] for name, each in rows),
    )
