"""pytest-qt fails this on any exception in a slot, and on any Qt warning."""

import random
from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

import boards
import msqt
import replay_files
from msqt.app.commands import COMMANDS, IN_WINDOW
from msqt.app.game.screen import ask_for_new_game
from msqt.app.learn.course import islands
from msqt.app.learn.page import LearnPage
from msqt.app.learn.path import visit
from msqt.app.learn.screen import LearnScreen
from msqt.logic.techniques import TECHNIQUES
from msqt.model.settings import DEALT_MODES, NextGame
from msqt.rules.arrays import cells_of
from player import LEFT, MIDDLE, RIGHT

SEEDS, ACTIONS = range(4), 5000
GAME_KEYS = [
    key
    for name, command in COMMANDS.items()
    if name not in IN_WINDOW and name not in ("go_to", "sound")
    for key in command.keys
] + "0 1 2 9 # + Backspace".split()
PAGE_KEYS = "Tab Tab Shift+Tab Left Right Up Down PgUp Space Return 7 H Esc Esc Alt+Left".split()
OTHER_COMMANDS = [name for name in [*IN_WINDOW, "go_to"] if name != "quit"]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.rng, self.ends, self.pages = player, random.Random(seed), Counter(), Counter()
        self.controller = None

    def follow_the_window(self):
        """Another language gives it another widget."""
        if self.controller is not self.player.window.controller:
            self.player.sit_at(self.player.window.game_widget)
            self.controller = self.player.controller
            self.player.widget.finished.connect(lambda game: self.ends.update([game.status]))

    def point(self):
        size = self.player.viewport.size()
        return QPoint(self.rng.randint(-5, size.width() + 5), self.rng.randint(-5, size.height() + 5))

    def key(self):
        key = QKeySequence(self.rng.choice(GAME_KEYS))[0]
        QTest.keyClick(self.player.view, key.key(), key.keyboardModifiers())

    def mouse(self):
        point, button = self.point(), self.rng.choice([LEFT, RIGHT, RIGHT, MIDDLE])
        self.player.press(point, button)
        if self.rng.random() < 0.9:
            self.player.release(self.rng.choice([point, point, self.point()]), button)

    def good_move(self):
        if isinstance(self.player.app.board, LearnScreen):
            QTest.keyClick(self.player.view, self.rng.choice([Qt.Key.Key_H, Qt.Key.Key_J, Qt.Key.Key_Space]))
        elif self.player.game and self.player.game.status == "playing":
            cell = self.rng.choice(cells_of(~self.player.game.board.mines & (self.player.game.position.numbers < 0)))
            self.controller.voice.act(cell, None)
            QTest.keyClick(self.player.view, Qt.Key.Key_Space)

    def touch(self):
        inside = self.player.viewport.rect()
        points = [point for point in (self.point() for _ in range(self.rng.randint(1, 2))) if inside.contains(point)]
        for what in ("press", "move", "release") if points else ():
            self.player.touch(*((what, number, point) for number, point in enumerate(points)))
            points = [point + QPoint(self.rng.choice([0, 0, 30]), 0) for point in points]

    def new_game(self):
        board = boards.random_board(
            self.rng, self.rng.choice(boards.EVERY_KIND), *self.rng.choice([(8, 8)] * 5 + [(60, 40)])
        )
        ask_for_new_game(
            self.player.app, NextGame(board.spec, self.rng.choice(DEALT_MODES), None, self.rng.choice([0, 0, 1, 2]))
        )

    def learn(self):
        page = LearnPage(self.player.app)
        page.variant = self.rng.choice(boards.EVERY_KIND)
        stop, technique = self.rng.choice(self.rng.choice(islands()).stops), self.rng.choice([*TECHNIQUES, None])
        ways = partial(visit, page.app, stop), partial(page.solve, technique), partial(page.rush, timed=True)
        self.rng.choice([*ways, ways[0], page.practise])()

    def link(self):
        board = boards.random_board(self.rng, self.rng.choice(boards.EVERY_KIND), 12, 12)
        text = self.rng.choice([msqt.dumps(board), msqt.dumps(boards.scattered(board, self.rng, 2), "text")])
        if self.rng.random() < 0.3:
            square = boards.random_board(self.rng, "square", 9, 9)
            text = replay_files.rawvf(
                square, replay_files.played(msqt.Board(square.spec, square.mines), square.start, self.rng)
            ).decode()
        QApplication.clipboard().setText(text[: self.rng.choice([None, None, 60])])
        self.controller.actions["paste"].trigger()

    def command(self):
        self.controller.actions[self.rng.choice(OTHER_COMMANDS)].trigger()

    def resize(self):
        self.player.window.resize(self.rng.randint(320, 900), self.rng.randint(400, 700))

    def control(self):
        top = QApplication.activeModalWidget() or self.player.window
        if isinstance(top, QFileDialog):
            top.reject()
        else:
            self.rng.choice([c for c in top.findChildren(QAbstractButton) if c.isVisible() and c.isEnabled()]).click()

    def page(self):
        self.pages[self.player.app.page.name] += 1
        if self.rng.random() < 0.5:
            self.control()
        else:
            key = QKeySequence(self.rng.choice(PAGE_KEYS))[0]
            self.player.window.activateWindow()  # no window manager does so after a dialog
            QApplication.processEvents()
            QTest.keyClick(self.player.window.windowHandle(), key.key(), key.keyboardModifiers())

    def menu(self):
        menu = QApplication.activePopupWidget()
        item = self.rng.choice([item for item in menu.actions() if item is not self.controller.actions["quit"]])
        menu.close()
        item.trigger()

    def act(self, name):
        """Whatever is open over the game takes the place of most that is done to the board."""
        if QApplication.activePopupWidget():
            self.menu()
        elif QApplication.activeModalWidget():
            self.control()
        elif self.player.app.page and name in ("key", "mouse", "good_move", "touch"):
            self.page()
        else:
            getattr(self, name)()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen
@pytest.mark.parametrize("seed", SEEDS)
def test_random_use(launch, monkeypatch, seed):
    monkeypatch.setattr("os.urandom", random.Random(seed).randbytes)  # the seeds of the deals
    monkey = Monkey(launch(), seed)
    weights = {"key": 50, "mouse": 12, "good_move": 25, "touch": 6, "control": 2, "new_game": 1, "link": 1}
    weights |= {"learn": 0.4, "command": 0.7, "resize": 0.5}
    for name in monkey.rng.choices(list(weights), list(weights.values()), k=ACTIONS):
        monkey.follow_the_window()
        monkey.act(name)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert min(monkey.ends["won"], monkey.ends["lost"]) >= 3
    assert len(monkey.pages) >= 5
