"""Fingers on the board. Raw touch events are used, because Qt's gestures never see a one-finger pan."""

import math
import re
import sys
import time

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPointF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QTouchEvent

from msqt.app.board.intents import Intent
from msqt.rules.faces import Face
from msqt.rules.spec import Cell
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.marks import Highlight
from msqt.ui.board.view import BoardView
from msqt.ui.input.brush import Brush
from msqt.ui.input.gestures import ABANDONED, Gesture, Press

_STAND_IN = re.compile("core( XTEST)? pointer")  # the mice that X and Qt list on any system
_CONVERTIBLE_SLATE_MODE = 0x2003  # 0 for a tablet without its keyboard
_GLIDE = 0.7  # seconds
_SLOWEST_FLING, _FASTEST_FLING = 120, 5000  # px per second
_RING_DELAY = 0.25  # of the hold time, so that a tap shows no ring


class Touch(QObject):
    intended = Signal(Intent, tuple)

    def __init__(self, view: BoardView, cursor: Cursor) -> None:
        super().__init__(view)
        self._view, self._cursor = view, cursor
        self._gesture: Gesture | None = None
        self._brush = Brush(view, self.intended.emit)
        self._painting_from: QPointF | None = None  # where a lone finger came down with a brush
        self._press: Press | None = None  # the one that is shown: the latest
        self._selected: Cell | None = None  # by a first tap
        self._unspent = 0j  # the part of a pixel that scrolling could not take yet
        self._glided = 0j
        self._hold = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._hold.timeout.connect(self._show_hold)
        self._abandoned = QTimer(self, singleShot=True, interval=int(1000 * ABANDONED))
        self._abandoned.timeout.connect(self.rest)
        self._ring = QVariantAnimation(self, startValue=0.0, endValue=0.99)
        self._ring.valueChanged.connect(self._grow_ring)
        self._glide = QVariantAnimation(self, startValue=QPointF(), duration=int(_GLIDE * 1000))
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._glide_to)
        view.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        view.viewport().installEventFilter(self)

    def cancel(self) -> None:
        """Make sure that the fingers now down change no cell."""
        self._selected = None
        if self._gesture:
            self._gesture.spoil()
            self._show_press(None)

    def rest(self) -> None:
        """A finger that lies on the board for long, or while something else is done, is a resting thumb."""
        if self._gesture:
            self._gesture.rest()
            self._show_press(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.device().type() == QInputDevice.DeviceType.TouchPad:
            return False
        if event.type() == QEvent.Type.TouchBegin:
            self._begin()
            self._painting_from = event.point(0).position() if self._brush.in_hand else None
        if event.type() == QEvent.Type.TouchCancel:
            self.cancel()
        elif self._gesture:
            self._follow(self._gesture, event)
        if event.type() in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel):
            self._gesture = None
        event.accept()  # so that Qt makes no mouse event of it
        return True

    def _begin(self) -> None:
        # A touch that catches a board still gliding fast is only meant to stop it.
        gliding = self._glide.state() == QVariantAnimation.State.Running
        catching = gliding and self._glide.currentTime() < 0.7 * self._glide.duration()
        self._glide.stop()
        self._brush.lift()
        self._view.slide.begin_drag()
        self._gesture = Gesture(self._view.shown.settings.hold_time / 1000, may_press=not catching)
        self._view.setFocus(Qt.FocusReason.MouseFocusReason)

    def _follow(self, gesture: Gesture, event: QTouchEvent) -> None:
        now, points = time.monotonic(), event.points()
        shift = gesture.move({point.id(): complex(point.position().x(), point.position().y()) for point in points}, now)
        if len(points) > 1:  # two fingers move the board
            self._painting_from = None
        if shift and self._painting_from is not None:
            self._brush.move_to(self._painting_from)
            self._brush.move_to(points[0].position())
            self._painting_from = points[0].position()
        elif shift:
            self._cursor.point_at(None, [], hover=False)
            self._pan(shift.pan)
            if shift.zoom != 1:
                self._view.zoom_by(shift.zoom, _point(shift.centre))
        lifted = {point.id() for point in points if point.state() == QEventPoint.State.Released}
        lift = gesture.lift(lifted, now) if lifted else None
        self._show_press(max(gesture.presses.values(), key=lambda press: press.since, default=None))
        if lift and (cell := self._view.cell_at(_point(lift.origin))):
            self._act(cell, held=lift.held)
        elif lift:
            self._view.follow_arrow(_point(lift.origin))
        elif event.type() == QEvent.Type.TouchEnd and self._painting_from is None:
            self._fling(gesture.velocity(now))

    def _act(self, cell: Cell, *, held: bool) -> None:
        scene, selected, self._selected = self._view.shown, self._selected, None
        hidden = scene.faces.item(cell) < 0 and not scene.paused
        if scene.settings.two_taps and not (held or scene.paused or scene.editing or cell == selected):
            self._selected = cell
            self._cursor.select(cell)
        elif hidden or not held:  # on a number, a long press only shows the cells that it counts
            self._cursor.follow_click(cell)
            self.intended.emit(Intent.MARK if hidden and held != scene.flag_mode else Intent.OPEN, cell)

    def _show_press(self, press: Press | None) -> None:
        if press is self._press:
            return
        self._press, settings = press, self._view.shown.settings
        self._hold.stop()
        self._abandoned.stop()
        self._ring.stop()
        self._view.show_ring(None)
        cell = self._view.cell_at(_point(press.origin)) if press else None
        if press is None or cell is None:
            # A number goes on showing what it counts, but a finger does not hover over a hidden cell.
            self._cursor.point_at(self._cursor.pointed, [], hover=False)
            return
        self._cursor.point_at(cell, [] if self._view.shown.flag_mode else [cell], hover=False)
        if self._view.faces.item(cell) < 0 and not self._view.paused:
            remaining = max(1, math.ceil(settings.hold_time - 1000 * (time.monotonic() - press.since)))
            self._hold.start(remaining)
            if settings.motion:
                self._ring.setDuration(remaining)
                self._ring.start()

    def _show_hold(self) -> None:
        """Show what lifting the finger will now do."""
        self._ring.stop()
        if self._press and (cell := self._view.cell_at(point := _point(self._press.origin))):
            flags = not self._view.shown.flag_mode and self._view.faces.item(cell) == Face.HIDDEN
            self._cursor.point_at(
                cell, [cell], hover=False, look=Highlight.FLAG_TO_COME if flags else Highlight.PRESSED
            )
            self._view.show_ring(point, 1)
            self._abandoned.start()

    def _grow_ring(self, progress: float) -> None:
        if self._press and self._hold.isActive() and progress > _RING_DELAY:
            self._view.show_ring(_point(self._press.origin), progress)

    def _pan(self, shift: complex) -> None:
        shift += self._unspent
        whole = QPoint(round(shift.real), round(shift.imag))
        self._unspent = shift - complex(whole.x(), whole.y())
        self._view.drag_by(whole)

    def _fling(self, velocity: complex) -> None:
        if self._view.scrolls and self._view.shown.settings.motion and abs(velocity) > _SLOWEST_FLING:
            # A cubic ease-out starts at three times its average speed.
            distance = velocity * min(1, _FASTEST_FLING / abs(velocity)) * _GLIDE / 3
            self._glide.setCurrentTime(0)
            self._glide.setEndValue(QPointF(distance.real, distance.imag))
            self._glided = 0
            self._glide.start()

    def _glide_to(self, point: QPointF) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            before, self._glided = self._glided, complex(point.x(), point.y())
            self._pan(self._glided - before)


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def has_only_touch() -> bool:
    """Whether the system has a touch screen, and no mouse or touchpad."""
    kinds = {device.type() for device in QInputDevice.devices() if not _STAND_IN.search(device.name())}
    if QInputDevice.DeviceType.TouchScreen not in kinds:
        return False
    if sys.platform == "win32":  # where Qt lists no mouse until it has moved
        import ctypes

        return not ctypes.windll.user32.GetSystemMetrics(_CONVERTIBLE_SLATE_MODE)
    return not kinds & {QInputDevice.DeviceType.Mouse, QInputDevice.DeviceType.TouchPad}


class Fingers(QObject):
    """An event filter that notices touch on a widget, or on a QWindow, which sees it on all its widgets."""

    lifted = Signal()  # the last one, so that nothing grows or moves under a finger

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._down = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.device().type() == QInputDevice.DeviceType.TouchScreen:
            self._down = event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate)
            if not self._down:
                QTimer.singleShot(0, self, self._after_lift)  # the tap itself is handled first
        return False

    def _after_lift(self) -> None:
        if not self._down:
            self.lifted.emit()
