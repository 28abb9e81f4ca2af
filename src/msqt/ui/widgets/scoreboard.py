"""The mine counter, New Game and the clock."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.app.scene import Scene
from msqt.language import _
from msqt.rules.metrics import format_time
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import CommandButton
from msqt.ui.widgets.ink import Ink
from msqt.words.phrases import mines_left


class Counter(QWidget):
    def __init__(self, parent: QWidget, skin: Skin, *, clock: bool) -> None:
        super().__init__(parent)
        self._skin, self._clock, self.value = skin, clock, 0

    def show_value(self, value: int) -> None:
        if value != self.value or not self.accessibleName():
            self.value = value
            spoken = _("Time {time}", time=format_time(value, hundredths=False)) if self._clock else mines_left(value)
            self.setAccessibleName(spoken)
            self.update()

    def wanted_width(self) -> int:
        return self._skin.theme.counter_width(self._skin.target, self.value, clock=self._clock)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            ink.theme.draw_counter(ink, QRectF(self.rect()), self.value, clock=self._clock)


class _NewGame(CommandButton):
    status = "playing"

    def paintEvent(self, event: QPaintEvent) -> None:
        self.kind = "outlined" if self.skin.theme.has_a_face else "plain"
        super().paintEvent(event)

    def draw_on(self, ink: Ink, colour: str, area: QRectF) -> None:
        if ink.theme.has_a_face:
            ink.save()
            ink.theme.draw_face(ink, area, self.status)
            ink.restore()
        else:
            super().draw_on(ink, colour, area)


class Scoreboard(QWidget):
    def __init__(self, new_game: QAction, skin: Skin) -> None:
        super().__init__()
        self._skin, self._timed = skin, True
        self.counter, self.clock = Counter(self, skin, clock=False), Counter(self, skin, clock=True)
        self._new_game = _NewGame(new_game, skin, caption=None)
        self._new_game.setParent(self)

    def show_scene(self, scene: Scene) -> None:
        self.counter.show_value(scene.mines_left or 0)
        self.counter.setVisible(scene.mines_left is not None)
        self.clock.show_value(int(scene.seconds or 0))
        if (timed := scene.seconds is not None) != self._timed:
            self._timed = timed
            for part in (self._new_game, self.clock):
                part.setVisible(timed)
        if scene.status != self._new_game.status:
            self._new_game.status = scene.status
            self._new_game.update()

    def sizeHint(self) -> QSize:
        rest = self._skin.target + 8 + self.clock.wanted_width() if self._timed else 0
        return QSize(self.counter.wanted_width() + rest, self._skin.target)

    def resizeEvent(self, event: QResizeEvent) -> None:
        left, side = self.counter.wanted_width(), self._skin.target
        self.counter.setGeometry(0, 0, left, side)
        self._new_game.setGeometry(left + 4, 0, side, side)
        self.clock.setGeometry(left + side + 8, 0, self.clock.wanted_width(), side)
