"""The controls that hold a number, or are on or off."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QValidator
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.controls import named
from msqt.ui.widgets.ink import Ink, height_of
from msqt.ui.widgets.layout import Section, grows_down


class NumberField(QSpinBox):
    """Whatever is typed, its value stays within its limits."""

    def __init__(self, least: int, most: int, value: int, step: int = 1) -> None:
        super().__init__(minimum=least, maximum=most, singleStep=step)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setAccelerated(True)
        self.setValue(value)
        self.lineEdit().textEdited.connect(self._cap)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop a digit that goes over the limit, and silently turn 2000 into 200."""
        if text.isdecimal() and len(text) < 10 and int(text) > self.maximum():
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def _cap(self, text: str) -> None:
        if text.isdecimal() and int(text) > self.maximum():
            self.setValue(self.maximum())


class Switch(QCheckBox):
    def __init__(self, text: str, skin: Skin) -> None:
        super().__init__(text)
        self._skin = skin
        grows_down(self)

    def sizeHint(self) -> QSize:
        return QSize(0, self._skin.target)

    def heightForWidth(self, width: int) -> int:
        return max(self._skin.target, height_of(self._skin, self.text(), "text", self._words(width)) + 8)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        on, words = self.isChecked(), self._words(self.width())
        track = QRectF(self.width() - 48, self.height() // 2 - 12, 42, 24)
        with Ink(self, self._skin) as ink:
            theme = ink.theme
            ink.bar(track, theme.accent if on else theme.disabled)
            ink.bar(
                knob := QRectF(track.right() - 21 if on else track.left() + 3, track.top() + 3, 18, 18), theme.panel
            )
            if on:
                ink.icon(knob.center(), "check", theme.accent, 14)
            top = (self.height() - height_of(self._skin, self.text(), "text", words)) // 2
            ink.wrap(QRectF(6, top, words, self.height()), self.text(), "text", theme.text)
            ink.focus_ring()

    def _words(self, width: int) -> int:
        return width - 64


def field(name: str, control: QWidget) -> Section:
    """Return a control under its name, which is said once."""
    section = Section(name, named(control, name))
    section.setAccessibleName("")
    section.heading.setBuddy(control)
    return section
