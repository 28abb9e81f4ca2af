import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

def closed_parts(
    grid: Grid, numbers: NDArray[np.int8], unproven: NDArray[np.uint8], safe: NDArray[np.uint8]
) -> list[list[int]]: ...
