from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Techniques:
    def __new__(cls, grid: Grid) -> Self: ...
    @property
    def spent(self) -> int: ...
    def read(self, numbers: NDArray[np.int8], mine_count: int) -> tuple[int, list[int]]: ...
    def find(
        self, mine_count: int, technique: int, most: int, stream: int, deals: int
    ) -> tuple[NDArray[np.int8] | None, int]: ...
