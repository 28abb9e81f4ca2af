"""A stroke of the mouse or a finger in the editor."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF

from msqt.app.board.intents import Intent
from msqt.rules.spec import Cell
from msqt.ui.board.view import BoardView


class Brush:
    def __init__(self, view: BoardView, intend: Callable[[Intent, Cell], None]) -> None:
        self._view, self._intend = view, intend
        self._last: QPointF | None = None
        self._painted: set[Cell] = set()

    @property
    def in_hand(self) -> bool:
        editing = self._view.shown.editing
        return editing is not None and editing.brush is not None

    def move_to(self, point: QPointF) -> None:
        """Paint each cell on the way, however quick the stroke."""
        way, self._last = QLineF(point if self._last is None else self._last, point), point
        steps = int(3 * way.length() / self._view.cell_size) + 1
        for step in range(steps + 1):
            if (cell := self._view.cell_at(way.pointAt(step / steps))) and cell not in self._painted:
                intent = Intent.PAINT if self._painted else Intent.OPEN
                self._painted.add(cell)
                self._intend(intent, cell)

    def lift(self) -> None:
        self._last, self._painted = None, set()
