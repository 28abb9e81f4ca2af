"""The odds of a mine, written on every hidden cell."""

from PySide6.QtCore import QObject, Signal

from msqt.logic.analysis import analyse
from msqt.logic.phrases import percent
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.tiles import Odds
from msqt.ui.jobs import Job


class Overlay(QObject):
    changed = Signal()

    def __init__(self, item: BoardItem, parent: QObject) -> None:
        super().__init__(parent)
        self._item = item
        self._position: Position | None = None
        self.estimated = False
        self.counting = Job(self)

    def show(self, position: Position | None) -> None:
        if position is not self._position:
            self._position, self.estimated = position, False
            self.counting.cancel()
            self._item.show_marks(Layer.ODDS, {})
            if position:
                self.counting.start(lambda _: _odds(position), self._deliver)

    def _deliver(self, odds: dict[Cell, Odds]) -> None:
        self._item.show_marks(Layer.ODDS, odds)
        if any(each.estimate for each in odds.values()):
            self.estimated = True
            self.changed.emit()


def _odds(position: Position) -> dict[Cell, Odds]:
    """A flag that is provably right needs no figure over it."""
    analysis, odds = analyse(position), {}
    for cell in cells_of((position.numbers < 0) & ~(position.flags & analysis.mined)):
        value = percent(float(analysis.probability[cell]))
        odds[cell] = Odds(value, not analysis.exact and 0 < value < 100, bool(position.flags[cell]))
    return odds
