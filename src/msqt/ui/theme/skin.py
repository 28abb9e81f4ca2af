"""The theme and sizes in force for one game, which follows the settings, the system and the way of input."""

import weakref

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from msqt.ui.theme.colours import theme_named
from msqt.ui.theme.style import style_sheet


class Skin(QObject):
    """Styles `root` and all below it, and nothing else in the program."""

    changed = Signal()

    def __init__(self, root: QWidget, name: str = "system", *, touch: bool = False) -> None:
        super().__init__(root)
        self._root, self._name = weakref.proxy(root), name  # or a dropped GameWidget would never be freed
        self.touch = touch
        self.theme = theme_named(name)
        self.refresh()
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.refresh)
        hints.accessibility().contrastPreferenceChanged.connect(self.refresh)

    def choose(self, name: str, *, touch: bool) -> None:
        if (name, touch) != (self._name, self.touch):
            self._name, self.touch = name, touch
            self.refresh()

    def refresh(self) -> None:
        self.theme = theme_named(self._name)
        sheet = style_sheet(self.theme, self._root.fontMetrics().height(), touch=self.touch)
        if sheet != self._root.styleSheet():
            self._root.setStyleSheet(sheet)
            self.changed.emit()


def skin_of(widget: QWidget) -> Skin | None:
    """Return the skin whose root is this very widget."""
    return widget.findChild(Skin, options=Qt.FindChildOption.FindDirectChildrenOnly)


def skin_above(widget: QWidget | None) -> Skin:
    assert widget, "a dialog belongs to a game or to its window"
    return skin_of(widget) or skin_above(widget.parentWidget())
