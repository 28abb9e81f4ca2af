"""A long list, whose rows are worded only as they come into view."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from msqt.app.charts import Row
from msqt.ui.looks.outline import pen
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.controls import scroll_by_finger
from msqt.ui.widgets.ink import CLEAR, RIGHT, Ink, height_of
from msqt.words.phrases import labels, split_labels

Index = QModelIndex | QPersistentModelIndex
_GAUGE = 34  # px


class Rows(QTableView):
    """A table of one column, since Orca walks all of a list before it says a word."""

    def __init__(self, skin: Skin, name: str, row_of: Callable[[Any], Row]) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self._skin, self._model = skin, _Model(self, row_of)
        self.setModel(self._model)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # or the whole page scrolls too
        self.setMinimumHeight(3 * skin.target)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.hide()
        scroll_by_finger(self)

    @property
    def chosen(self) -> Any:
        return self._model.items[max(0, self.currentIndex().row())] if self._model.items else None

    def show_items(self, items: Sequence[Any]) -> None:
        self._model.beginResetModel()
        self._model.items = items
        self._model.endResetModel()
        self._size_rows()
        self.choose(0)

    def choose(self, number: int) -> None:
        self.setCurrentIndex(self._model.index(number, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_rows()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, count = self.verticalHeader().defaultSectionSize(), len(self._model.items)
        with Ink(self.viewport(), self._skin) as ink:
            for number in range(max(0, self.rowAt(0)), count):
                area = QRect(0, self.rowViewportPosition(number), self.viewport().width(), height)
                if area.top() > event.rect().bottom():
                    break
                if number == self.currentIndex().row():
                    ink.plate(area, "button", ink.theme.hover, CLEAR)
                    if self.hasFocus():
                        ink.ring(area, ink.theme.accent)
                self._draw(ink, area.adjusted(10, 0, -10, 0), self._fitted(number))

    def _size_rows(self) -> None:
        skin, width = self._skin, self.viewport().width() - 20
        firsts = map(self._fitted, range(min(30, len(self._model.items))))
        rooms = ((row.detail, width - skin.em - (_GAUGE + 12) * (row.share is not None)) for row in firsts)
        detail = max((height_of(skin, text, "small", room) for text, room in rooms), default=0)
        self.verticalHeader().setDefaultSectionSize(max(skin.target, skin.line + detail + 14))

    def _fitted(self, number: int) -> Row:
        """The end of a title that would be cut short goes into the detail."""
        row, width_of = self._model.row(number), self._skin.metrics["button"].width_of
        room = self.viewport().width() - 28 - width_of(row.value) - (_GAUGE + 12) * (row.share is not None)
        if not row.detail or width_of(row.title) <= room:
            return row
        first, *rest = split_labels(row.title)
        return row._replace(title=first, detail=labels(*rest, row.detail))

    def _draw(self, ink: Ink, area: QRect, row: Row) -> None:
        if row.share is not None:
            _draw_gauge(ink, QPointF(area.left() + _GAUGE / 2, area.center().y() + 1), row.share)
            area = area.adjusted(_GAUGE + 12, 0, 0, 0)
        top = QRect(area.left(), area.top() + 6, area.width(), self._skin.line) if row.detail else area
        value = self._skin.metrics["button"].width_of(row.value)
        ink.write(top, row.value, "button", ink.colour_of(row.tone), RIGHT)
        ink.write(
            top.adjusted(0, 0, -value - 8, 0), row.title, "text" if row.share is None else "button", ink.theme.text
        )
        ink.wrap(area.adjusted(0, 7 + self._skin.line, 0, 0), row.detail, "small", ink.theme.muted)


def _draw_gauge(ink: Ink, middle: QPointF, share: float) -> None:
    """A ring that is as full as the board was cleared, around a tick if it is whole."""
    theme, circle = ink.theme, QRectF(2 - _GAUGE / 2, 2 - _GAUGE / 2, _GAUGE - 4, _GAUGE - 4).translated(middle)
    for colour, part in ((theme.border, 1.0), (theme.good if share == 1 else theme.flag, share)):
        ink.setPen(pen(colour, 4))
        ink.drawArc(circle, 90 * 16, round(-360 * 16 * part))
    ink.icon(middle, "check" if share == 1 else "close", theme.good if share == 1 else theme.muted, 18)


class _Model(QAbstractListModel):
    def __init__(self, parent: Rows, row_of: Callable[[Any], Row]) -> None:
        super().__init__(parent)
        self._row_of = row_of
        self.items: Sequence[Any] = ()

    def row(self, number: int) -> Row:
        return self._row_of(self.items[number])

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self.row(index.row()).spoken if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        """A reader would say "1" before each row."""
