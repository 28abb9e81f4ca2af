"""Words for a screen reader that belong to no focused control."""

import sys

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

# Orca 43 ignores announcement events, and Orca 48 would speak both channels, so each platform gets one.
ANNOUNCES = sys.platform in ("win32", "darwin")


class Notice(QWidget):
    """A notification that takes no room, and is spoken each time it is shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFixedSize(1, 1)
        self.hide()

    def speak(self, text: str) -> None:
        """With no text, forget the last message."""
        self.hide()
        self.setAccessibleName(text)
        if text and ANNOUNCES:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.window(), text))
        elif text and QAccessible.isActive():
            self.show()
