"""Why a position is impossible: the fewest numbers that cannot all be right."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from msqt._core.grid import Grid
from msqt._core.proof import Prover
from msqt.logic.workspace import workspace
from msqt.rules.arrays import flat_bytes
from msqt.rules.position import Position
from msqt.rules.spec import Cell, grid_of

_MOST_SETS = 30_000  # of numbers that are tried for a smaller clash, once one without a spare number is known
_MOST_WORK = 400_000_000


class Clash(NamedTuple):
    numbers: list[Cell]
    with_count: bool  # they fit each other, but not the mine count


def clash_in(position: Position) -> Clash:
    """The position must be impossible."""
    spec, grid, numbers = position.spec, grid_of(position.spec), position.numbers.ravel()
    room = grid.count_around(flat_bytes(position.numbers < 0))
    if len(cramped := np.flatnonzero(numbers > room)):
        return Clash([divmod(int(cramped[0]), spec.width)], with_count=False)
    prover = workspace(Prover, spec)
    prover.load(numbers, np.zeros(len(numbers), np.uint8), spec.mines)
    clues: list[int] = np.flatnonzero((numbers >= 0) & (room > 0)).tolist()
    with_count = not prover.clash(clues, False)
    fewest = _trimmed(prover, [], clues, with_count) if not prover.clash([], with_count) else []
    if not with_count:
        # Every clash has a number of this one, or else of one that is left when these are gone.
        suspects = list(fewest)
        while prover.spent < _MOST_WORK and prover.clash(rest := sorted({*clues} - {*suspects}), False):
            suspects += (other := _trimmed(prover, [], rest, False))
            fewest = min(fewest, other, key=len)
        sets = zip(range(_MOST_SETS), _linked(grid, position, suspects, len(fewest) - 1), strict=False)
        fewest = next((sorted(each) for _tried, each in sets if prover.clash(each, False)), fewest)
    return Clash([divmod(cell, spec.width) for cell in sorted(fewest)], with_count)


def _trimmed(prover: Prover, kept: list[int], clues: list[int], with_count: bool) -> list[int]:
    """Return those of the clues that are needed for a clash with the `kept` ones, by halves (QuickXplain)."""
    if len(clues) == 1 or prover.spent > _MOST_WORK:
        return clues
    first, second = clues[: len(clues) // 2], clues[len(clues) // 2 :]
    second = [] if prover.clash(kept + first, with_count) else _trimmed(prover, kept + first, second, with_count)
    spare = second and prover.clash(kept + second, with_count)
    return second if spare else _trimmed(prover, kept + second, first, with_count) + second


def _linked(grid: Grid, position: Position, starts: list[int], most: int) -> Iterator[frozenset[int]]:
    """Yield the sets of numbers that are joined by cells they share and hold one of `starts`, the smallest first."""
    opened, beside = (position.numbers.ravel() >= 0).tolist(), dict[int, set[int]]()
    sets = [frozenset([start]) for start in starts]
    for _size in range(1, most):
        larger: dict[frozenset[int], None] = {}
        for each in sets:
            for clue in each - beside.keys():
                hidden = (cell for cell in grid.around(clue) if not opened[cell])
                beside[clue] = {other for cell in hidden for other in grid.around(cell) if opened[other]}
            for other in sorted(set().union(*map(beside.__getitem__, each)) - each):
                if (grown := each | {other}) not in larger:
                    larger[grown] = None
                    yield grown
        sets = list(larger)
