from collections.abc import Iterable
from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Prover:
    def __new__(cls, grid: Grid) -> Self: ...
    @property
    def spent(self) -> int: ...
    def load(self, numbers: NDArray[np.int8], mines: NDArray[np.uint8], mine_count: int) -> None: ...
    def proves(self, clues: Iterable[int], cell: int, with_count: bool, mine: bool = False) -> bool: ...
