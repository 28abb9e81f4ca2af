from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Guesser:
    def __new__(cls, grid: Grid) -> Self: ...
    def choose(self, numbers: NDArray[np.int8], mine_count: int) -> int: ...
