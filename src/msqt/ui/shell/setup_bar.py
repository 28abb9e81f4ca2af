"""The row from which variant, size, No-Guess and grade are chosen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent

from msqt.logic.generation import GRADES
from msqt.rules.spec import PRESETS, Spec, preset_name
from msqt.rules.variants import VARIANTS
from msqt.ui.parts.command_button import CommandButton
from msqt.ui.parts.controls import combo
from msqt.ui.parts.flow import Flow
from msqt.ui.parts.switch import Switch
from msqt.ui.play.session import Setup
from msqt.ui.play.table import Table

_CUSTOM = "custom"


class SetupBar(Flow):
    chosen = Signal(object)  # a Setup

    def __init__(self, table: Table) -> None:
        self.variant = combo("Variant", {name: name.capitalize() for name in VARIANTS})
        self.preset = combo("Size", {name: name for name in PRESETS} | {_CUSTOM: "Custom…"})
        self.no_guess = Switch("No-Guess", table.skin)
        self.grade = combo("Grade", {"": "Any grade"} | {name: name.capitalize() for name in GRADES})
        self._buttons = [
            CommandButton(table.actions[name], table.skin, caption=caption)
            for name, caption in (("calendar", "Daily"), ("statistics", ""))
        ]
        more = QAction("More Choices", table, checkable=True)
        more.setData("more")
        self._more = CommandButton(more, table.skin)
        self._more.set_bare(True)
        super().__init__([self.variant, self.preset, self._more, self.no_guess, self.grade], [*self._buttons])
        self._table = table
        for box in (self.variant, self.preset, self.grade):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.activated.connect(self._resize if box is self.preset else self._choose)
        self.no_guess.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.no_guess.clicked.connect(self._choose)
        more.triggered.connect(self._fold)
        table.skin.changed.connect(self._fold)
        table.session.replaced.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        spec, no_guess, grade = self._table.session.setup
        for box, value in (
            (self.variant, spec.variant),
            (self.preset, preset_name(spec) or _CUSTOM),
            (self.grade, grade or ""),
        ):
            box.setCurrentIndex(box.findData(value))
        self.no_guess.setChecked(no_guess)
        self.grade.setEnabled(no_guess)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()
        super().resizeEvent(event)

    def _fold(self) -> None:
        """A narrow window needs its height for the board, so all but the first line folds away."""
        choices = (self.variant, self.preset, self.no_guess, self.grade)
        spare = self.width() - sum(widget.sizeHint().width() + 6 for widget in choices)
        for button in self._buttons:
            button.set_bare(0 <= spare < sum(each.width_with_caption() + 6 for each in self._buttons))
        narrow = spare < sum(button.sizeHint().height() + 6 for button in self._buttons)
        self._more.setVisible(narrow)
        for widget in (self.no_guess, self.grade, *self._buttons):
            widget.setVisible(not narrow or self._more.isChecked())

    def _resize(self) -> None:
        if self.preset.currentData() == _CUSTOM:
            self.refresh()
            self._table.actions["custom"].trigger()
        else:
            self._choose()

    def _choose(self) -> None:
        old, no_guess = self._table.session.setup.spec, self.no_guess.isChecked()
        size = PRESETS.get(self.preset.currentData(), (old.width, old.height, old.mines))
        grade = self.grade.currentData() if no_guess else None
        setup, session = Setup(Spec(*size, self.variant.currentData()), no_guess, grade or None), self._table.session
        if setup != session.setup or not session.in_progress:
            self.chosen.emit(setup)
        self.refresh()  # the player may yet decline to give up the game
