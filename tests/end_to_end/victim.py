"""Plays in the real window until it is killed, and prints what the player would have seen.

Modules are loaded once, and each line of input forks a fresh program, which prints its process id first.
"""

import os
import random
import sys
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from msqt.app.board.intents import Intent
from msqt.app.events import Moved
from msqt.app.game.screen import new_game
from msqt.rules.arrays import cells_of
from msqt.storage.files import home
from msqt.ui.shell.window import MainWindow


def report(*words):
    os.write(1, f"{' '.join(map(str, words))}\n".encode())


def play(rng):
    application, window = QApplication([]), MainWindow(home())
    app = window.app

    def move():
        app.board.resume()
        if app.board.attempt.game and not app.board.attempt.over:
            game = app.board.attempt.game
            cells = cells_of((game.board.mines == (rng.random() < 0.05)) & (game.position.numbers < 0))
            app.act(Intent.OPEN, rng.choice(cells))
        else:
            new_game(app)
            app.act(Intent.OPEN, (4, 4))

    def shown(events):
        show(events)
        if app.scene.message.title == "Saved Games":
            report("trouble", app.scene.message.text)
        if any(isinstance(event, Moved) for event in events):
            game = app.board.attempt.game
            report(game.status, game.board.seed, len(game.moves), time.monotonic())

    show, app.view = app.view, shown
    timer = QTimer(interval=rng.choice([0, 2, 40]), timeout=move)
    timer.start()
    report("running", os.getpid())
    application.exec()


for seed in sys.stdin:
    if os.fork() == 0:
        play(random.Random(seed))
    os.wait()
    report("dead")
