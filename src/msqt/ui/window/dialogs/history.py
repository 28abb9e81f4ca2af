"""The list of past games. Rows are worded only as they come into view."""

import datetime
from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from msqt.language import N_, _
from msqt.records.statistics import Entry
from msqt.rules.metrics import format_time
from msqt.words.names import OUTCOME_NAMES, category_name, daily_name

Index = QModelIndex | QPersistentModelIndex


def _result(entry: Entry) -> str:
    outcome = _(OUTCOME_NAMES[entry.outcome])
    if entry.ranked:
        return outcome
    return _("{outcome}, practice", outcome=outcome) if entry.practice else _("{outcome}, unranked", outcome=outcome)


_COLUMNS: dict[str, Callable[[Entry], str]] = {
    N_("When"): lambda entry: f"{datetime.datetime.fromtimestamp(entry.began):%Y-%m-%d %H:%M}",
    N_("Board"): lambda entry: daily_name(entry.day) if entry.day else category_name(entry.category),
    N_("Result"): _result,
    N_("Time"): lambda entry: format_time(entry.time),
    N_("3BV"): lambda entry: str(entry.bbbv),
    N_("3BV/s"): lambda entry: "" if entry.assist or entry.metrics.speed is None else f"{entry.metrics.speed:.2f}",
    N_("Efficiency"): lambda entry: (
        "" if entry.assist or entry.metrics.efficiency is None else f"{entry.metrics.efficiency:.0f}%"
    ),
}
BOARD_COLUMN, _FIRST_FIGURE = 1, 3


class History(QAbstractTableModel):
    entries: list[Entry] | tuple[()] = ()

    def show(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(_COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return list(_COLUMNS.values())[index.column()](self.entries[index.row()])
        return _alignment(index.column()) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return _(list(_COLUMNS)[section])
        return _alignment(section) if role == Qt.ItemDataRole.TextAlignmentRole else None


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column >= _FIRST_FIGURE else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
