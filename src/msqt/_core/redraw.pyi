from collections.abc import Iterable
from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Redraw:
    def __new__(cls, grid: Grid) -> Self: ...
    def draw(
        self, numbers: NDArray[np.int8], layout: NDArray[np.uint8], cells: Iterable[int], mine: bool, seed: int
    ) -> bytes | None: ...
