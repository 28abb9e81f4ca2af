"""What does a move cost, from the click to the painted frame? And is memory flat over many games?

The window is real, under Xvfb, with Guess Alert, saving and accessibility on. A cascade is timed by the
clock until its frame is painted. A one-cell move is the CPU time of all threads, until its speech has gone out too.
"""

import ctypes
import gc
import os
import re
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import msqt
from _common import TESTS, machine, table
from msqt.app.board.intents import Intent
from msqt.app.game.screen import new_game, play
from msqt.logic.race import Run
from msqt.model.record import Terms
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.ui.shell.window import MainWindow

sys.path.append(TESTS)
from desktop import Desktop

EXPERT = msqt.Spec(30, 16, 99)


def rest(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def cost(action):
    start = time.process_time()
    action()
    for _ in range(3):  # the scene's update, the widget's, and the speech
        QApplication.processEvents()
    return 1000 * (time.process_time() - start)


class Frames(QObject):
    def __init__(self, *widgets):
        super().__init__()
        self.painted = False
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        self.painted |= event.type() == QEvent.Type.Paint and event.rect().width() > 1000
        return False

    def ms_until_painted(self, action):
        start, self.painted = time.perf_counter(), False
        action()
        while not self.painted:
            QApplication.processEvents()
        return 1000 * (time.perf_counter() - start)


def click(window, cell, held=20):
    """Press now, and return the release, which is what makes the move."""
    place = window.game_widget.view.viewport(), Qt.MouseButton.LeftButton
    point = window.game_widget.cell_center(cell)
    QTest.mousePress(*place, pos=point)
    rest(held)
    return lambda: QTest.mouseRelease(*place, pos=point)


class BareLoop(QWidget):
    def __init__(self, side):
        super().__init__()
        self.tile = QPixmap(side, side)
        self.tile.fill("teal")
        self.resize(60 * side, 40 * side)

    def paintEvent(self, event):
        tile, side = self.tile, self.tile.width()
        with QPainter(self) as painter:
            for y in range(0, 40 * side, side):
                for x in range(0, 60 * side, side):
                    painter.drawPixmap(x, y, tile)


def cascade(window):
    """The two take turns, each after a rest, since a player's click finds the caches cold too."""
    board = msqt.generate(msqt.Spec(60, 40, 130), (20, 30), seed=1)
    lone = next(cell for cell in cells_of(~board.mines) if board.numbers[cell])
    new_game(window.app, NextGame(board.spec))
    bare, times = BareLoop(window.controller.view.item.tiling.side), []
    bare.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    bare.show()
    frames = Frames(bare, window.controller.view.viewport())
    for _ in range(40):
        play(window.app, msqt.Board(board.spec, board.mines, lone), Terms())
        rest(150)
        ours = frames.ms_until_painted(click(window, (20, 30)))
        rest(150)
        times.append((ours, frames.ms_until_painted(bare.update)))
    bare.close()
    opened = int((window.game_widget.game.position.numbers >= 0).sum())
    return f"A click that opens {opened:,} cells, against a bare loop over 2,400 tiles", *np.median(times, axis=0)


def one_cell_moves(window, spec, games, *, racing=False):
    """A tick of the clock or of the bars that falls in a move counts."""
    times, app = [], window.app
    app.configure(race_best=racing)
    for seed in range(games):
        play(app, board := msqt.generate(spec, (4, 4), seed=seed), terms := Terms(rival=Run(60.0) if racing else None))
        rest(30)
        app.board.attempt.terms = terms  # classic even if solvable, so that Guess Alert works
        app.board.resume()
        game = window.game_widget.game
        while game.status == "playing" and len(times) < 300 * (seed + 1) / games:
            proven = cells_of(msqt.analyse(game.position).safe & (board.numbers > 0))
            if not proven or (game.position.numbers < 0).sum() == spec.mines + 1:
                break
            times.append(cost(click(window, proven[0])))
    app.configure(race_best=False)
    return times


def while_thinking(window, *, racing):
    """Return the CPU ms and the saves for each second in which the clock runs and no move is made."""
    app, seconds = window.app, 10
    app.configure(race_best=racing)
    play(app, msqt.generate(EXPERT, (4, 4), seed=1, no_guess=True), Terms(rival=Run(60.0) if racing else None))
    app.board.resume()
    app.act(Intent.FLAG, (15, 29))
    rest(500)
    with patch.object(app.profile, "save", side_effect=app.profile.save) as saves:
        ms = cost(lambda: rest(1000 * seconds))
    app.configure(race_best=False)
    return ms / seconds, saves.call_count / seconds


class Heap(ctypes.Structure):
    """glibc's `struct mallinfo2`."""

    _fields_ = (("_a", ctypes.c_size_t * 4), ("mapped", ctypes.c_size_t), ("_b", ctypes.c_size_t * 2),
                ("used", ctypes.c_size_t), ("_c", ctypes.c_size_t * 2))  # fmt: skip


def memory():
    """Return the resident MB, the MB that malloc has handed out, and the thousands of blocks that Python has."""
    gc.collect()
    resident = int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    heap = ctypes.CFUNCTYPE(Heap)(("mallinfo2", ctypes.CDLL(None)))()
    return resident, (heap.used + heap.mapped) / 2**20, sys.getallocatedblocks() / 1000


def memory_over_games(window):
    """The solver's cached workspaces come and go, so each 500 games get the median and peak of 25 readings."""
    readings = []
    for number in range(2000):
        if number % 20 == 19:
            readings.append(memory())
        spec = msqt.Spec(
            *[(9, 9, 10), (16, 16, 40), (30, 16, 99)][number % 3], ["square", "hex", "knight"][number // 3 % 3]
        )
        new_game(window.app, NextGame(spec, "classic"))
        click(window, (4, 4), 0)()
        while not window.game_widget.game:
            rest(1)
        window.controller.actions["hint"].trigger()
        click(window, cells_of(window.game_widget.game.board.mines)[0], 0)()
        window.controller.actions["review"].trigger()
        rest(1)
    names = "Resident MB", "Heap in use, MB", "Python's blocks, thousands"
    return [
        [name, *(f"{np.median(span):.1f} ({span.max():.1f})" for span in series.reshape(4, -1))]
        for name, series in zip(names, np.transpose(readings), strict=True)
    ]


if __name__ == "__main__":
    machine()
    with tempfile.TemporaryDirectory() as name, Desktop(Path(name), accessible=True) as desktop:
        os.environ.update(desktop.environment)
        application, window = QApplication([]), MainWindow(Path(name) / "home")
        window.app.configure(guess_alert=True)
        window.resize(1400, 1130)
        window.show()
        rest(1000)
        assert QAccessible.isActive()
        rows, large, small = [cascade(window)], [], []
        for _ in range(2):
            large += one_cell_moves(window, msqt.Spec(60, 40, 500), 3)
            small += one_cell_moves(window, msqt.Spec(9, 9, 10), 40)
        rows.append(("A one-cell move on 60×40, against one on 9×9", np.median(large), np.median(small)))
        plain, raced = [], []
        for _ in range(4):
            plain += one_cell_moves(window, EXPERT, 6)
            raced += one_cell_moves(window, EXPERT, 6, racing=True)
        rows.append(
            ("A one-cell move with a race's bars and figures, against one without", *map(np.median, (raced, plain)))
        )
        cpu, saves = zip(while_thinking(window, racing=True), while_thinking(window, racing=False), strict=True)
        rows += [("A second of thought, likewise", *cpu), ("Saves in such a second", *saves)]
        window.resize(900, 700)
        table(["Median ms", "msqt", "Against", "Ratio"], [(*row, f"{row[1] / row[2]:.2f}×") for row in rows])
        spans = ["Median (peak)", "to 500 games", "to 1,000", "to 1,500", "to 2,000"]
        table(spans, memory_over_games(window))
        window.close()
        application.shutdown()
