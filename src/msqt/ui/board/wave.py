"""A wave from the last cell: it sets off the mines of a loss, sweeps over a win, and brings in the assist's moves."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QEasingCurve, QObject, QSignalBlocker, QVariantAnimation

from msqt.rules.arrays import Mask, cells_of
from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.tiles import Highlight

_ENDING, _RIPPLE = 800, 300  # ms
_FRONT = 0.2  # the depth of the wave, as a share of its whole way
_REVEALED = (Face.MINE, Face.WRONG_FLAG, Face.SWEPT)


class Wave(QVariantAnimation):
    """Only the picture lags behind: the game has moved on, and takes input, from the first frame."""

    def __init__(self, item: BoardItem, parent: QObject) -> None:
        super().__init__(parent)
        self._item = item
        self.setStartValue(0.0)
        self.setEndValue(1.01 + _FRONT)
        self.setEasingCurve(QEasingCurve.Type.OutSine)
        self.valueChanged.connect(self._spread)

    def end_game(self, after: Faces, origin: Cell, crest: Highlight, assisted: Sequence[Cell]) -> None:
        lit = after == Face.MINE if crest is Highlight.BURST else np.ones(after.shape, bool)
        self._set_off(after, origin, crest, np.isin(after, _REVEALED) | _mask(after, assisted), lit, _ENDING)

    def ripple(self, after: Faces, origin: Cell, assisted: Sequence[Cell]) -> None:
        cells = _mask(after, assisted)
        self._set_off(after, origin, Highlight.GLOW, cells, cells, _RIPPLE)

    def _set_off(self, after: Faces, origin: Cell, crest: Highlight, waiting: Mask, lit: Mask, duration: int) -> None:
        self._before, self._after, self._crest, self._waiting, self._lit = self._item.faces, after, crest, waiting, lit
        rows, columns = np.indices(after.shape)
        distance = np.hypot(rows - origin[0], columns - origin[1])
        self._distance = distance / distance[waiting | lit].max(initial=1)
        with QSignalBlocker(self):
            self.setDuration(duration)
        self.start()
        self._spread(0.0)

    def cut_short(self) -> None:
        if self.state() == QVariantAnimation.State.Running:
            self.stop()
            self._spread(np.inf)

    def _spread(self, reach: float) -> None:
        passed = self._distance <= reach
        self._item.show_faces(np.where(self._waiting & ~passed, self._before, self._after))
        crest = passed & (self._distance > reach - _FRONT) & self._lit
        self._item.show_marks(Layer.WAVE, dict.fromkeys(cells_of(crest), self._crest))


def _mask(faces: Faces, cells: Sequence[Cell]) -> Mask:
    mask = np.zeros(faces.shape, bool)
    for cell in cells:
        mask[cell] = True
    return mask
