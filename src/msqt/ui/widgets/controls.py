"""Short ways to make and arrange Qt's own controls, and to have a screen reader say something at them."""

import sys
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLabel, QScrollArea, QScroller, QSizePolicy, QVBoxLayout, QWidget

Widget = TypeVar("Widget", bound=QWidget)

# Orca 43 ignores announcement events, and Orca 48 would speak both channels, so each platform gets one.
ANNOUNCES = sys.platform in ("win32", "darwin")


def label(text: str = "", role: str = "") -> QLabel:
    """Return a label that never takes its text for markup, since that may come from a link or a file."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setObjectName(role)  # for the style sheet
    (policy := made.sizePolicy()).setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    made.setSizePolicy(policy)
    return made


def named(widget: Widget, name: str) -> Widget:
    """Give a widget the name that a screen reader says for it."""
    widget.setAccessibleName(name)
    return widget


def column(owner: QWidget, *parts: QWidget, spacing: int = 6, stretchy: QWidget | None = None) -> QVBoxLayout:
    """Stack parts in `owner`, with no margins."""
    layout = QVBoxLayout(owner)
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        layout.addWidget(part, part is stretchy)
    return layout


def row(owner: QWidget, *parts: QWidget, spacing: int = 0, stretchy: QWidget | None = None) -> QVBoxLayout:
    (layout := column(owner, *parts, spacing=spacing, stretchy=stretchy)).setDirection(
        QVBoxLayout.Direction.LeftToRight
    )
    return layout


def scrolling(content: QWidget) -> QScrollArea:
    """Return an area that scrolls its content up and down, by finger too."""
    content.setObjectName("scrolled")
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    area.setMinimumHeight(1)  # or Qt keeps room for a scroll bar's buttons, at the cost of what is below
    scroll_by_finger(area)
    return area


def scroll_by_finger(area: QAbstractScrollArea) -> None:
    """Qt's gesture for touch would also press whatever the finger lands on, such as a switch."""
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)


class Region(QWidget):
    """A screen reader says its name as the focus comes in."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("role", QAccessible.Role.Grouping)  # first, since a name makes Qt settle the role
        self.setAccessibleName(name)


class Notice(QWidget):
    """A notification that takes no room, and is spoken each time it is shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", QAccessible.Role.Notification)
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
