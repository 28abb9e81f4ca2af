"""The row of buttons at the foot of the game, within a thumb's reach."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.play.commands import COMMANDS
from msqt.play.scene import Scene
from msqt.ui.theme.skin import Skin
from msqt.ui.widgets.command_button import CommandButton
from msqt.ui.widgets.flow import Flow
from msqt.ui.widgets.timeline import TimelineSlider

_BEFORE_TIMELINE = ("new", "pause", "hint", "previous_move", "autoplay", "next_move")
_AFTER_TIMELINE = ("odds", "fit", "flag_mode")


class Toolbar(Flow):
    sought = Signal(int)

    def __init__(self, actions: Mapping[str, QAction], skin: Skin, board: QWidget) -> None:
        """`board` gets the focus of a button that goes."""
        self.buttons = {
            name: CommandButton(actions[name], skin, caption=COMMANDS[name].caption)
            for name in (*_BEFORE_TIMELINE, *_AFTER_TIMELINE)
        }
        self.timeline = TimelineSlider(skin)
        *row, flag_mode = self.buttons.values()
        super().__init__([*row[: len(_BEFORE_TIMELINE)], self.timeline, *row[len(_BEFORE_TIMELINE) :]], [flag_mode], 4)
        self.stretchy = [self.timeline]
        self._board = board
        self._offered: tuple[str, ...] = ()
        flag_mode.setObjectName("flag_mode")
        self.timeline.valueChanged.connect(self._seek)
        skin.changed.connect(self._fit_captions)

    def show_scene(self, scene: Scene) -> None:
        if scene.timeline:
            self.timeline.show_timeline(scene.timeline)
        if scene.toolbar != self._offered:
            self._offered = scene.toolbar
            wanted: dict[QWidget, bool] = {button: name in scene.toolbar for name, button in self.buttons.items()}
            for widget, shown in (wanted | {self.timeline: scene.timeline is not None}).items():
                if widget.hasFocus() and not shown:
                    self._board.setFocus()
                widget.setVisible(shown)

    def has_focus_on(self, command: str) -> bool:
        return command in self.buttons and self.buttons[command].hasFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_captions()
        super().resizeEvent(event)

    def _seek(self, number: int) -> None:
        self.sought.emit(number - 1)

    def _fit_captions(self) -> None:
        captioned = [button for name, button in self.buttons.items() if COMMANDS[name].caption is not None]
        cramped = sum(button.width_with_caption() + 4 for button in captioned) > self.width()
        for button in captioned:
            button.set_bare(cramped)
