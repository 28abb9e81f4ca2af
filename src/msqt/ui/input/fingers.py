"""Noticing touch anywhere in a window."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QInputDevice, QTouchEvent


class Fingers(QObject):
    lifted = Signal()  # the last one, so that nothing grows or moves under a finger

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._down = False

    def watch(self, source: QObject) -> None:
        """Watch a QWindow, which sees the touches on all its widgets, or a single widget."""
        source.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.device().type() == QInputDevice.DeviceType.TouchScreen:
            self._down = event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate)
            if not self._down:
                QTimer.singleShot(0, self, self._after_lift)  # the tap itself is handled first
        return False

    def _after_lift(self) -> None:
        if not self._down:
            self.lifted.emit()
