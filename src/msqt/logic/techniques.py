"""What it takes to find a safe cell."""

from typing import Literal, NamedTuple

import numpy as np

from msqt._core.technique import Techniques
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.position import Position
from msqt.rules.spec import Cell, grid_of

Technique = Literal["one", "two", "several", "count", "guess"]
TECHNIQUES: tuple[Technique, ...] = ("one", "two", "several", "count", "guess")
REACH: dict[Technique, range] = {  # the difficulties that are common enough to be asked for
    "one": range(1050),
    "two": range(850, 1600),
    "several": range(1400, 2900),
    "count": range(950, 2900),
    "guess": range(1400, 2300),
}


class Reading(NamedTuple):
    technique: Technique
    safe: list[Cell]  # all that it proves


def read(position: Position) -> Reading:
    """Find the first technique that proves a safe cell, building on proven mines but opening nothing."""
    spec = position.spec
    technique, safe = workspace(Techniques, spec).read(position.numbers.ravel(), spec.mines)
    return Reading(TECHNIQUES[technique], [divmod(index, spec.width) for index in sorted(safe)])


def obvious_mines(position: Position) -> Mask:
    """Return the cells of the numbers that have just as many hidden neighbours."""
    grid, shown = grid_of(position.spec), position.numbers.ravel()
    full = shown == grid.count_around(flat_bytes(shown < 0))
    return np.where(grid.count_around(flat_bytes(full)), shown < 0, False).reshape(position.numbers.shape)


def with_obvious_flags(position: Position) -> Position:
    return Position(position.spec, position.numbers, obvious_mines(position))
