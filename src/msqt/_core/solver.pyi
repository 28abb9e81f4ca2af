from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

class Contradiction(Exception): ...

@final
class Solver:
    def __new__(cls, grid: Grid) -> Self: ...
    def analyse(self, numbers: NDArray[np.int8], mine_count: int) -> tuple[bytes, bytes, bytes, bool]: ...
