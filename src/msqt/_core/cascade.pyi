import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

def cascade(grid: Grid, numbers: NDArray[np.int8], closed: NDArray[np.uint8], start: int) -> NDArray[np.short]: ...
def bbbv(grid: Grid, numbers: NDArray[np.int8], mines: NDArray[np.uint8], opened: NDArray[np.uint8]) -> int: ...
