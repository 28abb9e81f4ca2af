"""Fingers on the board. Raw touch events are used, because Qt's gestures never see a one-finger pan."""

import time

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPointF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QTouchEvent

from msqt.play.intent import Intent
from msqt.play.session import Session
from msqt.rules.spec import Cell
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.view import BoardView
from msqt.ui.input.gestures import Gesture

_GLIDE = 0.7  # seconds
_SLOWEST_FLING, _FASTEST_FLING = 120, 5000  # px per second
_RING_DELAY = 0.25  # of the hold time, so that a tap shows no ring


class Touch(QObject):
    intended = Signal(Intent, tuple)

    def __init__(self, view: BoardView, cursor: Cursor, session: Session) -> None:
        super().__init__(view)
        self._view, self._cursor, self._session = view, cursor, session
        self._gesture: Gesture | None = None
        self._cell: Cell | None = None
        self._unspent = 0j  # the part of a pixel that scrolling could not take yet
        self._glided = 0j
        self._hold = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._hold.timeout.connect(self._held)
        self._ring = QVariantAnimation(self, startValue=0.0, endValue=0.99)
        self._ring.valueChanged.connect(self._grow_ring)
        self._glide = QVariantAnimation(self, startValue=QPointF(), duration=int(_GLIDE * 1000))
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._glide_to)
        view.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        view.viewport().installEventFilter(self)

    def cancel(self) -> None:
        """Make sure that the finger now down changes no cell."""
        if self._gesture:
            self._gesture.pressing = False
        self._hold.stop()
        self._ring.stop()
        self._view.show_ring(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.device().type() == QInputDevice.DeviceType.TouchPad:
            return False
        if event.type() == QEvent.Type.TouchBegin:
            self._begin(event.points()[0].position())
        if self._gesture and event.type() != QEvent.Type.TouchCancel:
            self._follow(self._gesture, event)
        if event.type() in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel):
            self.cancel()
            self._gesture = None
            self._let_go()
        event.accept()  # so that Qt makes no mouse event of it
        return True

    def _begin(self, point: QPointF) -> None:
        # A touch that catches a board still gliding fast is only meant to stop it.
        gliding = self._glide.state() == QVariantAnimation.State.Running
        catching = gliding and self._glide.currentTime() < 0.7 * self._glide.duration()
        self._glide.stop()
        self._gesture = Gesture(complex(point.x(), point.y()), may_press=not catching)
        self._cell = None if catching else self._view.cell_at(point)
        self._view.setFocus(Qt.FocusReason.MouseFocusReason)
        if self._cell:
            self._cursor.follow_click(self._cell)
            self._cursor.point_at(self._cell, [self._cell])
            self._hold.start(self._session.settings.hold_time)
            if self._session.settings.motion and self._view.faces[self._cell] < 0:
                self._ring.setDuration(self._session.settings.hold_time)
                self._ring.start()

    def _follow(self, gesture: Gesture, event: QTouchEvent) -> None:
        ending, was_pressing, now = event.type() == QEvent.Type.TouchEnd, gesture.pressing, time.monotonic()
        points = [point for point in event.points() if ending or point.state() != QEventPoint.State.Released]
        shift = gesture.update(
            {point.id(): complex(point.position().x(), point.position().y()) for point in points}, now
        )
        if was_pressing and not gesture.pressing:
            self.cancel()
            self._let_go()
        if shift:
            self._pan(shift.pan)
            if shift.zoom != 1:
                self._view.zoom_by(shift.zoom, QPointF(shift.centre.real, shift.centre.imag))
        if ending and gesture.pressing and self._cell:
            hidden = self._view.faces[self._cell] < 0 and not self._view.paused
            self.intended.emit(Intent.MARK if self._view.shown.flag_mode and hidden else Intent.OPEN, self._cell)
        elif ending:
            self._fling(gesture.velocity(now))

    def _let_go(self) -> None:
        """A number goes on showing what it counts, but a finger does not hover over a hidden cell."""
        self._cursor.point_at(self._cell, [], hover=False)

    def _held(self) -> None:
        gesture, cell = self._gesture, self._cell
        self.cancel()
        # On a number, a long press only shows the cells that it counts.
        if gesture and cell and self._view.faces[cell] < 0:
            self._cursor.point_at(cell, [])
            self._view.show_ring(QPointF(gesture.origin.real, gesture.origin.imag), 1)
            self.intended.emit(Intent.OPEN if self._view.shown.flag_mode else Intent.MARK, cell)

    def _grow_ring(self, progress: float) -> None:
        if self._gesture and self._gesture.pressing and progress > _RING_DELAY:
            self._view.show_ring(QPointF(self._gesture.origin.real, self._gesture.origin.imag), progress)

    def _pan(self, shift: complex) -> None:
        shift += self._unspent
        whole = QPoint(round(shift.real), round(shift.imag))
        self._unspent = shift - complex(whole.x(), whole.y())
        self._view.pan_by(whole)

    def _fling(self, velocity: complex) -> None:
        scrolls = any(
            bar.maximum() > bar.minimum() for bar in (self._view.horizontalScrollBar(), self._view.verticalScrollBar())
        )
        if scrolls and self._session.settings.motion and abs(velocity) > _SLOWEST_FLING:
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
