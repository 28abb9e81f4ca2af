"""Plays in the real window until it is killed, and prints what the player would have seen.

Modules are loaded once, and each line of input forks a fresh program, which prints its process id first.
"""

import os
import random
import sys
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from msqt.records.home import home
from msqt.rules.arrays import cells_of
from msqt.rules.game import moves_of
from msqt.rules.move import Action
from msqt.ui.shell.window import MainWindow


def report(*words):
    os.write(1, f"{' '.join(map(str, words))}\n".encode())


def play(rng):
    application, window = QApplication([]), MainWindow(home())
    session = window.table.session
    window.journal.troubled.connect(lambda problem: report("trouble", problem))

    def move():
        session.pause(False)
        if session.live:
            game = session.live.game
            cells = cells_of((game.board.mines == (rng.random() < 0.05)) & (game.position.numbers < 0))
            session.make(Action.OPEN, rng.choice(cells))
        else:
            session.new_game()
            session.make(Action.OPEN, (4, 4))

    def moved():
        game = session.attempt.game
        report(game.status, game.board.seed, len(moves_of(game)), time.monotonic())

    session.moved.connect(moved)
    timer = QTimer(interval=rng.choice([0, 2, 40]), timeout=move)
    timer.start()
    report("running", os.getpid())
    application.exec()


for seed in sys.stdin:
    if os.fork() == 0:
        play(random.Random(seed))
    os.wait()
    report("dead")
