"""The two charts of winning times. Each comes with the same facts in words."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from msqt.language import _, ngettext
from msqt.records.statistics import Entry, weekly_medians
from msqt.rules.metrics import format_time
from msqt.ui.theme.skin import Skin
from msqt.ui.widgets.controls import label
from msqt.words.phrases import sentences

_BINS = 10
_WEEKS_SPOKEN = 12
_SIDES = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight)


class Series(NamedTuple):
    points: Sequence[tuple[float, float]] = ()  # x from 0 to 1
    labels: tuple[str, str, str] = ("", "", "")  # at the left, middle and right of the x axis
    bars: bool = False
    caption: str = ""
    in_words: str = ""


def over_the_weeks(wins: list[Entry]) -> Series:
    medians = weekly_medians(wins)
    if not medians:
        return Series()
    first, last = min(medians), max(medians)
    span = (last - first) / datetime.timedelta(1)
    points = [((monday - first).days / span if span else 0.5, time) for monday, time in medians.items()]
    caption = _("The median winning time of each week, in seconds. Latest: {time}.", time=format_time(medians[last]))
    words = "; ".join(
        _("week of {monday}, {time}", monday=monday, time=format_time(medians[monday]))
        for monday in list(medians)[::-1][:_WEEKS_SPOKEN]
    )
    return Series(points, (str(first), "", str(last)) if span else ("", str(first), ""), False, caption, words)


def distribution(wins: list[Entry]) -> Series:
    if not wins:
        return Series()
    times = [entry.time for entry in wins]
    counts, edges = np.histogram(times, _BINS, (min(times), max(*times, min(times) + 1)))
    points = [((index + 0.5) / _BINS, float(count)) for index, count in enumerate(counts)]
    caption = sentences(
        ngettext("{count} win by time.", "{count} wins by time.", len(wins)),
        _("The median is {time}.", time=format_time(float(np.median(times)))),
    )
    words = "; ".join(
        _("{count} from {time}", count=count, time=format_time(edge))
        for count, edge in zip(counts, edges, strict=False)
        if count
    )
    return Series(points, (format_time(edges[0]), "", format_time(edges[-1])), True, caption, words)


class Chart(QWidget):
    def __init__(self, skin: Skin, name: str) -> None:
        super().__init__(accessibleName=name, focusPolicy=Qt.FocusPolicy.TabFocus)
        self._skin, self._series, self._caption = skin, Series(), label(name="muted")
        column = QVBoxLayout(self)
        column.addWidget(self._caption)
        column.addStretch()

    def show_series(self, series: Series) -> None:
        self._series = series
        self._caption.setText(caption := series.caption or _("There are no ranked wins to chart yet."))
        self.setAccessibleDescription(sentences(caption, series.in_words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        series, theme, line = self._series, self._skin.theme, self.fontMetrics().height()
        if not series.points:
            return
        top = _round_up(max(y for _x, y in series.points))
        plot = QRectF(self.rect()).adjusted(3.2 * line, self._caption.geometry().bottom() + line, -line, -1.8 * line)
        places = [
            QPointF(plot.left() + x * plot.width(), plot.bottom() - y / top * plot.height()) for x, y in series.points
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for share in (0, 0.5, 1):
                y = round(plot.bottom() - share * plot.height()) + 0.5
                painter.setPen(QColor(theme.cursor if self.hasFocus() and not share else theme.border))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(theme.muted))
                painter.drawText(
                    QRectF(0, y - line / 2, plot.left() - 10, line), Qt.AlignmentFlag.AlignRight, f"{share * top:g}"
                )
            for text, side in zip(series.labels, _SIDES, strict=True):
                painter.drawText(QRectF(plot.left(), plot.bottom() + 6, plot.width(), line), side, text)
            painter.setBrush(QColor(theme.accent))
            painter.setPen(QPen(QColor(theme.accent), 2))
            if series.bars:
                half = 0.42 * plot.width() / len(places)
                for place in places:
                    painter.fillRect(
                        QRectF(place - QPointF(half, 0), QPointF(place.x() + half, plot.bottom())), painter.brush()
                    )
            else:
                painter.drawPolyline(QPolygonF(places))
                for place in places:
                    painter.drawEllipse(place, 3, 3)


def _round_up(value: float) -> float:
    """Return a top for the axis whose half is a round figure too."""
    scale = 10 ** max(0, len(str(int(value))) - 1)
    return float(next(step * scale for step in (2, 4, 6, 8, 10) if step * scale >= value))
