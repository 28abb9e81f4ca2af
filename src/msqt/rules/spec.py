"""A board's size, mine count and variant, and the cells that it has."""

import operator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msqt._core.grid import Grid
from msqt.language import N_, _
from msqt.rules.error import Error, brief, whole_number
from msqt.rules.pattern import Step
from msqt.rules.variants import neighbour_grid, unknown, variant_of

Cell = tuple[int, int]

WIDTHS = range(5, 61)
HEIGHTS = range(5, 41)
DENSEST_PERCENT = 45
UNCOUNTED = -1
PRESETS = {"Beginner": (9, 9, 10), "Intermediate": (16, 16, 40), "Expert": (30, 16, 99)}
_EVEN_PRESETS = PRESETS | {"Beginner": (10, 10, 12)}

_BAD_WIDTH = N_("The width must be a whole number from {least} to {most}, not {value}.")
_BAD_HEIGHT = N_("The height must be a whole number from {least} to {most}, not {value}.")
_BAD_MINES = N_("On {width}×{height}, the number of mines must be a whole number from {least} to {most}, not {value}.")
_ODD_WIDTH = N_("These cells repeat every two columns, so to wrap around, the width must be even, not {value}.")
_ODD_HEIGHT = N_("These cells repeat every two rows, so to wrap around, the height must be even, not {value}.")
_BOTH_ODD = N_("These cells repeat in twos, so to wrap around, both sides must be even, not {width}×{height}.")
_IN_PARTS = N_(
    "These cells leave a board of {width}×{height} in separate parts, which no number joins. "
    "Count other cells too, or let the edges wrap."
)


@dataclass(frozen=True)
class Spec:
    """The terms of a game.

    Raises Error beyond 5×5 to 60×40, or 1 mine to 45% of the cells, and for a size that the variant cannot have.
    """

    width: int
    height: int
    mines: int
    variant: str = "square"

    def __post_init__(self) -> None:
        width = whole_number(self.width, WIDTHS[0], WIDTHS[-1], _BAD_WIDTH)
        height = whole_number(self.height, HEIGHTS[0], HEIGHTS[-1], _BAD_HEIGHT)
        mines = whole_number(self.mines, 1, most_mines(width, height), _BAD_MINES, width=width, height=height)
        vars(self).update(width=width, height=height, mines=mines)
        if not isinstance(self.variant, str):
            raise unknown(self.variant)
        check_shape(self.variant, width, height)


class LooseSpec(Spec):
    """Of a position that is analysed but not played. It may be of any size, and its count may be UNCOUNTED."""

    def __post_init__(self) -> None:
        pass


@lru_cache(maxsize=1024)
def check_shape(variant: str, width: int, height: int) -> None:
    rows, columns = size_steps(variant)
    if width % columns and height % rows:
        raise Error(_(_BOTH_ODD, width=width, height=height))
    if width % columns:
        raise Error(_(_ODD_WIDTH, value=width))
    if height % rows:
        raise Error(_(_ODD_HEIGHT, value=height))
    if variant_of(variant).jumps and not neighbour_grid(variant, width, height).is_in_one_piece():
        raise Error(_(_IN_PARTS, width=width, height=height))


def size_steps(variant: str) -> Step:
    """Return what the height and the width must be multiples of."""
    return variant_of(variant).period if variant_of(variant).wraps else (1, 1)


def most_mines(width: int, height: int) -> int:
    return width * height * DENSEST_PERCENT // 100


def presets(variant: str) -> dict[str, tuple[int, int, int]]:
    return PRESETS if size_steps(variant) == (1, 1) else _EVEN_PRESETS


def preset_name(spec: Spec) -> str | None:
    size = spec.width, spec.height, spec.mines
    return next((name for name, each in presets(spec.variant).items() if each == size), None)


def centre(spec: Spec) -> Cell:
    return spec.height // 2, spec.width // 2


def grid_of(spec: Spec) -> Grid:
    return neighbour_grid(spec.variant, spec.width, spec.height)


def neighbours(spec: Spec, cell: Cell) -> list[Cell]:
    """Return the cells that a number on `cell` counts, in reading order."""
    return [divmod(index, spec.width) for index in grid_of(spec).around(index_of(spec, cell))]


def step_between(spec: Spec, cell: Cell, other: Cell) -> Step:
    """Return the shortest way, which may be across an edge that wraps."""
    down, across, rows, columns = other[0] - cell[0], other[1] - cell[1], spec.height, spec.width
    if variant_of(spec.variant).wraps:
        return (down + rows // 2) % rows - rows // 2, (across + columns // 2) % columns - columns // 2
    return down, across


def index_of(spec: Spec, cell: Any) -> int:
    """Return a cell's flat index. Raises Error for anything but a (row, column) on the board."""
    try:
        row, column = cell
        if isinstance(row, bool) or isinstance(column, bool) or isinstance(cell, (bytes, set, dict)):
            raise TypeError
        row, column = operator.index(row), operator.index(column)
    except (TypeError, ValueError):
        raise Error(f"A cell is a pair of whole numbers (row, column), not {brief(cell)}.") from None
    if not (0 <= row < spec.height and 0 <= column < spec.width):
        refusal = N_("The cell {cell} is off the board: rows run from 0 to {row} and columns from 0 to {column}.")
        raise Error(_(refusal, cell=brief((row, column)), row=spec.height - 1, column=spec.width - 1))
    return int(row * spec.width + column)
