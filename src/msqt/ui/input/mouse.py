"""The mouse on the board. Flags fire on press; opens and chords on release."""

from typing import Literal

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent

from msqt.app.board.intents import Intent
from msqt.rules.spec import Cell, neighbours
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.view import BoardView
from msqt.ui.input.brush import Brush

Button = Literal["left", "right", "middle"]
_BUTTONS: dict[Qt.MouseButton, Button] = {
    Qt.MouseButton.LeftButton: "left",
    Qt.MouseButton.RightButton: "right",
    Qt.MouseButton.MiddleButton: "middle",
}
_BOTH = Qt.MouseButton.LeftButton | Qt.MouseButton.RightButton
_INTERRUPTIONS = (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate, QEvent.Type.Hide, QEvent.Type.Leave)


class Buttons:
    """A release acts on the cell under it, wherever on the board the press was."""

    def __init__(self) -> None:
        self._armed: Intent | None = None
        self._numbers_only = False

    def press(self, button: Button, *, both: bool, hidden: bool, flag_mode: bool) -> Intent | None:
        """`both` says that left and right are now down. Return what happens at once."""
        if button == "middle" or both:
            intent = Intent.CHORD
        elif hidden and flag_mode:
            intent = Intent.MARK if button == "left" else Intent.OPEN
        else:
            intent = Intent.OPEN if button == "left" else Intent.MARK
        at_once = intent is Intent.MARK and hidden
        self._armed = None if at_once else intent
        # In Flag Mode, a press on a number must not slide off and open a cell.
        self._numbers_only = intent is Intent.MARK or (flag_mode and not hidden)
        return intent if at_once else None

    def pending(self, *, hidden: bool) -> Intent | None:
        """Return what a release on such a cell would do."""
        return None if self._armed and hidden and self._numbers_only else self._armed

    def cancel(self) -> None:
        self._armed = None


class Mouse(QObject):
    intended = Signal(Intent, tuple)
    moved = Signal(float, float)  # in the units of `rules.trail`

    def __init__(self, view: BoardView, cursor: Cursor) -> None:
        super().__init__(view)
        self._view, self._cursor = view, cursor
        self._buttons, self._brush = Buttons(), Brush(view, self._paint)
        self._spent: Cell | None = None  # where a double click's second half would only repeat the first
        self._grip: QPointF | None = None  # where the left button holds the board
        self._slack, self._sliding = 0.0, False
        self._point = QPointF()
        view.slide.moved.connect(self._point_again)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)
        view.installEventFilter(self)

    def cancel(self) -> None:
        self._buttons.cancel()
        self._cursor.point_at(None, [])
        self._let_go()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is not self._view:
            echo = event.device().type() == QInputDevice.DeviceType.TouchScreen
            if not (echo or self._stroke(event) or self._slide(event)):
                self._handle(event)
            return True
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._view.zoom_by(1 + event.value(), event.position())
            return True
        if event.type() in _INTERRUPTIONS:
            self.cancel()
        return False

    def _stroke(self, event: QMouseEvent) -> bool:
        """Return whether the event has painted."""
        if painting := self._brush.in_hand and event.buttons() == Qt.MouseButton.LeftButton:
            self._brush.move_to(event.position())
        else:
            self._brush.lift()
        return painting

    def _paint(self, intent: Intent, cell: Cell) -> None:
        self._cursor.follow_click(cell)
        self.intended.emit(intent, cell)

    def _slide(self, event: QMouseEvent) -> bool:
        """Return whether the event is part of a drag."""
        view, point, sliding = self._view, event.position(), self._sliding
        if event.buttons() != Qt.MouseButton.LeftButton:
            self._let_go()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._grip, self._slack = point, view.slack_at(point)
            view.slide.begin_drag()
        elif self._grip is not None and (sliding or QLineF(self._grip, point).length() > self._slack):
            self._buttons.cancel()
            self._cursor.point_at(None, [])
            view.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            view.drag_by(point.toPoint() - self._grip.toPoint())
            self._grip, self._sliding = point, True
        return sliding or self._sliding

    def _point_again(self) -> None:
        """Another cell has come under a pointer that stands still."""
        if self._cursor.pointed:
            self._cursor.point_at(self._view.cell_at(self._point), [])

    def _let_go(self) -> None:
        if self._sliding:
            self._view.viewport().unsetCursor()
        self._grip, self._sliding = None, False

    def _handle(self, event: QMouseEvent) -> None:
        view, kind, self._point = self._view, event.type(), event.position()
        cell, button = view.cell_at(event.position()), _BUTTONS.get(event.button())
        hidden = cell is not None and view.faces.item(cell) < 0 and not view.paused
        self.moved.emit(*view.on_trail(event.position()))
        intent = None
        if button and kind == QEvent.Type.MouseButtonRelease:
            intent = self._pending(cell, hidden)
            self._buttons.cancel()  # the first release fires, and a second one does nothing
            self._spent = cell if intent and not hidden else None
        elif button and cell and not (kind == QEvent.Type.MouseButtonDblClick and cell == self._spent):
            both = event.buttons() & _BOTH == _BOTH
            intent = self._buttons.press(button, both=both, hidden=hidden, flag_mode=view.shown.flag_mode)
        elif button == "left":
            view.follow_arrow(event.position())
        if cell and (intent or (button and kind != QEvent.Type.MouseButtonRelease)):
            self._cursor.follow_click(cell)
        self._cursor.point_at(cell, self._pressed_cells(cell, hidden))
        if intent:
            self.intended.emit(intent, cell)

    def _pending(self, cell: Cell | None, hidden: bool) -> Intent | None:
        intent = self._buttons.pending(hidden=hidden) if cell else None
        return Intent.OPEN_ONLY if intent is Intent.OPEN and not self._view.shown.settings.left_chords else intent

    def _pressed_cells(self, cell: Cell | None, hidden: bool) -> list[Cell]:
        pending = self._pending(cell, hidden)
        if cell is None or pending in (None, Intent.MARK):
            return []
        return [cell] if hidden or pending is Intent.OPEN_ONLY else neighbours(self._view.spec, cell)
