"""Where the cells lie, in whole device pixels so that every tile is sharp."""

import math
from typing import TypeVar

from msqt.rules.spec import Cell, Spec
from msqt.rules.trail import CELL
from msqt.rules.variants import VARIANTS

Axis = TypeVar("Axis")

# In cell widths: a row's pitch, a tile's height, and the shift of the odd rows.
_PROPORTIONS = {"squares": (1.0, 1.0, 0.0), "hexagons": (math.sqrt(3) / 2, 2 / math.sqrt(3), 0.5)}


class Tiling:
    """A turned board has its rows running down the screen. Points and sizes are on the screen's axes."""

    def __init__(self, spec: Spec, side: int, *, turned: bool = False) -> None:
        """`side` is the distance between two cells of a row."""
        self.spec, self.side, self.shape, self.turned = spec, side, VARIANTS[spec.variant].tiling, turned
        pitch, tile_height, shift = (side * proportion for proportion in _PROPORTIONS[self.shape])
        self.pitch, self.tile_height, self.shift = round(pitch), round(tile_height), int(shift)

    @property
    def is_seamless(self) -> bool:
        """Whether the tiles cover the board's rectangle exactly once."""
        return self.pitch == self.tile_height

    @property
    def size(self) -> tuple[int, int]:
        across, down = self.side * self.spec.width + self.shift, self.pitch * (self.spec.height - 1) + self.tile_height
        return self.orient(across, down)

    def orient(self, along: Axis, across: Axis) -> tuple[Axis, Axis]:
        """Turn measures along and across the rows into x and y, or back."""
        return (across, along) if self.turned else (along, across)

    def tile_size(self, cells: int = 1) -> tuple[int, int]:
        return self.orient(self.side * cells, self.tile_height)

    def corner(self, cell: Cell) -> tuple[int, int]:
        return self.orient(cell[1] * self.side + cell[0] % 2 * self.shift, cell[0] * self.pitch)

    def centre(self, cell: Cell) -> tuple[float, float]:
        (x, y), (width, height) = self.corner(cell), self.tile_size()
        return x + width / 2, y + height / 2

    def cell_at(self, x: float, y: float) -> Cell | None:
        """In both tilings, a point belongs to the cell with the nearest centre."""
        along, across = self.orient(x, y)
        above = math.floor((across - self.tile_height / 2) / self.pitch)
        near = [(row, math.floor((along - row % 2 * self.shift) / self.side)) for row in (above + 1, above)]
        row, column = min(near, key=lambda cell: math.dist(self.centre(cell), (x, y)))
        return (row, column) if 0 <= row < self.spec.height and 0 <= column < self.spec.width else None

    def to_trail(self, x: float, y: float) -> tuple[float, float]:
        along, across = self.orient(x, y)
        return CELL * along / self.side, CELL * (across - (self.tile_height - self.pitch) / 2) / self.pitch

    def from_trail(self, x: float, y: float) -> tuple[float, float]:
        return self.orient(x / CELL * self.side, y / CELL * self.pitch + (self.tile_height - self.pitch) / 2)

    def within(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """Return the rows and columns whose tiles may reach into a rectangle."""
        (left, top), (right, bottom) = self.orient(left, top), self.orient(right, bottom)
        rows = range(
            max(0, int(top - self.tile_height) // self.pitch + 1), min(self.spec.height, int(bottom) // self.pitch + 1)
        )
        columns = range(max(0, int(left - self.shift) // self.side), min(self.spec.width, int(right) // self.side + 1))
        return rows, columns


def largest_side(spec: Spec, width: float, height: float, *, turned: bool = False) -> int:
    """Return the widest cell with which the whole board fits; at least 2."""
    side = max(2, int((height if turned else width) / spec.width))
    while side > 2 and ((size := Tiling(spec, side, turned=turned).size)[0] > width or size[1] > height):
        side -= 1
    return side
