"""The place of each cell in the picture. Where the edges wrap, dim copies lie around the board, and it slides."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from msqt.rules.arrays import Mask
from msqt.rules.pattern import Pattern, Step
from msqt.rules.spec import Cell, Spec, neighbours, step_between
from msqt.rules.trail import CELL
from msqt.rules.variants import variant_of
from msqt.words.diagram import Diagram, Line, Look

Place = tuple[int, int]  # a row and a column of the picture
Point = tuple[float, float]  # in the units of `rules.trail`

_ALSO_AT_HOME = Look.ANSWER_SAFE, Look.ANSWER_MINED, Look.WRONG_FLAG, Look.IN_EXAMPLE


@dataclass(frozen=True)
class Wrapping:
    """On any other board, a cell is its own place."""

    spec: Spec
    first: Cell = (0, 0)  # the cell in the top left corner, within the copies

    @cached_property
    def wraps(self) -> bool:
        return variant_of(self.spec.variant).wraps

    @cached_property
    def margin(self) -> Step:
        """It holds all that a number at the edge counts."""
        return variant_of(self.spec.variant).reach if self.wraps else (0, 0)

    @property
    def size(self) -> tuple[int, int]:
        return self.spec.height + 2 * self.margin[0], self.spec.width + 2 * self.margin[1]

    @property
    def pattern(self) -> Pattern:
        return variant_of(self.spec.variant).pattern.starting_at(*self.margin)

    @property
    def notch(self) -> Step:
        """The least slide that leaves each cell its shape."""
        return variant_of(self.spec.variant).period

    @cached_property
    def copies(self) -> Mask:
        return np.pad(np.zeros(self._board, bool), [(each, each) for each in self.margin], constant_values=True)

    def spread(self, cells: NDArray[Any]) -> NDArray[Any]:
        """Turn an array of the cells into one of the places."""
        return cells[np.ix_(*self._lines)] if self.wraps else cells

    def cell_of(self, place: Place) -> Cell:
        return self._lines[0][place[0]], self._lines[1][place[1]]

    def home_of(self, cell: Cell) -> Place:
        (height, width), (top, left) = self._board, self.margin
        return (cell[0] - self.first[0]) % height + top, (cell[1] - self.first[1]) % width + left

    def places_of(self, cell: Cell) -> list[Place]:
        """Its home, and its copies."""
        if not self.wraps:
            return [cell]
        axes = zip(self.home_of(cell), self._board, self.size, strict=True)
        rows, columns = (range(home % length, whole, length) for home, length, whole in axes)
        return list(product(rows, columns))

    def slid(self, down: int, across: int) -> "Wrapping":
        """By so many notches."""
        (height, width), (row, column) = self._board, self.first
        return replace(self, first=((row - down * self.notch[0]) % height, (column - across * self.notch[1]) % width))

    def toward(self, goal: "Wrapping") -> "Wrapping":
        """A notch nearer, by the shorter way."""
        return self.slid(*((far < 0) - (far > 0) for far in step_between(self.spec, self.first, goal.first)))

    def beside(self, number: Cell, cell: Cell) -> Place:
        """The place of a cell by the home of a number that counts it."""
        (row, column), (down, across) = self.home_of(number), step_between(self.spec, number, cell)
        return row + down, column + across

    def gathering(self, diagram: Diagram) -> "Wrapping":
        """Slide, if an edge runs between numbers that may share cells."""
        if not (self.wraps and (homes := [*map(self.home_of, diagram.numbers)])):
            return self
        return self.slid(*(self._notches_to_join({home[axis] for home in homes}, axis) for axis in (0, 1)))

    def placed(self, diagram: Diagram) -> Diagram:
        """Return it in places. A number is at home, and its cells lie beside it, on copies if need be."""

        def places(cell: Cell) -> list[Place]:
            near = [self.beside(number, cell) for number in neighbours(self.spec, cell) if number in numbers]
            stressed = cell == diagram.cell or (cell in diagram.marks and diagram.marks[cell].look in _ALSO_AT_HOME)
            return [self.home_of(cell)] if cell in numbers or not near else near + [self.home_of(cell)] * stressed

        if not self.wraps:
            return diagram
        numbers = diagram.numbers
        groups = (
            group._replace(
                cells=tuple(
                    self.beside(group.number, cell) if group.number else places(cell)[0] for cell in group.cells
                ),
                number=group.number and self.home_of(group.number),
            )
            for group in diagram.groups
        )
        return Diagram(
            {place: mark for cell, mark in diagram.marks.items() for place in places(cell)},
            tuple(groups),
            tuple(Line(self.home_of(number), self.beside(number, cell), tie) for number, cell, tie in diagram.lines),
            {place: badge for cell, badge in diagram.badges.items() for place in places(cell)},
        )

    def to_trail(self, x: float, y: float) -> Point:
        """A trail is of the board as it was dealt, and runs on past its edges."""
        return x + CELL * (self.first[1] - self.margin[1]), y + CELL * (self.first[0] - self.margin[0])

    def from_trail(self, path: Collection[Point]) -> list[Point]:
        """The path stays in one piece, and ends on the picture."""
        points = np.array(path) - self.to_trail(0, 0)
        if self.wraps:
            tip, board = points[-1], CELL * np.array(self._board[::-1])
            off = (tip < 0) | (tip > CELL * np.array(self.size[::-1]))
            points = points - off * ((tip - CELL * np.array(self.margin[::-1])) // board * board)
        return [(x, y) for x, y in points.tolist()]

    @property
    def _board(self) -> tuple[int, int]:
        return self.spec.height, self.spec.width

    @cached_property
    def _lines(self) -> list[list[int]]:
        """The board's row at each row of the picture, and likewise its columns."""
        axes = zip(self.first, self.margin, self._board, strict=True)
        return [[(first + n) % length for n in range(-margin, length + margin)] for first, margin, length in axes]

    def _notches_to_join(self, lines: set[int], axis: int) -> int:
        """The edge goes to the middle of the widest gap between these rows or columns."""
        length, margin, ordered = self._board[axis], self.margin[axis], sorted(lines)
        *gaps, (last, beyond) = pairwise([*ordered, ordered[0] + length])
        start, end = max(gaps, key=lambda gap: gap[1] - gap[0], default=(0, 0))
        if beyond - last > 2 * margin or end - start <= beyond - last:
            return 0
        return -(((start + end + self.notch[axis]) // 2 - margin) // self.notch[axis])
