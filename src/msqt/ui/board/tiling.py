"""Where the cells of any periodic tiling lie, in whole device pixels so that every tile is sharp."""

import math
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from msqt.rules.arrays import Mask
from msqt.rules.pattern import KINDS, Pattern, Polygon, Step, kind_of, middle
from msqt.rules.spec import Cell
from msqt.rules.trail import CELL
from msqt.ui.looks.outline import Outline

Axis = TypeVar("Axis")
Codes = NDArray[np.int64]

MOST_CORNERS = 8
_WIDEST = 1.08  # cell widths, for what is drawn on a cell, so that large and small cells have like numbers
_AROUND = sorted(product((-1, 0, 1), (-2, -1, 0, 1, 2)), key=lambda step: math.hypot(*step))  # a cell itself first


class Shape(NamedTuple):
    """The cells of one kind share their tiles."""

    corners: Polygon  # within the tile, on the screen's axes
    shade: int  # which of a theme's three colours it has
    width: float  # of what is drawn on it

    @property
    def size(self) -> tuple[int, int]:
        return round(max(each.real for each in self.corners)), round(max(each.imag for each in self.corners))

    @property
    def centre(self) -> complex:
        return middle(self.corners)

    def outline(self) -> Outline:
        return Outline([(corner - self.centre) * 100 / self.width for corner in self.corners], 100 / self.width)

    def holds(self, place: complex) -> bool:
        edges = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
        return all(((end - start).conjugate() * (place - start)).imag >= 0 for start, end in edges)


class Tiling:
    """A turned board has its rows running down the screen. Points and sizes are on the screen's axes."""

    def __init__(self, pattern: Pattern, rows: int, columns: int, side: int, *, turned: bool = False) -> None:
        self.pattern, self.rows, self.columns, self.side, self.turned = pattern, rows, columns, side, turned
        self.stride, self.pitch = (max(2, round(side * step)) for step in pattern.step)
        # Neighbours round a corner that they share alike, so no gap opens between them.
        xs = [[math.floor(corner.real * self.stride + 0.501) for corner in each] for each in pattern.polygons]
        ys = [[math.floor(corner.imag * self.pitch + 0.501) for corner in each] for each in pattern.polygons]
        left, top = min(map(min, xs)), min(map(min, ys))
        self.shifts = [min(each) - left for each in xs]  # of a tile, along its row
        self._reach = max(map(max, xs)) - left, max(map(max, ys)) - top
        self.shapes = []
        for kind, (along, across) in enumerate(zip(xs, ys, strict=True)):
            corners = [complex(*self.orient(x - min(along), y - top)) for x, y in zip(along, across, strict=True)]
            shade = (kind in (1, 2)) * (1 + pattern.chequered)
            polygon = tuple(corners[::-1] if turned else corners)
            self.shapes.append(Shape(polygon, shade, min(_inner_width(polygon), _WIDEST * side)))

    @property
    def is_seamless(self) -> bool:
        """Whether the tiles cover the board's rectangle exactly once."""
        return self._reach == (self.stride, self.pitch)

    @property
    def size(self) -> tuple[int, int]:
        along, across = self._reach
        return self.orient(self.stride * (self.columns - 1) + along, self.pitch * (self.rows - 1) + across)

    def orient(self, along: Axis, across: Axis) -> tuple[Axis, Axis]:
        """Turn measures along and across the rows into x and y, or back."""
        return (across, along) if self.turned else (along, across)

    def shape(self, cell: Cell) -> Shape:
        return self.shapes[kind_of(cell)]

    def corner(self, cell: Cell) -> tuple[int, int]:
        return self.orient(cell[1] * self.stride + self.shifts[kind_of(cell)], cell[0] * self.pitch)

    def cell_at(self, x: float, y: float) -> Cell | None:
        along, across = self.orient(x, y)
        for down, right in _AROUND:
            cell = row, column = int(across // self.pitch) + down, int(along // self.stride) + right
            if self.shape(cell).holds(complex(x, y) - complex(*self.corner(cell))):
                return cell if 0 <= row < self.rows and 0 <= column < self.columns else None
        return None

    def to_trail(self, x: float, y: float) -> tuple[float, float]:
        along, across = self.orient(x, y)
        return CELL * along / self.stride, CELL * (across - (self._reach[1] - self.pitch) / 2) / self.pitch

    def from_trail(self, x: float, y: float) -> tuple[float, float]:
        return self.orient(x / CELL * self.stride, y / CELL * self.pitch + (self._reach[1] - self.pitch) / 2)

    def within(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """Return the rows and columns whose tiles may reach into a rectangle."""
        (left, top), (right, bottom), (along, across) = self.orient(left, top), self.orient(right, bottom), self._reach
        rows = range(max(0, math.floor(top - across) // self.pitch + 1), min(self.rows, int(bottom) // self.pitch + 1))
        return rows, range(
            max(0, math.floor(left - along) // self.stride + 1), min(self.columns, int(right) // self.stride + 1)
        )

    @cached_property
    def kinds(self) -> Codes:
        rows, columns = np.indices((self.rows, self.columns))
        return rows % 2 * 2 + columns % 2

    def coasts(self, land: Mask) -> Codes:
        """Return a bit for each edge that a cell shares with land, and from bit MOST_CORNERS on, for each corner."""
        others, bits = self._contacts
        touched: Codes = np.bitwise_or.reduce(land.ravel().take(others) * bits).astype(np.int64).reshape(land.shape)
        return touched

    @cached_property
    def _contacts(self) -> tuple[NDArray[np.intp], NDArray[np.uint16]]:
        table = np.array(_touching(self.pattern, self.turned))
        used = table.any(axis=1)
        rows, columns = np.indices(self.kinds.shape).reshape(2, 1, -1) + np.array(_AROUND)[used].T[..., None]
        inside = (rows >= 0) & (rows < self.rows) & (columns >= 0) & (columns < self.columns)
        bits = table[used][:, self.kinds.ravel()] * inside
        return (rows * self.columns + columns) * inside, bits.astype(np.uint16)


def _inner_width(polygon: Polygon) -> float:
    """Of the circle that fits about its middle."""
    edges = zip(polygon, (*polygon[1:], polygon[0]), strict=True)
    sides = ((end - start, middle(polygon) - start) for start, end in edges if end != start)
    return max(1, 2 * min((along.conjugate() * inward).imag / abs(along) for along, inward in sides))


@cache
def _touching(pattern: Pattern, turned: bool) -> list[list[int]]:
    """Return for each step of _AROUND, and each kind, the edges and corners that it shares with the cell there."""

    def shared(cell: Cell, step: Step) -> int:
        ours = pattern.shared_corners(cell, step)
        ours = ours[::-1] if turned else ours
        return sum(
            (both and ours[(n + 1) % len(ours)]) << n | both << (MOST_CORNERS + n) for n, both in enumerate(ours)
        )

    return [[shared(cell, step) * any(step) for cell in KINDS] for step in _AROUND]


def largest_side(pattern: Pattern, rows: int, columns: int, width: float, height: float) -> int:
    """Return the widest cell with which the whole board fits; at least 2."""
    side = max(2, int(min(width / columns / pattern.step[0], height / rows / pattern.step[1])) + 1)
    while side > 2 and ((size := Tiling(pattern, rows, columns, side).size)[0] > width or size[1] > height):
        side -= 1
    return side
