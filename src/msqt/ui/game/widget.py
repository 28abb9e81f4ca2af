"""A whole game as one widget."""

from functools import cache

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent, QWindow
from PySide6.QtWidgets import QApplication, QGraphicsView, QLayout, QWidget

from msqt.app.app import App
from msqt.app.game import screen
from msqt.app.jobs import Call, Queue
from msqt.app.screen import Presence
from msqt.app.start import new_app
from msqt.language import _
from msqt.logic.generation import Grade, check_grade
from msqt.model import stakes
from msqt.model.settings import NextGame, Settings
from msqt.rules.board import Board
from msqt.rules.error import require
from msqt.rules.game import Game
from msqt.rules.spec import Cell, Spec, index_of
from msqt.ui.game.controller import Controller
from msqt.ui.input.touch import Fingers, has_only_touch
from msqt.ui.looks.skin import Skin, skin_of
from msqt.ui.widgets.controls import column


class GameWidget(QWidget):
    """Minesweeper for any Qt program. It styles only itself, and stores nothing.

    docs/library.md lists the members that are promised to other programs. The rest serve msqt's own window.
    """

    finished = Signal(object)  # the Game, once it is won or lost

    def __init__(self, parent: QWidget | None = None, *, app: App | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("game")
        self.setAccessibleName(_("Minesweeper"))
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._app = app = app or new_app(qt_queue(), settings=Settings(touch=has_only_touch()))
        # Inside msqt's own window, the window's skin serves for the game too.
        self.controller = controller = Controller(self, app, (parent and skin_of(parent)) or Skin(self))
        controller.finished.connect(self.finished)
        self._fingers = Fingers(self)
        self._fingers.lifted.connect(self._use_touch)
        controller.view.viewport().installEventFilter(self._fingers)
        column(self, controller.stage).setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setFocusProxy(controller.stage)
        self._blocked = False  # by a modal dialog
        self._covered = False

    @property
    def game(self) -> Game | None:
        """The game being played; None until there is a board."""
        return own.attempt.game if (own := screen.game_of(self._app)) else None

    @property
    def view(self) -> QGraphicsView:
        return self.controller.view

    def new_game(self, spec: Spec, *, no_guess: bool = False, grade: Grade | None = None) -> None:
        """Show an unopened board; the first click deals it. A grade implies `no_guess`."""
        require(spec, Spec)
        check_grade(grade)
        screen.new_game(self._app, NextGame(spec, "no-guess" if no_guess or grade else "classic", grade))

    def play(self, board: Board) -> None:
        """Play a board from its start cell, or from its largest opening if it has none."""
        require(board, Board)
        if board.spec != self._app.next_game.spec:
            self._app.next_game = self._app.next_game._replace(spec=board.spec, grade=None)
        screen.play(self._app, board, stakes.of_a_known_board())

    def cell_center(self, cell: Cell) -> QPoint:
        """Return the middle of a cell, in the coordinates of the view's viewport."""
        view = self.controller.view
        return view.cell_rect(divmod(index_of(view.spec, cell), view.spec.width)).center().toPoint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.controller.handle_key(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if window := self.window().windowHandle():
            window.installEventFilter(self._fingers)
            window.installEventFilter(self)
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(watched, QWindow):
            # Wayland does not report minimising, but it stops showing the window.
            if kind == QEvent.Type.Expose and self._covered == watched.isExposed():
                self._covered = not self._covered
                self._follow_window()
        elif kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind == QEvent.Type.WindowBlocked
            self._follow_window()
        elif kind == QEvent.Type.WindowStateChange:  # not every platform hides the widgets of a minimised window
            self._follow_window()
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        if self.controller.is_the_view:
            self._app.step_away()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self.controller.skin.refresh()

    def _follow_window(self) -> None:
        dialog = QApplication.activeModalWidget()
        part_of_play = dialog is not None and dialog.parent() is self.view  # the view's own Go to Cell
        if not self.controller.is_the_view:
            return
        if self._covered or self.window().isMinimized():
            self._app.set_presence(Presence.AWAY)
        else:
            self._app.set_presence(Presence.INTERRUPTED if self._blocked and not part_of_play else Presence.HERE)

    def _use_touch(self) -> None:
        if not self._app.settings.touch:
            self.controller.view.hold_still()
            self._app.configure(touch=True)


class _Post(QObject):
    """Threads reach the GUI thread through this one lasting object, since a widget may be deleted while they run."""

    _sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._sent.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def send(self, call: Call) -> None:
        if shiboken6.isValid(self):  # not so while Python shuts down
            self._sent.emit(call)

    def _call(self, call: Call) -> None:
        call()


_post = cache(_Post)


def qt_queue() -> Queue:
    return Queue(_post().send)
