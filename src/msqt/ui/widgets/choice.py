"""A choice among a few, all in view."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from msqt.language import _
from msqt.ui.widgets.controls import column, label
from msqt.ui.widgets.flow import Flow


class Choice(QWidget):
    """A heading over radio buttons that look like the segments of one control."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str], value: str) -> None:
        """`options` gives each value its text, which is translated here."""
        super().__init__()
        self.buttons = {key: QRadioButton(_(text)) for key, text in options.items()}
        self.buttons[value].setChecked(True)
        row = Flow([*self.buttons.values()], gap=4)
        column(self, label(name, "muted"), row, spacing=4)
        for button in self.buttons.values():
            button.setAccessibleDescription(name)
            button.toggled.connect(self._report)

    @property
    def value(self) -> str:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def _report(self, on: bool) -> None:
        if on:
            self.chosen.emit(self.value)
