"""Noticing touch anywhere in a window, and holding the layout still under a finger."""

import weakref

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QInputDevice, QTouchEvent
from PySide6.QtWidgets import QLayout, QWidget


class Fingers(QObject):
    lifted = Signal()

    def __init__(self, game: QWidget) -> None:
        super().__init__(game)
        self._game = weakref.proxy(game)
        self._down = False

    def watch(self, source: QObject) -> None:
        """Watch a QWindow, which sees the touches on all its widgets, or a single widget."""
        source.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.device().type() == QInputDevice.DeviceType.TouchScreen:
            if event.type() == QEvent.Type.TouchBegin:
                self._down = True
                self._enable_layouts(False)
            elif event.type() != QEvent.Type.TouchUpdate:
                self._down = False
                QTimer.singleShot(0, self, self._lifted)  # the tap itself is handled first
        return False

    def _lifted(self) -> None:
        if not self._down:
            self._enable_layouts(True)
            self.lifted.emit()

    def _enable_layouts(self, enabled: bool) -> None:
        layout: QLayout | None = self._game.layout()
        if layout is not None:
            layout.setEnabled(enabled)
            if enabled:
                layout.invalidate()
