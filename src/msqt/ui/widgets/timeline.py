"""The review's timeline: a slider that shows the pace, and where the guesses were."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QColor, QMouseEvent, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLayout, QSizePolicy, QSlider, QWidget

from msqt.app.scene import Timeline
from msqt.language import _
from msqt.logic.pace import Pace
from msqt.logic.review import Verdict
from msqt.rules.metrics import format_time
from msqt.ui.looks.outline import faded, pen, polygon
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import CommandButton
from msqt.ui.widgets.controls import row
from msqt.ui.widgets.ink import RIGHT, Ink
from msqt.words.review import guesses

_END = 12.0  # px kept free at each end, for the handle


class Transport(QWidget):
    """The timeline, after the buttons that go along it."""

    def __init__(self, actions: Mapping[str, QAction], skin: Skin) -> None:
        super().__init__()
        names, self.slider = ("previous_move", "autoplay", "next_move"), TimelineSlider(skin)
        buttons = (CommandButton(actions[name], skin, caption=None, kind="plain") for name in names)
        row(self, *buttons, self.slider, stretchy=self.slider).setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)


class TimelineSlider(QSlider):
    """It is drawn and dragged in seconds, and its keys go from move to move.

    The solved 3BV rises behind it, and the longest pauses are thick. Above the line, a forced guess is a dot and an
    avoidable one a triangle.
    """

    def __init__(self, skin: Skin) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._skin = skin
        self._shown = Timeline((), 0, Pace((0.0,), (0,), ()), 0.0, 0.0)
        self.setAccessibleName(_("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_timeline(self, timeline: Timeline) -> None:
        before, self._shown = self._shown, timeline
        with QSignalBlocker(self):
            if timeline.verdicts != before.verdicts:
                self.setRange(1, len(timeline.verdicts) + 1)
                self.setAccessibleDescription(guesses(timeline.verdicts))
            self.setValue(timeline.now + 1)
        if timeline != before:
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(1 + int(np.abs(self._places() - event.position().x()).argmin()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, shown, places, y = self._skin.theme, self._shown, self._places().tolist(), self.height() * 0.66
        now = self._place_of(shown.seconds) if shown.total else places[shown.now]
        with Ink(self, self._skin) as ink:
            self._draw_pace(ink, [_END, *places], y)
            stretches = [(theme.border, 4, _END, places[-1]), (theme.accent, 4, _END, now)]
            stretches += [(theme.gold, 7, self._place_of(each.start), places[each.turn]) for each in shown.pace.pauses]
            for colour, width, start, end in stretches:
                ink.setPen(pen(colour, width))
                ink.drawLine(QLineF(start, y, end, y))
            ink.setPen(Qt.PenStyle.NoPen)
            for place, verdict in zip(places, shown.verdicts, strict=False):
                above = complex(place, y - 15)
                if verdict is Verdict.AVOIDABLE:
                    ink.setBrush(QColor(theme.bad))
                    ink.drawPolygon(polygon(above - 5 - 4j, above + 5 - 4j, above + 5j))
                elif verdict not in (Verdict.PROVEN, None):
                    ink.setBrush(QColor(theme.warning))
                    ink.drawEllipse(QPointF(place, above.imag), 4, 4)
            ink.setPen(pen(theme.panel, 2))
            ink.setBrush(QColor(theme.accent))
            ink.drawEllipse(QPointF(now, y), 8, 8)
            if self._room_for_times():
                times = _("{now} of {total}", now=format_time(shown.seconds), total=format_time(shown.total))
                ink.write(
                    QRectF(0, y - self._skin.line / 2, self.width(), self._skin.line),
                    times,
                    "small",
                    theme.muted,
                    RIGHT,
                )
            ink.focus_ring()

    def _draw_pace(self, ink: Ink, places: list[float], y: float) -> None:
        solved = self._shown.pace.solved
        heights = [y - (y - 9) * each / max(1, solved[-1]) for each in (*solved, solved[-1])]
        ink.setPen(Qt.PenStyle.NoPen)
        ink.setBrush(faded(ink.theme.accent, 0.16))
        ink.drawPolygon(QPolygonF([QPointF(_END, y), *map(QPointF, places, heights), QPointF(places[-1], y)]))

    def _room_for_times(self) -> int:
        total = format_time(self._shown.total)
        room = self._skin.metrics["small"].width_of(_("{now} of {total}", now=total, total=total)) + 4
        return room if self.width() > 2.4 * room else 0

    def _place_of(self, seconds: float) -> float:
        return _END + (self.width() - self._room_for_times() - 2 * _END) * seconds / (self._shown.total or 1)

    def _places(self) -> NDArray[np.float64]:
        """Return where each move stands, and the end. Moves without times are spread evenly."""
        shown = self._shown
        times = (
            np.array([*shown.pace.times[1:], shown.total])
            if shown.total
            else np.linspace(0, 1, len(shown.verdicts) + 1)
        )
        return np.interp(times, (0, shown.total or 1), (_END, self._place_of(shown.total or 1)))
