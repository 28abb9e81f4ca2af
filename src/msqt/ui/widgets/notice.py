"""Words for a screen reader that no change of focus would bring."""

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


def say_at(control: QWidget, text: str) -> None:
    """Say what a key did in the focused control. Orca would introduce a Notice by reading out its whole dialog."""
    if ANNOUNCES:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(control, text))
    else:  # a reader drops a description that has not changed
        control.setAccessibleDescription(text + "\u00a0" * (text == control.accessibleDescription()))
