"""Sealed pockets: unproven cells about which no move elsewhere can tell anything.

A pocket holds the same number of mines in every arrangement, its open numbers count no other unproven cell, and its
other neighbours are all open or proven mines.
"""

from functools import cached_property
from itertools import combinations

import numpy as np

from msqt._core.parts import closed_parts
from msqt._core.tally import Tally
from msqt.logic.analysis import Analysis
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.position import Position
from msqt.rules.spec import Cell, grid_of, index_of

Part = frozenset[int]  # cells, by their flat indices

_MOST_PARTS_COMBINED = 8


class Pockets:
    """The analysis must be exact."""

    def __init__(self, position: Position, analysis: Analysis) -> None:
        self._position, self._analysis = position, analysis
        self._chances, self._safe = analysis.probability.ravel(), analysis.safe.ravel()

    def around(self, cell: Cell) -> list[Cell]:
        """Return the smallest pocket that holds a cell, or nothing."""
        index = index_of(self._position.spec, cell)
        own = next((part for part in self._closed_parts if index in part), None)
        if own is None or self._is_constant(own):
            return self._cells(own or frozenset())
        # Parts that trade mines only with each other are a pocket together.
        others = [part for part in self._closed_parts if part is not own and not self._is_constant(part)]
        sizes = range(1, len(others) + 1) if len(others) <= _MOST_PARTS_COMBINED else [len(others)]
        unions = (own.union(*chosen) for size in sizes for chosen in combinations(others, size))
        return self._cells(next(filter(self._is_constant, unions), frozenset()))

    def coin_tosses(self) -> list[Cell]:
        """Return the cells of the true 50/50s: pockets in which every cell is as likely mined as safe."""
        even = (part for part in self._closed_parts if np.allclose(self._chances[list(part)], 0.5, 0, 1e-9))
        return [cell for part in even if self._is_constant(part) for cell in self._cells(part)]

    @cached_property
    def _unproven(self) -> Mask:
        return ((self._position.numbers < 0) & ~self._analysis.safe & ~self._analysis.mined).ravel()

    @cached_property
    def _closed_parts(self) -> list[Part]:
        """The unproven cells that are joined by touching or by a number, where none touches a hidden safe cell."""
        grid, numbers = grid_of(self._position.spec), self._position.numbers.ravel()
        return list(map(frozenset, closed_parts(grid, numbers, flat_bytes(self._unproven), flat_bytes(self._safe))))

    @cached_property
    def _tally(self) -> Tally:
        tally = workspace(Tally, self._position.spec)
        tally.load(self._position.numbers.ravel(), self._position.spec.mines)
        return tally

    def _is_constant(self, part: Part) -> bool:
        expected = float(self._chances[list(part)].sum())
        if abs(expected - round(expected)) > 1e-6:
            return False
        inside = np.zeros(self._unproven.size, np.uint8)
        inside[list(part)] = 1
        outside = (self._unproven & (inside == 0)).view(np.uint8)
        left = self._position.spec.mines - int(self._analysis.mined.sum())
        possible = range(max(0, left - int(outside.sum())), min(len(part), left) + 1)
        return not any(
            self._tally.can_hold(inside, mines) and self._tally.can_hold(outside, left - mines)
            for mines in possible
            if mines != round(expected)
        )

    def _cells(self, part: Part) -> list[Cell]:
        return [divmod(index, self._position.spec.width) for index in sorted(part)]
