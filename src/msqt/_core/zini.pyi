from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Clearing:
    def __new__(
        cls, grid: Grid, numbers: NDArray[np.int8], mines: NDArray[np.uint8], order: NDArray[np.int16]
    ) -> Self: ...
    @property
    def openings(self) -> int: ...
    @property
    def islands(self) -> int: ...
    def zini(self, human: bool) -> int: ...
