"""Where the cells lie, in whole device pixels so that every tile is sharp."""

import math

from msqt.rules.spec import Cell, Spec
from msqt.rules.variants import VARIANTS

# In cell widths: a row's pitch, a tile's height, and the shift of the odd rows.
_PROPORTIONS = {"squares": (1.0, 1.0, 0.0), "hexagons": (math.sqrt(3) / 2, 2 / math.sqrt(3), 0.5)}


class Tiling:
    def __init__(self, spec: Spec, side: int) -> None:
        """`side` is a cell's width."""
        self.spec, self.side, self.shape = spec, side, VARIANTS[spec.variant].tiling
        pitch, tile_height, shift = (side * proportion for proportion in _PROPORTIONS[self.shape])
        self.pitch, self.tile_height, self.shift = round(pitch), round(tile_height), int(shift)

    @property
    def is_seamless(self) -> bool:
        """Whether the tiles cover the board's rectangle exactly once."""
        return self.pitch == self.tile_height

    @property
    def size(self) -> tuple[int, int]:
        return self.side * self.spec.width + self.shift, self.pitch * (self.spec.height - 1) + self.tile_height

    def corner(self, cell: Cell) -> tuple[int, int]:
        return cell[1] * self.side + cell[0] % 2 * self.shift, cell[0] * self.pitch

    def centre(self, cell: Cell) -> tuple[float, float]:
        x, y = self.corner(cell)
        return x + self.side / 2, y + self.tile_height / 2

    def cell_at(self, x: float, y: float) -> Cell | None:
        """In both tilings, a point belongs to the cell with the nearest centre."""
        above = math.floor((y - self.tile_height / 2) / self.pitch)
        near = [(row, math.floor((x - row % 2 * self.shift) / self.side)) for row in (above + 1, above)]
        row, column = min(near, key=lambda cell: math.dist(self.centre(cell), (x, y)))
        return (row, column) if 0 <= row < self.spec.height and 0 <= column < self.spec.width else None

    def within(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """Return the rows and columns whose tiles may reach into a rectangle."""
        rows = range(
            max(0, int(top - self.tile_height) // self.pitch + 1), min(self.spec.height, int(bottom) // self.pitch + 1)
        )
        columns = range(max(0, int(left - self.shift) // self.side), min(self.spec.width, int(right) // self.side + 1))
        return rows, columns


def largest_side(spec: Spec, width: float, height: float) -> int:
    """Return the widest cell with which the whole board fits; at least 2."""
    side = max(2, int(width / spec.width))
    while side > 2 and ((size := Tiling(spec, side).size)[0] > width or size[1] > height):
        side -= 1
    return side
