"""Plays in the real window until it is killed, and prints what the player would have seen.

Modules are loaded once, and each line of input forks a fresh program, which prints its process id first.
"""

import os
import random
import sys
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from msqt.play.events import Moved
from msqt.play.intent import Intent
from msqt.records.home import home
from msqt.rules.arrays import cells_of
from msqt.ui.window.main_window import MainWindow


def report(*words):
    os.write(1, f"{' '.join(map(str, words))}\n".encode())


def play(rng):
    application, window = QApplication([]), MainWindow(home())
    session = window.session
    window.autosave.troubled.connect(lambda problem: report("trouble", problem))

    def move():
        session.resume()
        if session.attempt.game and not session.attempt.over:
            game = session.attempt.game
            cells = cells_of((game.board.mines == (rng.random() < 0.05)) & (game.position.numbers < 0))
            session.act(Intent.OPEN, rng.choice(cells))
        else:
            session.new_game()
            session.act(Intent.OPEN, (4, 4))

    def shown(events):
        if any(isinstance(event, Moved) for event in events):
            game = session.attempt.game
            report(game.status, game.board.seed, len(game.moves), time.monotonic())

    session.listen(shown)
    timer = QTimer(interval=rng.choice([0, 2, 40]), timeout=move)
    timer.start()
    report("running", os.getpid())
    application.exec()


for seed in sys.stdin:
    if os.fork() == 0:
        play(random.Random(seed))
    os.wait()
    report("dead")
