from typing import Self, final

from msqt._core.grid import Grid

@final
class Layout:
    def __new__(cls, grid: Grid) -> Self: ...

def first_deal(grid: Grid, mine_count: int, start: int, seed: int) -> bytes: ...
