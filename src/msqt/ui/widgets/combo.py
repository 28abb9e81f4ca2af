"""A choice among many."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from msqt.language import _
from msqt.ui.widgets.controls import scroll_by_finger
from msqt.ui.widgets.notice import say_at
from msqt.words.phrases import sentences, with_full_stop


class Combo(QComboBox):
    """On Linux, Qt gives a reader the value in place of the name, and tells it nothing when a key changes that."""

    def __init__(self, name: str, choices: Mapping[str, str]) -> None:
        """`choices` gives each value its text, which is translated here."""
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet's row height
        self.setMaxVisibleItems(20)
        scroll_by_finger(self.view())
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for value, text in choices.items():
            self.addItem(_(text), value)
        self._choosing = False
        self.describe("")

    def describe(self, details: str) -> None:
        """`details` are spoken after the value."""
        self._details = details
        if not self._choosing:
            self.setAccessibleDescription(sentences(with_full_stop(self.accessibleName()), details))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before, self._choosing = self.currentIndex(), True
        super().keyPressEvent(event)
        self._choosing = False
        arrow = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and not self.view().isVisible()
        if arrow or self.currentIndex() != before:
            say_at(self, sentences(with_full_stop(self.currentText()), self._details))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QTimer.singleShot(0, self, lambda: self.describe(self._details))  # once the reader has moved on
