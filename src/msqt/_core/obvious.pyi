from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Obvious:
    def __new__(cls, grid: Grid) -> Self: ...
    def play(self, shown: NDArray[np.int8], numbers: NDArray[np.int8], pairs: bool) -> tuple[list[int], list[int]]: ...
