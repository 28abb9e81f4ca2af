import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from boards import TWO
from msqt.ui import GameWidget
from msqt.ui.shell.translation import speak
from msqt.ui.shell.window import MainWindow
from player import Player


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    speak("en", QLocale.c())


@pytest.fixture(autouse=True)
def with_a_mouse(monkeypatch):
    """A touch screen that one test has used stays plugged in for the rest."""
    for module in "game.widget", "shell.window":
        monkeypatch.setattr(f"msqt.ui.{module}.has_only_touch", lambda: False)


@pytest.fixture
def font(qapp):
    """Scale the system's font, for the windows that are made after that."""
    plain = qapp.font()

    def scale(factor):
        large = QFont(plain)
        large.setPointSizeF(factor * plain.pointSizeF())
        qapp.setFont(large)

    yield scale
    qapp.setFont(plain)


def shown(qtbot, window):
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()


@pytest.fixture
def player(qtbot):
    """At a GameWidget on its own, playing TWO."""
    widget = GameWidget()
    qtbot.addWidget(widget)
    widget.resize(900, 700)
    shown(qtbot, widget)
    widget.play(TWO)
    player = Player(qtbot, widget)
    player.settle()
    return player


@pytest.fixture
def launch(qtbot, home):
    """Start the whole program, after closing the one started before."""
    windows = []

    def start():
        for window in windows:
            window.close()
        window = MainWindow(home)
        qtbot.addWidget(window)
        windows[:] = [window]
        shown(qtbot, window)
        player = Player(qtbot, window.game_widget)
        player.window = window
        player.settle()
        return player

    yield start
    QApplication.clipboard().clear()
