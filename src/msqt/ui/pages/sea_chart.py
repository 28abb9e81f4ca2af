"""The path, as a chart: its islands in rows that wind to and fro, with a dotted course between them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Row
from msqt.app.learn import words
from msqt.app.learn.course import Island, Stop, islands
from msqt.language import _
from msqt.model.learning import Progress
from msqt.ui.board.pictures import Picture, drawn_as, of_variant
from msqt.ui.looks.outline import Colour, faded, pen, star
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.controls import Region, column, scrolling
from msqt.ui.widgets.ink import CLEAR, MIDDLE, Ink, height_of
from msqt.ui.widgets.layout import grows_down
from msqt.ui.widgets.tiles import ARROWS, Tile
from msqt.words.phrases import sentences

_LEAST_WIDTH, _MOST_IN_A_ROW = 7.2, 6  # ems for an island; islands
_LARGEST, _SHORE, _PIP = 128, 8, 16  # px
_MARGIN, _SWELL = 14, 18  # px beside a row, where the course turns; and by which every other island lies lower


def emblem_of(island: Island) -> Picture:
    return drawn_as("square", island.picture) if island.picture else of_variant(island.variant)


def draw_pip(ink: Ink, middle: QPointF, state: words.State, rim: Colour, radius: float = 5.5) -> None:
    """A ring, half full or full, or a star."""
    disc = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(middle)
    ink.setPen(pen(rim, 1.5))
    ink.setBrush(QColor(ink.theme.gold) if state in ("done", "perfect") else CLEAR)
    if state == "perfect":
        (points := star(1.55 * radius, 0.75 * radius, 5)).closeSubpath()
        ink.save()
        ink.translate(middle)
        ink.rotate(-90)
        ink.drawPath(points)
        ink.restore()
        return
    ink.drawEllipse(disc)
    if state == "begun":
        ink.setBrush(QColor(ink.theme.gold))
        ink.drawPie(disc, 90 * 16, 180 * 16)


class Land(Tile):
    """An island, with a pip for its lesson and each board. The next one has a golden shore."""

    def __init__(self, chart: "SeaChart", island: Island) -> None:
        super().__init__(chart.skin, Row(_(island.title)), picture=emblem_of(island).drawn)
        self._chart, self.island = chart, island
        self.states: Sequence[words.State] = ()
        self.is_next = False
        self.side = _LARGEST

    @property
    def land(self) -> QRectF:
        return QRectF((self.width() - self.side) // 2, _SHORE, self.side, self.side)

    def show_progress(self, progress: Progress, following: Stop | None) -> None:
        stops, is_next = self.island.stops, following is not None and following.island is self.island
        states = [words.state_of(stop, progress) for stop in stops]
        if (states, is_next) != (self.states, self.is_next):
            self.states, self.is_next = states, is_next
            self.setAccessibleDescription(sentences(words.on_an_island(stops, progress), _("It is next.") * is_next))
            self.update()

    def heightForWidth(self, width: int) -> int:
        return self.side + 2 * _SHORE + height_of(self.skin, self.row.title, "label", width - 4) + _PIP + 8

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._chart.make_the_stop(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._chart.steer(self, event.key()):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        land, beach = self.land, self.side / 9
        with Ink(self, self.skin) as ink:
            theme = ink.theme
            if self.isDown() or self.skin.hovers_on(self):
                ink.plate(self.rect(), "card", faded(theme.foam, 0.18), CLEAR)
            ink.plate(land, "card", theme.open[0], CLEAR)
            shore, width = (theme.gold, 6) if self.is_next else (theme.foam, 3.5)
            ink.ring(land.adjusted(1 - width, 1 - width, width - 1, width - 1), shore, width, 3 + round(width))
            self.draw_picture(ink, land.adjusted(beach, beach, -beach, -beach).toRect())
            words_at = QRectF(2, land.bottom() + _SHORE, self.width() - 4, self.height())
            below = words_at.top() + ink.wrap(words_at, self.row.title, "label", theme.on_hidden, MIDDLE)
            for index, state in enumerate(self.states):
                middle = QPointF(self.width() / 2 + (index - len(self.states) // 2) * (_PIP + 1), below + _PIP / 2 + 2)
                draw_pip(ink, middle, state, faded(theme.on_hidden, 0.75), 5)
            ink.focus_ring(rounding=4)


class SeaChart(QWidget):
    """It is one Tab stop. Down and Up follow the path, and Left and Right go the way that they point."""

    def __init__(self, skin: Skin, choose: Callable[[Island], None]) -> None:
        super().__init__()
        self.skin = skin
        self.lands = [Land(self, island) for island in islands()]
        for land in self.lands:
            land.runs(partial(choose, land.island)).setParent(self)
        grows_down(self)

    def make_the_stop(self, chosen: Land) -> None:
        for land in self.lands:
            land.setFocusPolicy(Qt.FocusPolicy.StrongFocus if land is chosen else Qt.FocusPolicy.ClickFocus)

    def steer(self, land: Land, key: int) -> bool:
        index, step = self.lands.index(land), ARROWS.get(key, 0)
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and index // self._in_a_row(self.width()) % 2:
            step = -step
        if step:
            self.lands[(index + step) % len(self.lands)].setFocus(Qt.FocusReason.TabFocusReason)
        return bool(step)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return max(place.bottom() for place in self._places(width, 0)) + _SHORE

    def resizeEvent(self, event: QResizeEvent) -> None:
        for land, place in zip(self.lands, self._places(self.width(), self.height()), strict=True):
            land.setGeometry(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        course = QPainterPath()
        for start, end in pairwise(land.land.translated(land.pos()) for land in self.lands):
            turns = abs(end.center().x() - start.center().x()) < 2
            way = 1 if (start.center().x() > self.width() / 2 if turns else end.x() > start.x()) else -1
            out = QPointF(way * (start.width() / 2 + _SHORE), 0)
            first, last = start.center() + out, end.center() + (out if turns else -out)
            shore = min(first.x(), self.width() - first.x())
            bend = QPointF(way * 1.25 * min(shore - 4, 70) if turns else (last.x() - first.x()) / 2, 0)
            course.moveTo(first)
            course.cubicTo(first + bend, last + (bend if turns else -bend), last)
        with Ink(self, self.skin) as ink:
            (dots := pen(ink.theme.foam, 3.5)).setDashPattern([0.3, 2.4])
            ink.strokePath(course, dots)

    def _in_a_row(self, width: int) -> int:
        return max(1, min(_MOST_IN_A_ROW, int((width - 2 * _MARGIN) / (_LEAST_WIDTH * self.skin.em))))

    def _places(self, width: int, height: int) -> list[QRect]:
        """Spare `height` is shared among the rows."""
        count = self._in_a_row(width)
        wide, rows = (
            (width - 2 * _MARGIN) // count,
            [self.lands[i : i + count] for i in range(0, len(self.lands), count)],
        )
        for land in self.lands:
            land.side = max(48, min(_LARGEST, wide * 7 // 10))
        tall = [max(land.heightForWidth(wide) for land in row) + _SWELL * (count > 1) for row in rows]
        gap, places = max(0, height - sum(tall) - 2 * _SHORE) // (len(rows) + 1), list[QRect]()
        for number, row in enumerate(rows):
            top = _SHORE + sum(tall[:number]) + (number + 1) * gap
            for index, land in enumerate(row):
                across = count - 1 - index if number % 2 else index
                places.append(
                    QRect(_MARGIN + across * wide, top + _SWELL * (across % 2), wide, land.heightForWidth(wide))
                )
        return places


class Sea(Region):
    """The chart scrolls within it, so that the rest of Learn stays in sight."""

    def __init__(self, skin: Skin, choose: Callable[[Island], None]) -> None:
        super().__init__(_("Islands, by Down and Up"))
        self._skin, self.chart = skin, SeaChart(skin, choose)
        self.area = scrolling(self.chart)
        column(self, self.area).setContentsMargins(2, 2, 2, 2)

    def bring_into_view(self, land: QWidget) -> None:
        QTimer.singleShot(0, land, lambda: self.area.ensureWidgetVisible(land, 0, self.height() // 5))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 11 * self._skin.em)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def hasHeightForWidth(self) -> bool:
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            ink.plate(self.rect(), "card", ink.theme.hidden[2], ink.theme.border)
