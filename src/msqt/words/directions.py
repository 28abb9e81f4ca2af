"""Where a neighbour lies, as a player would point to it."""

from msqt.language import N_, _
from msqt.rules.spec import Cell, Spec
from msqt.rules.variants import VARIANTS

_NAMES = {  # by the steps down and to the right
    (-1, -1): N_("up-left"),
    (-1, 0): N_("up"),
    (-1, 1): N_("up-right"),
    (0, -1): N_("left"),
    (0, 1): N_("right"),
    (1, -1): N_("down-left"),
    (1, 0): N_("down"),
    (1, 1): N_("down-right"),
    (-2, -1): N_("two up, one left"),
    (-2, 1): N_("two up, one right"),
    (-1, -2): N_("one up, two left"),
    (-1, 2): N_("one up, two right"),
    (1, -2): N_("one down, two left"),
    (1, 2): N_("one down, two right"),
    (2, -1): N_("two down, one left"),
    (2, 1): N_("two down, one right"),
}


def direction(spec: Spec, cell: Cell, neighbour: Cell, *, turned: bool = False) -> str:
    """On a turned board, a direction is that of the screen and the arrow keys."""
    down, across = neighbour[0] - cell[0], neighbour[1] - cell[1]
    if VARIANTS[spec.variant].tiling == "hexagons" and down and not across:
        across = -1 if cell[0] % 2 else 1  # the same column, half a cell to one side
    return _(_NAMES[(across, down) if turned else (down, across)])
