"""The end of a game, as a wave from the last cell: it sets off the mines of a loss, and sweeps over a win."""

import numpy as np
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.tiles import Highlight

_DURATION = 800  # ms
_FRONT = 0.2  # the depth of the wave, as a share of its whole way
_REVEALED = (Face.MINE, Face.WRONG_FLAG, Face.SWEPT)


class Wave(QVariantAnimation):
    """Only the picture lags behind: the game is over, and takes input, from the first frame."""

    def __init__(self, item: BoardItem, parent: QObject) -> None:
        super().__init__(parent)
        self._item = item
        self.setStartValue(0.0)
        self.setEndValue(1.01 + _FRONT)
        self.setDuration(_DURATION)
        self.setEasingCurve(QEasingCurve.Type.OutSine)
        self.valueChanged.connect(self._spread)

    def set_off(self, after: Faces, origin: Cell, crest: Highlight) -> None:
        self._before, self._after, self._crest = self._item.faces, after, crest
        rows, columns = np.indices(after.shape)
        distance = np.hypot(rows - origin[0], columns - origin[1])
        self._distance, self._waiting = distance / distance.max(), np.isin(after, _REVEALED)
        self._lit = after == Face.MINE if crest is Highlight.BURST else np.ones(after.shape, bool)
        self.start()
        self._spread(0.0)

    def cut_short(self) -> None:
        if self.state() == QVariantAnimation.State.Running:
            self.stop()
            self._spread(2.0)

    def _spread(self, reach: float) -> None:
        passed = self._distance <= reach
        self._item.show_faces(np.where(self._waiting & ~passed, self._before, self._after))
        crest = passed & (self._distance > reach - _FRONT) & self._lit
        self._item.show_marks(Layer.WAVE, dict.fromkeys(cells_of(crest), self._crest))
