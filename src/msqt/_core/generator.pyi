from collections.abc import Sequence
from typing import Literal, Self, final

import numpy as np
from numpy.typing import NDArray

from msqt._core.grid import Grid

@final
class Generator:
    def __new__(cls, grid: Grid) -> Self: ...
    @property
    def gave_up_repair(self) -> bool: ...
    def find(
        self, mine_count: int, start: int, stream: int, deals: int, grades: Sequence[str], repair: bool, one_click: bool
    ) -> tuple[bytes | None, int]: ...
    def grade(
        self, mines: NDArray[np.uint8], start: int
    ) -> Literal["easy", "medium", "hard", "stuck", "undecided"]: ...
