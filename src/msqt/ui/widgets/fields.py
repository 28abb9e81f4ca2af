"""Fields for numbers."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox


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
