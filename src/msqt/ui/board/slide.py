"""Sliding a board whose edges wrap. It goes a notch at a time, so that every cell keeps its shape."""

from PySide6.QtCore import QObject, QPointF, QTimer, Signal

from msqt.ui.board.item import BoardItem
from msqt.ui.board.wrapping import Wrapping
from msqt.words.diagram import Diagram

_A_NOTCH = 45  # ms, when the board slides by itself


class Slide(QObject):
    moved = Signal()

    def __init__(self, item: BoardItem, parent: QObject) -> None:
        super().__init__(parent)
        self._item, self._goal = item, item.wrapping
        self._dragged = 0j  # notches, until they make a whole one
        self._pace = QTimer(self, interval=_A_NOTCH)
        self._pace.timeout.connect(self._go_on)

    @property
    def notch_size(self) -> tuple[float, float]:
        tiling, (rows, columns), ratio = self._item.tiling, self._item.wrapping.notch, self._item.ratio
        return tiling.orient(columns * tiling.stride / ratio, rows * tiling.pitch / ratio)

    def begin_drag(self) -> None:
        """Under a press, the board stands still."""
        self._dragged = 0j
        self._pace.stop()

    def drag(self, shift: QPointF) -> None:
        width, height = self.notch_size
        self._dragged += complex(shift.x() / width, shift.y() / height)
        right, down = round(self._dragged.real), round(self._dragged.imag)
        self._dragged -= complex(right, down)
        self.by(right, down)

    def by(self, right: int, down: int) -> None:
        self.to(self._item.wrapping.slid(*self._item.tiling.orient(down, right)))

    def to(self, wrapping: Wrapping) -> None:
        self._pace.stop()
        self._show(wrapping)

    def gather(self, diagram: Diagram, *, gently: bool) -> None:
        """Bring its numbers together: at once, or so that the eye can follow."""
        self._goal = self._item.wrapping.gathering(diagram)
        if gently and self._goal != self._item.wrapping:
            self._pace.start()
        else:
            self.to(self._goal)

    def _go_on(self) -> None:
        now = self._item.wrapping
        if now.spec == self._goal.spec and now != self._goal:
            self._show(now.toward(self._goal))
        else:
            self._pace.stop()

    def _show(self, wrapping: Wrapping) -> None:
        item = self._item
        if wrapping != item.wrapping:
            item.restyle(item.tiles, wrapping, item.ratio, clear=False)
            self.moved.emit()
