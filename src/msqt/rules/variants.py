"""The variants. Each is a neighbour table and a layout, and nothing more."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from msqt._core.grid import Grid

Offsets = tuple[tuple[int, int], ...]


class Variant(NamedTuple):
    even_rows: Offsets  # (rows, columns) from a cell to each of its neighbours
    odd_rows: Offsets
    tiling: Literal["squares", "hexagons"]
    chequered: bool = False


_TOUCHING = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_KNIGHT_MOVES = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))

VARIANTS = {
    "square": Variant(_TOUCHING, _TOUCHING, "squares"),
    "hex": Variant(
        ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)),
        ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)),
        "hexagons",
    ),
    "knight": Variant(_KNIGHT_MOVES, _KNIGHT_MOVES, "squares", chequered=True),
}


@lru_cache(maxsize=32)
def neighbour_grid(variant: str, width: int, height: int) -> Grid:
    """Return the core's neighbour table for a board of this shape."""
    rows, columns = np.divmod(np.arange(width * height), width)
    offsets = np.array([VARIANTS[variant].even_rows, VARIANTS[variant].odd_rows])[rows % 2]
    rows, columns = rows[:, None] + offsets[..., 0], columns[:, None] + offsets[..., 1]
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    table = np.full((width * height, 8), -1)
    table[:, : offsets.shape[1]] = np.where(inside, rows * width + columns, -1)
    return Grid(table)
