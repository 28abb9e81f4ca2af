"""The row of buttons at the foot of the game, within a thumb's reach."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.ui.parts.command_button import CommandButton
from msqt.ui.parts.flow import Flow
from msqt.ui.parts.timeline import Timeline
from msqt.ui.play.table import Table

_IN_PLAY = ("new", "pause", "hint")
_IN_REVIEW = ("previous_move", "autoplay", "next_move")
_ALWAYS = ("odds", "fit")


class Toolbar(Flow):
    def __init__(self, table: Table) -> None:
        self.buttons = {
            name: CommandButton(table.actions[name], table.skin)
            for name in (*_IN_PLAY, *_IN_REVIEW, *_ALWAYS, "flag_mode")
        }
        self.timeline = Timeline(table.skin)
        *left, flag_mode = self.buttons.values()
        row: list[QWidget] = [*left[: -len(_ALWAYS)], self.timeline, *left[-len(_ALWAYS) :]]
        super().__init__(row, [flag_mode], gap=4)
        self.stretchy = [self.timeline]
        self._table = table
        self._reviewing: bool | None = None
        flag_mode.setObjectName("flag_mode")
        self.timeline.valueChanged.connect(lambda number: table.reviewer.go_to(number - 1))
        table.skin.changed.connect(self._fit_captions)

    def refresh(self) -> None:
        reviewer = self._table.reviewer
        if reviewer.game:
            self.timeline.show_turns(reviewer.turns, reviewer.index)
        if self._reviewing != (reviewing := reviewer.game is not None):
            self._reviewing = reviewing
            wanted = {self.timeline: reviewing} | {
                button: name in _ALWAYS or (name in _IN_REVIEW) == reviewing for name, button in self.buttons.items()
            }
            for widget, shown in wanted.items():
                if widget.hasFocus() and not shown:
                    self._table.view.setFocus()
                widget.setVisible(shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_captions()
        super().resizeEvent(event)

    def _fit_captions(self) -> None:
        captioned = [button for name, button in self.buttons.items() if name not in _IN_REVIEW]
        cramped = sum(button.width_with_caption() + 4 for button in captioned) > self.width()
        for button in self.buttons.values():
            button.set_bare(cramped or button not in captioned)
