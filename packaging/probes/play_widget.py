"""Win a game by clicking in the installed GameWidget. Any Qt warning, such as of a missing icon, is a failure."""

import platform
import sys
import time

import numpy as np
import PySide6
from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import msqt
from msqt.ui import GameWidget

PATIENCE = 30  # seconds


def win(widget: GameWidget) -> msqt.Game:
    def click(cell: tuple[int, int]) -> None:
        QTest.mouseClick(widget.view.viewport(), Qt.MouseButton.LeftButton, pos=widget.cell_center(cell))

    finished: list[msqt.Game] = []
    widget.finished.connect(finished.append)
    widget.new_game(msqt.Spec(9, 9, 10), no_guess=True)
    QApplication.processEvents()
    click((4, 4))
    deadline = time.monotonic() + PATIENCE
    while not finished:
        assert time.monotonic() < deadline, "The game did not end."
        if widget.game and widget.game.status == "playing":
            click(msqt.hint(widget.game.position).cell)
        QApplication.processEvents()
    return finished[0]


def main() -> None:
    assert "site-packages" in msqt.__file__, f"{msqt.__file__} is not an installed copy."
    warnings: list[str] = []

    def note(kind: QtMsgType, _context: object, text: str) -> None:
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
            warnings.append(text)

    qInstallMessageHandler(note)
    sys.excepthook = lambda _kind, error, _trace: warnings.append(repr(error))  # Qt carries on after one in a slot
    QApplication([])
    widget = GameWidget()
    widget.resize(800, 700)
    widget.show()
    try:
        game = win(widget)
        widget.grab()
    finally:
        sys.excepthook = sys.__excepthook__
    assert (game.status, warnings) == ("won", []), (game.status, warnings)
    print(f"Won a game on Python {platform.python_version()}, PySide6 {PySide6.__version__}, numpy {np.__version__}")


if __name__ == "__main__":
    main()
