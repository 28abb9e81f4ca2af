"""The odds of a mine, written on every hidden cell."""

from PySide6.QtCore import QObject, Signal

from msqt.logic.analysis import analyse
from msqt.logic.phrases import percent
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.tiles import Odds, Tile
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

    def _deliver(self, result: tuple[dict[Cell, Tile], bool]) -> None:
        self._item.show_marks(Layer.ODDS, result[0])
        if result[1]:
            self.estimated = True
            self.changed.emit()


def _odds(position: Position) -> tuple[dict[Cell, Tile], bool]:
    """A flag that is provably right needs no figure over it."""
    analysis = analyse(position)
    cells = cells_of((position.numbers < 0) & ~(position.flags & analysis.mined))
    percents = {cell: percent(float(analysis.probability[cell])) for cell in cells}
    return {
        cell: Odds(value, not analysis.exact and 0 < value < 100, bool(position.flags[cell]))
        for cell, value in percents.items()
    }, not analysis.exact
