"""The row from which variant, size, No-Guess and grade are chosen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent

from msqt.language import N_, _
from msqt.play.settings import Setup
from msqt.rules.spec import PRESETS, Spec, preset_name
from msqt.ui.game.controller import Controller
from msqt.ui.widgets.command_button import CommandButton
from msqt.ui.widgets.controls import combo
from msqt.ui.widgets.flow import Flow
from msqt.ui.widgets.switch import Switch
from msqt.words.names import GRADE_NAMES, SIZE_NAMES, VARIANT_NAMES

_CUSTOM = "custom"


class SetupBar(Flow):
    chosen = Signal(object)  # a Setup

    def __init__(self, controller: Controller) -> None:
        self.variant = combo(_("Variant"), VARIANT_NAMES)
        self.preset = combo(_("Size"), SIZE_NAMES | {_CUSTOM: N_("Custom…")})
        self.no_guess = Switch(_("No-Guess"), controller.skin)
        self.grade = combo(_("Grade"), {"": N_("Any grade")} | GRADE_NAMES)
        self._buttons = [
            CommandButton(controller.actions[name], controller.skin, caption=caption)
            for name, caption in (("calendar", N_("Daily")), ("statistics", ""))
        ]
        more = QAction(_("More Choices"), controller, checkable=True)
        more.setData("more")
        self._more = CommandButton(more, controller.skin)
        self._more.set_bare(True)
        super().__init__([self.variant, self.preset, self._more, self.no_guess, self.grade], [*self._buttons])
        self._session, self._actions = controller.session, controller.actions
        for box in (self.variant, self.preset, self.grade):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.activated.connect(self._resize if box is self.preset else self._choose)
        self.no_guess.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.no_guess.clicked.connect(self._choose)
        more.triggered.connect(self._fold)
        controller.skin.changed.connect(self._fold)
        self._session.listen(self._follow)
        self._shown: Setup | None = None
        self.refresh()

    def _follow(self, _events: object) -> None:
        if self._session.setup != self._shown:
            self.refresh()

    def refresh(self) -> None:
        spec, no_guess, grade = self._shown = self._session.setup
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
            self._actions["custom"].trigger()
        else:
            self._choose()

    def _choose(self) -> None:
        old, no_guess = self._session.setup.spec, self.no_guess.isChecked()
        size = PRESETS.get(self.preset.currentData(), (old.width, old.height, old.mines))
        grade = self.grade.currentData() if no_guess else None
        setup, session = Setup(Spec(*size, self.variant.currentData()), no_guess, grade or None), self._session
        if setup != session.setup or not (session.attempt and session.attempt.in_progress):
            self.chosen.emit(setup)
        self.refresh()  # the player may yet decline to give up the game
