"""A whole game as one widget."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QLayout, QWidget

from msqt.logic.generation import Grade, check_grade
from msqt.records.record import Terms
from msqt.rules.board import Board
from msqt.rules.checks import require
from msqt.rules.game import Game
from msqt.rules.spec import Cell, Spec, index_of
from msqt.ui.input.fingers import Fingers
from msqt.ui.look.skin import Skin, skin_of
from msqt.ui.parts.controls import column
from msqt.ui.play.presenter import Presenter
from msqt.ui.play.session import Setup
from msqt.ui.play.table import Table


class GameWidget(QWidget):
    """Minesweeper for any Qt program. It styles only itself, and stores nothing."""

    finished = Signal(object)  # the Game, once it is won or lost

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("game")
        self.setAccessibleName("Minesweeper")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        # Inside msqt's own window, the window's skin serves for the game too.
        self._table = table = Table(self, (parent and skin_of(parent)) or Skin(self))
        self._presenter = presenter = Presenter(table)
        self._fingers = Fingers(self, table.skin)
        self._fingers.watch(table.view.viewport())
        parts = (presenter.header, table.view, presenter.panel, presenter.toolbar)
        layout = column(self, *parts, spacing=8, stretchy=table.view)
        layout.setContentsMargins(10, 6, 10, 10)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # the parts wrap; a window need not grow
        self.setFocusProxy(table.view)
        table.session.ended.connect(self._ended)
        self._blocked = False  # by a modal dialog
        # A slow deal or hint can start the clock after the player has turned away.
        table.session.progressed.connect(self._follow_window, Qt.ConnectionType.QueuedConnection)

    @property
    def game(self) -> Game | None:
        """The game being played; None until there is a board."""
        attempt = self._table.session.attempt
        return attempt.game if attempt else None

    @property
    def view(self) -> QGraphicsView:
        return self._table.view

    def new_game(self, spec: Spec, *, no_guess: bool = False, grade: Grade | None = None) -> None:
        """Show an unopened board; the first click deals it. A grade implies `no_guess`."""
        require(spec, Spec)
        check_grade(grade)
        self._table.session.new_game(Setup(spec, bool(no_guess or grade), grade))

    def play(self, board: Board) -> None:
        """Play a board from its start cell, or from its largest opening if it has none."""
        require(board, Board)
        session = self._table.session
        if board.spec != session.setup.spec:
            session.setup = session.setup._replace(spec=board.spec, grade=None)
        session.play(board, Terms(known=True))

    def cell_center(self, cell: Cell) -> QPoint:
        """Return the middle of a cell, in the coordinates of the view's viewport."""
        view = self._table.view
        return view.cell_rect(divmod(index_of(view.spec, cell), view.spec.width)).center().toPoint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._table.handle_key(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if window := self.window().windowHandle():
            self._fingers.watch(window)
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind == QEvent.Type.WindowBlocked
            self._follow_window()
        elif kind == QEvent.Type.WindowStateChange:  # not every platform hides the widgets of a minimised window
            self._follow_window()
        return False

    def _follow_window(self) -> None:
        """The clock runs only while the board can be played."""
        session = self._table.session
        if self.window().isMinimized():
            session.pause()
        elif not self._blocked:
            session.end_interruption()
        elif not ((dialog := QApplication.activeModalWidget()) and dialog.parent() is self.view):
            session.interrupt()  # but not for the view's own Go to Cell, which is part of play

    def _ended(self) -> None:
        self.finished.emit(self.game)

    def hideEvent(self, event: QHideEvent) -> None:
        self._table.session.pause()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._presenter.header.scale_fonts()
            self._table.skin.refresh()


def table_of(widget: GameWidget) -> Table:
    """Return the workings of a widget, for msqt's own window. They are not part of the public interface."""
    return widget._table
