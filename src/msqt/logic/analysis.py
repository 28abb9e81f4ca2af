"""What is proven in a position, and the odds on the rest."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from msqt._core.solver import Contradiction, Solver
from msqt.language import _, ngettext
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask
from msqt.rules.error import Error, require
from msqt.rules.position import Position
from msqt.rules.spec import UNCOUNTED, Spec


@dataclass(frozen=True, eq=False)
class Analysis:
    """The hidden cells that are proven, and every cell's chance of a mine.

    If `exact` is False the work budget ran out: `safe` and `mined` are still right but may
    miss some cells, and the other probabilities are estimates.
    """

    safe: Mask
    mined: Mask
    probability: NDArray[np.float64]
    exact: bool


def analyse(position: Position) -> Analysis:
    """Analyse the open numbers and the mine count; flags are never evidence.

    Raises Error if no arrangement of mines fits them.
    """
    require(position, Position)
    spec, shape = position.spec, position.numbers.shape
    try:
        chances, safe, mined, exact = workspace(Solver, spec).analyse(position.numbers.ravel(), spec.mines)
    except Contradiction:
        raise impossible(spec) from None
    return Analysis(
        np.ndarray(shape, bool, safe), np.ndarray(shape, bool, mined), np.ndarray(shape, float, chances), exact
    )


def impossible(spec: Spec) -> Error:
    """What the core's Contradiction means to a player."""
    if spec.mines == UNCOUNTED:
        return Error(_("This position is impossible: no mines fit its numbers."))
    return Error(
        ngettext(
            "This position is impossible: no arrangement of {count} mine fits its numbers.",
            "This position is impossible: no arrangement of {count} mines fits its numbers.",
            spec.mines,
        )
    )


def percent(chance: float) -> int:
    """Round to a whole percentage that is 0 or 100 only for a certainty."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
