from collections.abc import Iterable
from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Tally:
    def __new__(cls, grid: Grid) -> Self: ...
    def load(self, numbers: NDArray[np.int8], mine_count: int) -> None: ...
    def can_hold(self, part: NDArray[np.uint8], mines: int) -> bool: ...
    def chance_all_safe(self, cells: Iterable[int]) -> float: ...
