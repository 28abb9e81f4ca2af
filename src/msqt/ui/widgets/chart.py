"""Figures and charts. Each can take the focus, and then gives the same facts in words."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Plot, Row, Series
from msqt.rules.metrics import format_time
from msqt.ui.looks.outline import faded, pen
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.ink import (
    FIGURE_GAP,
    LEFT,
    MIDDLE,
    RIGHT,
    Ink,
    figure_height,
    figure_width,
    height_of,
    rows_of_figures,
)
from msqt.ui.widgets.layout import grows_down
from msqt.words.phrases import Figure, aloud, sentences, spoken_figures

_FEW, _MANY = 12, 300  # dots, for their size


class Graphic(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.TabFocus)
        self.skin = skin
        grows_down(self)

    def say(self, words: str) -> None:
        """It has changed, and this is what it now shows."""
        self.setAccessibleName(aloud(words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self.skin) as ink:
            self.draw(ink)
            ink.focus_ring(rounding=-8)

    def draw(self, ink: Ink) -> None:
        raise NotImplementedError


class Note(Graphic):
    """A few quiet sentences. Orca would read a label out as soon as its page opened."""

    text = ""

    def __init__(self, skin: Skin, text: str = "") -> None:
        super().__init__(skin)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.say(text)

    def heightForWidth(self, width: int) -> int:
        return height_of(self.skin, self.text, "small", width)

    def draw(self, ink: Ink) -> None:
        ink.wrap(self.rect(), self.text, "small", ink.theme.muted)


class Headline(Graphic):
    """One large figure, with a word or two beside it."""

    def __init__(self, skin: Skin, font: str = "hero") -> None:
        super().__init__(skin)
        self._font, self.value, self._caption = font, "", ""

    def show_value(self, value: str, caption: str, spoken: str = "") -> None:
        if (value, caption) != (self.value, self._caption):
            self.value, self._caption = value, caption
            self.say(spoken or sentences(value, caption))

    def sizeHint(self) -> QSize:
        return QSize(self._indent + self.skin.metrics["text"].width_of(self._caption) + 4, 0)

    def heightForWidth(self, width: int) -> int:
        return max(self.skin.target, self.skin.metrics[self._font].height())

    def draw(self, ink: Ink) -> None:
        ink.write(self.rect().adjusted(3, 0, 0, 0), self.value, self._font, ink.theme.text)
        room = self.rect().adjusted(self._indent, 4, 0, 0)
        font = "text" if self.sizeHint().width() <= self.width() else "small"
        room.setTop(room.center().y() - height_of(self.skin, self._caption, font, room.width()) // 2)
        ink.wrap(room, self._caption, font, ink.theme.muted)

    @property
    def _indent(self) -> int:
        return self.skin.metrics[self._font].width_of(self.value) + 11


class Figures(Graphic):
    figures: tuple[Figure, ...] = ()

    def show_figures(self, figures: tuple[Figure, ...]) -> None:
        self.figures = figures
        self.say(spoken_figures(figures))
        self.setVisible(bool(figures))

    def sizeHint(self) -> QSize:
        return QSize(sum(figure_width(self.skin, each) for each in self.figures) - FIGURE_GAP + 12, 0)

    def heightForWidth(self, width: int) -> int:
        return len(rows_of_figures(self.skin, self.figures, width - 6)) * (figure_height(self.skin) + 8)

    def draw(self, ink: Ink) -> None:
        for number, row in enumerate(rows_of_figures(self.skin, self.figures, self.width() - 6)):
            ink.figures(QPointF(6, 4 + number * (figure_height(self.skin) + 8)), row, ink.theme.text)


class Bars(Graphic):
    rows: Sequence[tuple[Row, float]] = ()

    def show_rows(self, rows: Sequence[tuple[Row, float]]) -> None:
        self.rows = rows
        self.say("; ".join(row.spoken for row, _share in rows))
        self.setVisible(bool(rows))

    def heightForWidth(self, width: int) -> int:
        return len(self.rows) * (self.skin.line + 10)

    def draw(self, ink: Ink) -> None:
        metrics, step = self.skin.metrics["text"], self.skin.line + 10
        start = min(max(metrics.width_of(row.title) for row, _share in self.rows) + 12, self.width() * 3 // 5)
        room = (self.width() - start - metrics.width_of("100%") - 8) / max(share for _row, share in self.rows)
        for number, (row, share) in enumerate(self.rows):
            top, end = number * step, start + max(6, share * room)
            ink.write(QRectF(0, top, start - 8, step), row.title, "text", ink.theme.text)
            ink.bar(
                QRectF(start, top + step / 2 - 7, end - start, 14),
                ink.theme.flag if row.tone == "bad" else ink.theme.disabled,
            )
            ink.write(QRectF(end + 8, top, self.width(), step), row.value, "text", ink.theme.text)


class Chart(Graphic):
    def __init__(self, skin: Skin, lines: int) -> None:
        """`lines` is the least height of its plot."""
        super().__init__(skin)
        self.series, self._lines = Series(), lines

    def show_series(self, series: Series) -> None:
        self.series = series
        self.say(sentences(series.caption, series.in_words))

    def heightForWidth(self, width: int) -> int:
        return (self._lines if self.series.plots else 2) * self.skin.line + height_of(
            self.skin, self.series.caption, "small", width
        )

    def draw(self, ink: Ink) -> None:
        series, theme, line = self.series, ink.theme, self.skin.line
        below = self.height() - height_of(self.skin, series.caption, "small", self.width())
        if not series.plots:
            ink.wrap(QRectF(self.rect()).adjusted(0, below / 2, 0, 0), series.caption, "text", theme.muted, MIDDLE)
            return
        ink.wrap(QRectF(self.rect()).adjusted(0, below, 0, 0), series.caption, "small", theme.muted)
        levels = _levels(series.least, series.top)
        texts = [format_time(each, hundredths=False) if series.in_seconds else f"{each:g}" for each in levels]
        left = max(map(self.skin.metrics["small"].width_of, texts)) + 12
        area = QRectF(left, line, self.width() - left - 8, below - 2.4 * line)
        for number, (start, end) in enumerate(series.bands, 1):
            band = QRectF(left + start * area.width(), area.top(), max(3, (end - start) * area.width()), area.height())
            ink.fillRect(band, faded(theme.gold, 0.3))
            ink.write(QRectF(band.center().x() - line, 0, 2 * line, line), str(number), "label", theme.warning, MIDDLE)
        for share, text in zip((0, 0.5, 1), texts, strict=True):
            y = round(area.bottom() - share * area.height()) + 0.5
            ink.setPen(QPen(faded(theme.border, 0.7), 1))
            ink.drawLine(QLineF(left, y, area.right(), y))
            ink.write(QRectF(0, y - line / 2, left - 10, line), text, "small", theme.muted, RIGHT)
        for text, side in zip(series.labels, (LEFT, MIDDLE, RIGHT), strict=True):
            ink.write(QRectF(left, area.bottom() + 3, area.width(), line), text, "small", theme.muted, side)
        for plot in series.plots:
            _draw_plot(ink, plot, area, levels[0], levels[-1])


def _draw_plot(ink: Ink, plot: Plot, area: QRectF, bottom: float, top: float) -> None:
    theme, x = ink.theme, area.left() + np.multiply(plot.x, area.width())
    y = area.bottom() - (np.clip(plot.y, bottom, top) - bottom) / (top - bottom) * area.height()
    if x.size > _MANY and plot.style in ("dots", "ticks"):  # one for each few pixels is all that could show
        x, y = 3 * np.array(np.divmod(np.unique((x / 3).round() * 2**16 + (y / 3).round()), 2**16))
    points = [QPointF(*point) for point in zip(x.tolist(), y.tolist(), strict=True)]
    if plot.style == "bars":
        half = 0.42 * area.width() / len(points)
        for point in points:
            ink.fillRect(QRectF(point - QPointF(half, 0), QPointF(point.x() + half, area.bottom())), theme.accent)
    elif plot.style == "ticks":
        ink.setPen(pen(theme.flag, 2))
        ink.drawLines([QLineF(point, point - QPointF(0, 6)) for point in points])
    elif plot.style == "dots":
        ink.setPen(pen(faded(theme.accent, 0.5), 3 if len(points) > _MANY else 7 if len(points) > _FEW else 11))
        ink.drawPoints(QPolygonF(points))
    else:
        line = pen(theme.warning if plot.style == "dashes" else theme.accent, 2.5)
        line.setStyle(Qt.PenStyle.DashLine if plot.style == "dashes" else Qt.PenStyle.SolidLine)
        ink.setPen(line)
        ink.drawPolyline(QPolygonF(points))


def _levels(least: float, most: float) -> tuple[int, int, int]:
    """Return a round bottom, middle and top for an axis."""
    step = 10 ** max(0, len(str(int(most - least))) - 2) * (
        5 if str(int(most - least))[:2] >= "30" and most - least >= 30 else 1
    )
    bottom = int(least // step) * step
    half = max(1, math.ceil((most - bottom) / 2 / step)) * step
    return bottom, bottom + half, bottom + 2 * half
