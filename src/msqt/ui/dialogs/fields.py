"""Fields for numbers."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox


class NumberField(QSpinBox):
    """Whatever is typed, its value stays within its limits."""

    def __init__(self, least: int, most: int, value: int, step: int = 1) -> None:
        super().__init__(minimum=least, maximum=most, singleStep=step)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setAccelerated(True)
        self.setValue(value)
