"""What spreads from the last cell: a cascade's tide, the assist's moves, the blasts of a loss, the glint of a win."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEasingCurve, QObject, QSignalBlocker, QVariantAnimation

from msqt.rules.arrays import Mask, cells_of
from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.marks import Highlight
from msqt.ui.board.tiles import WET
from msqt.ui.board.tiling import Codes

_ENDING = 900  # ms
_TIDE, _PER_CELL, _LONGEST_TIDE = 160, 22, 520  # ms
_FRONT = 0.2  # the depth of the wave, as a share of its whole way
_DEPTHS = np.array([-0.5, 0.5, 1.5]) * _FRONT  # how far ahead of the wave each depth of water begins
_REVEALED = (Face.MINE, Face.WRONG_FLAG, Face.SWEPT)

Ahead = NDArray[np.float64]  # how far each cell is ahead of the wave


class Wave(QVariantAnimation):
    """It is only a picture: the game has moved on, and takes input, from the first frame."""

    def __init__(self, item: BoardItem, parent: QObject) -> None:
        super().__init__(parent)
        self._item = item
        self.setStartValue(0.0)
        self.setEndValue(1.01 + _FRONT)
        self.setEasingCurve(QEasingCurve.Type.OutSine)
        self.valueChanged.connect(self._spread)

    def ebb(self, after: Faces, tints: Codes | int, origin: Cell) -> None:
        """Every number shows at once, under water that then runs off."""

        def show(ahead: Ahead) -> None:
            self._item.show_faces(after, tints + _DEPTHS.searchsorted(ahead) * opened * WET)

        opened = (after >= 0) & (self._item.faces < 0)
        self._set_off(show, origin, opened)

    def end_game(self, after: Faces, origin: Cell, crest: Highlight, assisted: Sequence[Cell]) -> None:
        def show(ahead: Ahead) -> None:
            self._item.show_faces(np.where(waiting & (ahead > 0), before, after))
            self._item.show_marks(Layer.WAVE, dict.fromkeys(cells_of(lit & (ahead <= 0) & (ahead > -_FRONT)), crest))

        before, waiting = self._item.faces, np.isin(after, _REVEALED)
        lit = after == Face.MINE if crest is Highlight.BURST else np.ones(after.shape, bool)
        for cell in assisted:
            waiting[cell] = True
        self._set_off(show, origin, waiting | lit, _ENDING)

    def cut_short(self) -> None:
        if self.state() == QVariantAnimation.State.Running:
            self.stop()
            self._spread(2.0)

    def _set_off(self, show: Callable[[Ahead], None], origin: Cell, cells: Mask, duration: int | None = None) -> None:
        height, width = cells.shape
        distance = _distances(height, width)[height - origin[0] :, width - origin[1] :][:height, :width]
        if self._item.wrapping.wraps:
            around = _distances(height, width)[height - height // 2 :, width - width // 2 :][:height, :width]
            distance = np.roll(around, (origin[0] - height // 2, origin[1] - width // 2), (0, 1))
        furthest = (distance * cells).max(initial=1)
        self._show, self._distance = show, distance / furthest
        with QSignalBlocker(self):
            self.setDuration(duration or min(_LONGEST_TIDE, int(_TIDE + _PER_CELL * furthest)))
            self.start()
        self._spread(0.0)

    def _spread(self, reach: float) -> None:
        self._show(self._distance - reach)


@lru_cache(1)
def _distances(height: int, width: int) -> NDArray[np.float64]:
    """Return how far each place is from (height, width), as far around as a board of this size can reach."""
    rows, columns = np.ogrid[-height:height, -width:width]
    return np.hypot(rows, columns, dtype=np.float64)
