"""The explosion of a lost game: a wave from the fatal cell that sets off each mine as it passes."""

import numpy as np
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face, Faces
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.tiles import Highlight

_DURATION = 800  # ms
_FRONT = 0.16  # the depth of the wave, as a share of its whole way


class Blast(QVariantAnimation):
    """Only the picture lags behind: the game is over, and takes input, from the first frame."""

    def __init__(self, item: BoardItem, parent: QObject) -> None:
        super().__init__(parent)
        self._item = item
        self.setStartValue(0.0)
        self.setEndValue(1.01 + _FRONT)
        self.setDuration(_DURATION)
        self.setEasingCurve(QEasingCurve.Type.OutSine)
        self.valueChanged.connect(self._spread)

    def set_off(self, after: Faces) -> None:
        self._before, self._after = self._item.faces, after
        rows, columns = np.indices(after.shape)
        row, column = cells_of(after == Face.EXPLODED)[0]
        distance = np.hypot(rows - row, columns - column)
        self._distance = np.where(np.isin(after, (Face.MINE, Face.WRONG_FLAG)), distance / distance.max(), 0)
        self.start()
        self._spread(0.0)

    def cut_short(self) -> None:
        if self.state() == QVariantAnimation.State.Running:
            self.stop()
            self._spread(2.0)

    def _spread(self, reach: float) -> None:
        passed = self._distance <= reach
        self._item.show_faces(np.where(passed, self._after, self._before))
        bursting = passed & (self._distance > reach - _FRONT) & (self._after == Face.MINE)
        self._item.show_marks(Layer.BLAST, dict.fromkeys(cells_of(bursting), Highlight.BURST))
