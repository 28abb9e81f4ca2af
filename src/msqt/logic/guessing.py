"""The move to make when nothing is proven."""

from msqt._core.guess import Guesser
from msqt.language import _
from msqt.logic.analysis import refusing_contradictions
from msqt.logic.workspace import workspace
from msqt.rules.checks import require
from msqt.rules.error import Error
from msqt.rules.position import Position
from msqt.rules.spec import Cell


def best_guess(position: Position) -> Cell:
    """Return the hidden cell whose opening gives the best chance of winning: a safe one if any is proven.

    Flags are ignored. Raises Error if the position is impossible or already won.
    """
    require(position, Position)
    spec = position.spec
    with refusing_contradictions(spec):
        index = workspace(Guesser, spec).choose(position.numbers.ravel(), spec.mines)
    if index < 0:
        raise Error(_("Every safe cell is already open."))
    return divmod(index, spec.width)
