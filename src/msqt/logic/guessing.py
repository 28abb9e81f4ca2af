"""The move to make when nothing is proven, and why."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt._core.guess import Guesser
from msqt._core.solver import Contradiction
from msqt.language import _
from msqt.logic.analysis import Analysis, impossible, percent
from msqt.logic.pockets import Pockets
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask, cells_of, snapshot
from msqt.rules.error import Error, require
from msqt.rules.position import Position
from msqt.rules.spec import Cell, index_of

_WORK, _WORK_FOR_A_HINT = 6_000_000_000, 300_000_000  # steps of the endgame search, of about a nanosecond each
_RIVALS_COMPARED, _RIVALS_SHOWN = 12, 2


class Candidate(NamedTuple):
    """What speaks for a cell. A figure is None where it could not be worked out."""

    cell: Cell
    risk: float  # its chance of a mine
    wins: float | None = None  # by perfect play from there
    progress: float | None = None  # the chance that it is safe and proves another cell so
    silent: bool = False  # its number is known beforehand
    twinned: bool = False  # it may be half of a 50/50 that nothing can resolve

    @property
    def safety(self) -> float:
        return 1 - self.risk


class Guess(NamedTuple):
    choice: Candidate
    rivals: list[Candidate]  # at most two; the first is the best of the safest cells, if those are safer
    pocket: list[Cell]  # the sealed one that the choice lies in, if there are other cells to choose
    exact: bool


def best_guess(position: Position) -> Cell:
    """Return the hidden cell whose opening gives the best chance of winning: a safe one if any is proven.

    Flags are ignored. Raises Error if the position is impossible or already won.
    """
    require(position, Position)
    spec = position.spec
    try:
        index = workspace(Guesser, spec).choose(position.numbers.ravel(), spec.mines)
    except Contradiction:
        raise impossible(spec) from None
    if index < 0:
        raise Error(_("Every safe cell is already open."))
    return divmod(index, spec.width)


def win_chances(position: Position) -> NDArray[np.float64] | None:
    """Return, for each hidden cell, the exact chance to win by opening it and then playing perfectly.

    Open cells have 0, and flags are ignored. Return None past 20,000 arrangements, or if the search outruns its
    budget. Raises Error if the position is impossible.
    """
    require(position, Position)
    return _win_chances(position, _WORK)


def weigh_guess(position: Position, analysis: Analysis) -> Guess:
    """Return the best guess in a position without a proven safe cell, beside the cells that a player might take."""
    cell, risks, unproven = best_guess(position), analysis.probability, (position.numbers < 0) & ~analysis.mined
    wins = _win_chances(position, _WORK_FOR_A_HINT) if analysis.exact else None
    if wins is not None and wins.max() > wins[cell]:  # this search has gone deeper
        cell = cells_of(wins == wins.max())[0]

    def candidate(cell: Cell, *, appraised: bool = False) -> Candidate:
        spec, guesser = position.spec, workspace(Guesser, position.spec)
        found = appraised and guesser.appraise(position.numbers.ravel(), spec.mines, index_of(spec, cell))
        outlook = (found[1], found[0] < 2, found[2] > 0) if found else ()
        return Candidate(cell, float(risks[cell]), None if wins is None else float(wins[cell]), *outlook)

    def nearest(cells: Mask) -> list[Cell]:
        found = np.argwhere(cells)
        order = np.lexsort((np.abs(found - cell).sum(axis=1), np.zeros(len(found)) if wins is None else -wins[cells]))
        return [(row, column) for row, column in found[order[:_RIVALS_COMPARED]].tolist()]

    least, rivals = float(risks[unproven].min()), []
    safer = analysis.exact and percent(1 - least) > percent(1 - float(risks[cell]))
    if safer:
        safest = (candidate(each, appraised=True) for each in nearest(unproven & (risks <= least + 1e-9)))
        rivals.append(max(safest, key=lambda each: (each.wins or 0, not each.silent)))
    # The next best cells that would show a lower figure, or failing that, one that is as good.
    figures, others = np.round(100 * (1 - risks if wins is None else wins)), unproven.copy()
    others[cell] = False
    worse = others & (figures < figures[cell]) & ~np.isin(figures, [figures[each.cell] for each in rivals])
    while len(rivals) < _RIVALS_SHOWN and worse.any():
        rivals.append(candidate(nearest(worse & (figures == figures[worse].max()))[0]))
        worse &= figures < figures[rivals[-1].cell]
    pocket = Pockets(position, analysis).around(cell) if analysis.exact else []
    rivals = rivals or [candidate(each) for each in nearest(others & (figures == figures[cell]))[:1]]
    return Guess(
        candidate(cell, appraised=safer), rivals, pocket if len(pocket) < unproven.sum() else [], analysis.exact
    )


def _win_chances(position: Position, work: int) -> NDArray[np.float64] | None:
    spec = position.spec
    try:
        chances = workspace(Guesser, spec).win_chances(position.numbers.ravel(), spec.mines, work)
    except Contradiction:
        raise impossible(spec) from None
    return None if chances is None else snapshot(spec, chances)
