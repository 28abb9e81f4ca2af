"""The tiles of a board that repeats every two rows and columns."""

from functools import cache
from itertools import product
from typing import NamedTuple

Polygon = tuple[complex, ...]  # convex and clockwise; a corner is columns + rows * 1j
Step = tuple[int, int]  # rows down, and columns to the right

KINDS = (0, 0), (0, 1), (1, 0), (1, 1)  # a cell of each


class Pattern(NamedTuple):
    polygons: tuple[Polygon, ...]  # of the KINDS, each from its own row and column
    step: tuple[float, float] = (1, 1)  # from one column to the next, and from one row, in cell widths
    chequered: bool = False

    @property
    def indent(self) -> float:
        """How far the odd rows lie to the right of the even ones: half a column, or none."""
        return 0.5 if self.polygons[2] == tuple(corner + 0.5 for corner in self.polygons[0]) else 0

    def starting_at(self, row: int, column: int) -> "Pattern":
        return self._replace(polygons=tuple(self.polygons[kind_of((row + r, column + c))] for r, c in KINDS))

    def shared_corners(self, cell: tuple[int, int], step: Step) -> list[bool]:
        """Return for each corner of a cell whether the cell a step away has it too."""
        other = self.polygons[kind_of((cell[0] + step[0], cell[1] + step[1]))]
        theirs = [corner + complex(step[1], step[0]) for corner in other]
        return [any(abs(corner - each) < 1e-3 for each in theirs) for corner in self.polygons[kind_of(cell)]]


def kind_of(cell: tuple[int, int]) -> int:
    return cell[0] % 2 * 2 + cell[1] % 2


def middle(polygon: Polygon) -> complex:
    return sum(polygon) / len(polygon)


@cache
def touching(pattern: Pattern) -> tuple[tuple[Step, ...], ...]:
    """Return for each kind of cell the steps to those that share an edge or a corner with it."""
    near = [step for step in product((-1, 0, 1), (-2, -1, 0, 1, 2)) if any(step)]
    return tuple(tuple(step for step in near if any(pattern.shared_corners(cell, step))) for cell in KINDS)
