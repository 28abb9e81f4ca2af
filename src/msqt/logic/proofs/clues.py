"""The clues of a position, and which of them are enough to prove a cell. Cells are flat indices here."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache

import numpy as np

from msqt._core.grid import Grid
from msqt._core.proof import Prover
from msqt.logic.proofs.facts import COUNTER, Cells, Clue, cells_in, hidden_of
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.position import Position
from msqt.rules.spec import UNCOUNTED, grid_of

_PROVER_WORK = 400_000_000


def as_cells(mask: Mask) -> Cells:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


@lru_cache(maxsize=8)
def _around(grid: Grid) -> dict[int, Cells]:
    """The neighbours of each cell that has been a clue so far."""
    return {}


class Clues:
    def __init__(self, grid: Grid, clues: Iterable[Clue]) -> None:
        self._grid, self.numbers = grid, {clue.cell: clue for clue in clues}
        self.counter = self.numbers.pop(COUNTER, None)
        self.counted = hidden_of(self.numbers.values())
        full = (clue for clue in self.numbers.values() if clue.need == clue.hidden.bit_count())
        self.full = sorted(full, key=lambda clue: -clue.need)  # each proves its mines by itself
        self.plain = hidden_of(self.full)
        self._counting: dict[int, list[Clue]] = {}
        self._beside: dict[int, list[Clue]] = {}

    @classmethod
    def of(cls, position: Position, known_mines: Mask) -> "Clues":
        spec, grid, numbers = position.spec, grid_of(position.spec), position.numbers.ravel()
        hidden = (position.numbers < 0) & ~known_mines
        needs, unknown = numbers - grid.count_around(flat_bytes(known_mines)), as_cells(hidden)
        cells = np.flatnonzero((numbers >= 0) & (grid.count_around(flat_bytes(hidden)) > 0))
        clues = [Clue(COUNTER, spec.mines, spec.mines - int(known_mines.sum()), unknown, unknown)]
        clues *= spec.mines != UNCOUNTED
        around = _around(grid)
        for cell, number, need in zip(cells.tolist(), numbers[cells].tolist(), needs[cells].tolist(), strict=True):
            reach = unknown & (
                around.get(cell) or around.setdefault(cell, sum(1 << each for each in grid.around(cell)))
            )
            clues.append(Clue(cell, number, need, reach, reach))
        return cls(grid, clues)

    def __iter__(self) -> Iterator[Clue]:
        return filter(None, (self.counter, *self.numbers.values()))

    def only(self, cells: Collection[int]) -> "Clues":
        return Clues(self._grid, (clue for clue in self if clue.cell in cells))

    def counting(self, cell: int) -> list[Clue]:
        if cell not in self._counting:
            self._counting[cell] = [self.numbers[each] for each in self._grid.around(cell) if each in self.numbers]
        return self._counting[cell]

    def beside(self, clue: Clue) -> list[Clue]:
        """Return the numbers that share a cell with this one."""
        if clue.cell not in self._beside:
            sharing = {other.cell: other for cell in cells_in(clue.hidden) for other in self.counting(cell)}
            self._beside[clue.cell] = [other for other in sharing.values() if other is not clue]
        return self._beside[clue.cell]


class Evidence:
    """Asks the solver whether some clues prove a cell safe, or a `mine`. COUNTER stands for the mine count."""

    def __init__(self, position: Position, known_mines: Mask, *, mine: bool) -> None:
        """All share one prover, so each is of use only until the next has been asked something."""
        self._position, self._known_mines, self._mine = position, known_mines, mine

    def proves(self, clues: Collection[int], cell: int) -> bool:
        return self._prover.proves([each for each in clues if each != COUNTER], cell, COUNTER in clues, self._mine)

    def trimmed(self, clues: list[int], cell: int) -> list[int]:
        """Drop all that can go, the last first. Past the budget for work, spare ones stay."""
        for clue in clues[::-1] if len(clues) > 1 else ():
            fewer = [other for other in clues if other != clue]
            if self._prover.spent < _PROVER_WORK and self.proves(fewer, cell):
                clues = fewer
        return clues

    def nearby(self, clues: Clues, cell: int) -> list[int] | None:
        """Widen the circle of numbers around a cell until it is a proof."""
        circle = {clue.cell: clue for clue in clues.counting(cell)}
        while not self.proves(circle, cell):
            wider = circle | {other.cell: other for clue in circle.values() for other in clues.beside(clue)}
            if len(wider) == len(circle) or self._prover.spent > _PROVER_WORK:
                return None
            circle = wider
        return list(circle)

    @cached_property
    def _prover(self) -> Prover:
        prover = workspace(Prover, (spec := self._position.spec))
        prover.load(self._position.numbers.ravel(), flat_bytes(self._known_mines), spec.mines)
        return prover
