"""Take the pictures in docs/images, from the real window under Xvfb."""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

import msqt
from msqt.records.record import Terms
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action
from msqt.rules.spec import centre
from msqt.ui.play.session import Setup
from msqt.ui.shell.window import MainWindow

DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "tests"))
from desktop import Desktop  # noqa: E402


def wait(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def play_until(window, theme, spec, seed, enough):
    """Follow the hints, flagging their mines, until one hint is interesting enough."""
    table = window.table
    table.configure(replace(table.settings, theme=theme))
    table.session.new_game(Setup(spec))
    table.session.play(msqt.generate(spec, centre(spec), seed=seed, grade="hard"), Terms("no-guess"))
    game = table.game
    while True:
        hint = msqt.hint(game.position, near=table.session.attempt.last_cell)
        if enough(hint, (game.position.numbers >= 0).mean()):
            return game
        for cell in (cell for step in hint.steps if not step.supposed for cell in step.mined):
            table.session.make(Action.FLAG, cell)
        table.session.make(Action.OPEN, hint.cell)


def save(window, name):
    wait(400)
    window.screen().grabWindow(window.winId()).save(str(DOCS / "images" / f"{name}.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, Desktop(Path(name)) as desktop:
        os.environ.update(desktop.environment)
        application = QApplication([])
        application.setStyle("Fusion")
        window = MainWindow(Path(name) / "home")
        window.resize(1000, 770)
        window.show()
        wait(400)
        play_until(window, "dark", msqt.Spec(30, 16, 99), 1, lambda hint, share: "share" in hint.text and share > 0.3)
        window.table.actions["hint"].trigger()
        save(window, "hint")
        game = play_until(window, "light", msqt.Spec(16, 16, 40, "hex"), 1, lambda _, share: share > 0.55)
        window.table.session.make(Action.OPEN, cells_of(game.board.mines & ~game.position.flags)[0])
        window.table.actions["review"].trigger()
        save(window, "review")
        window.close()
        application.shutdown()
