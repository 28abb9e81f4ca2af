"""The variants. Each is its tiles, the cells that a number counts, and its words. Another is one entry in VARIANTS."""

import math
import operator
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from msqt._core.grid import Grid
from msqt.language import N_, _, ngettext
from msqt.rules.error import Error, brief
from msqt.rules.pattern import KINDS, Pattern, Polygon, Step, touching

WRAP, OWN = "-wrap", "own-"
COUNTED = range(4, 13)  # cells, by a number of one's own
# A step and its opposite have one letter. These go through a 5×5 picture in reading order, up to its middle.
LETTERS = {letter: (index // 5 - 2, index % 5 - 2) for index, letter in enumerate("abcdefghijkl")}


class Variant(NamedTuple):
    title: str
    caption: str
    rule: str
    pattern: Pattern
    jumps: tuple[Step, ...] = ()  # to the cells that a number counts, if not to those that touch it
    shapes: tuple[str, ...] = ()  # what is said of each kind of cell, where they differ
    turned_shapes: tuple[str, ...] = ()  # and where the rows run down the screen, if that is otherwise
    lesson: str = ""  # that teaches its rule
    solvable: tuple[tuple[int, int], ...] = ()  # so many classic boards in so many, by preset; benchmarks/solvable.py
    only_dealt: bool = False  # at the presets, a no-guess board is never a repaired one. Seeds depend on this.
    wraps: bool = False

    @property
    def steps(self) -> tuple[tuple[Step, ...], ...]:
        """From each kind of cell to its neighbours."""
        return (self.jumps,) * len(KINDS) if self.jumps else touching(self.pattern)

    @property
    def most(self) -> int:
        """The highest number."""
        return max(map(len, self.steps))

    @property
    def reach(self) -> Step:
        """How many rows and columns away a neighbour can be."""
        rows, columns = zip(*(step for steps in self.steps for step in steps), strict=True)
        return max(rows), max(columns)

    @property
    def period(self) -> Step:
        """After how many rows, and how many columns, the tiles repeat."""
        first, right, below, last = self.pattern.polygons
        return 1 + ((first, right) != (below, last)), 1 + ((first, below) != (right, last))


def _with_opposites(*steps: Step) -> tuple[Step, ...]:
    return tuple(sorted({*steps, *((-down, -across) for down, across in steps)}))


def _turned(corners: Polygon, quarters: Iterable[int]) -> Polygon:
    return tuple(corner * 1j**quarter for quarter in quarters for corner in corners)


_SQUARES = Pattern(((0, 1, 1 + 1j, 1j),) * 4)
_HEXAGON = 0.5, 1 + 1j / 3, 1 + 1j, 0.5 + 4j / 3, 1j, 1j / 3
_UP, _DOWN = (0, 1 + 1j, -1 + 1j), (-1, 1, 1j)
_PENTAGON = 0.31 - 0.69j, 0.69 - 0.31j, 0.5 + 0.5j, -0.31 + 0.31j, -0.5 - 0.5j  # of the Cairo tiling
_OCTAGON, _GAP = _turned((0.63 - 0.37j, 0.63 + 0.37j), range(4)), _turned((0.37 + 0.37j,), range(4))

VARIANTS = {
    "square": Variant(
        N_("Square"),
        N_("The classic eight"),
        N_("A number counts the mines around it."),
        _SQUARES,
        lesson="numbers",
        solvable=((9, 10), (7, 10), (1, 6)),
        only_dealt=True,
    ),
    "hex": Variant(
        N_("Hex"),
        N_("Six around"),
        N_("A number counts the mines in the six cells around it."),
        Pattern((_HEXAGON,) * 2 + (tuple(corner + 0.5 for corner in _HEXAGON),) * 2, (1, math.sqrt(3) / 2)),
        lesson="hex",
        solvable=((19, 20), (3, 4), (1, 7)),
        only_dealt=True,
    ),
    "knight": Variant(
        N_("Knight"),
        N_("A knight’s move away"),
        N_("A number counts the mines a knight's move away."),
        _SQUARES._replace(chequered=True),
        _with_opposites((1, 2), (1, -2), (2, 1), (2, -1)),
        lesson="knight",
        solvable=((19, 20), (6, 7), (3, 5)),
        only_dealt=True,
    ),
    "triangle": Variant(
        N_("Triangle"),
        N_("Twelve, corners too"),
        N_("A number counts the mines in the twelve cells that touch it, even at a corner."),
        Pattern((_UP, _DOWN, _DOWN, _UP), (0.8, 1.386)),
        shapes=(N_("It points up."), N_("It points down."), N_("It points down."), N_("It points up.")),
        turned_shapes=(N_("It points left."), N_("It points right."), N_("It points right."), N_("It points left.")),
        lesson="triangle",
        solvable=((8, 9), (3, 4), (3, 7)),
    ),
    "pentagon": Variant(
        N_("Pentagon"),
        N_("Seven around"),
        N_("A number counts the mines in the seven cells that touch it, even at a corner."),
        Pattern(tuple(_turned(_PENTAGON, [quarter]) for quarter in (0, 1, 3, 2))),
        lesson="pentagon",
        solvable=((3, 4), (1, 3), (1, 160)),
    ),
    "octagon": Variant(
        N_("Octagon"),
        N_("Eight, or four"),
        N_("A number counts the mines around it: in eight cells for an octagon, and in four for a square."),
        Pattern((_OCTAGON, _GAP, _GAP, _OCTAGON), (1.1, 1.1)),
        shapes=(N_("It is an octagon."), N_("It is a square."), N_("It is a square."), N_("It is an octagon.")),
        lesson="octagon",
        solvable=((8, 9), (2, 5), (1, 2000)),
    ),
    "cross": Variant(
        N_("Cross"),
        N_("Two steps straight"),
        N_("A number counts the mines one or two steps away in a straight line."),
        _SQUARES,
        _with_opposites((0, 1), (0, 2), (1, 0), (2, 0)),
        lesson="cross",
        solvable=((49, 50), (14, 15), (4, 5)),
    ),
}
OWN_VARIANT = Variant(
    N_("Own {letters}"),
    N_("Draw what a number counts"),
    N_("A number counts the mines in a shape drawn for this board."),
    _SQUARES,
    lesson="own",
)


def neighbourhood(steps: Iterable[tuple[int, int]]) -> str:
    """Return the name of the variant whose numbers count the cells these (rows, columns) away, and their opposites.

    Raises Error unless those are 4 to 12 cells, within two rows and columns, that can lead from any cell to any other.
    """
    try:
        jumps = _with_opposites(*map(_checked, steps))
    except TypeError:
        raise Error(f"The steps must be a list of (rows, columns) pairs, not {brief(steps)}.") from None
    if len(jumps) not in COUNTED:
        raise Error(
            ngettext(
                "That is {count} cell, and a number must count from {least} to {most}.",
                "That is {count} cells, and a number must count from {least} to {most}.",
                len(jumps),
                least=COUNTED[0],
                most=COUNTED[-1],
            )
        )
    # The steps reach one cell in so many: the common divisor of the areas that pairs of them span.
    if math.gcd(*(a * d - b * c for (a, b), (c, d) in combinations(jumps, 2))) != 1:
        raise Error(_("These cells leave the board in separate parts, which no number joins. Count other cells too."))
    known = (name for name, each in VARIANTS.items() if each.steps == (jumps,) * len(KINDS))
    return next(known, OWN + "".join(letter for letter, step in LETTERS.items() if step in jumps))


def _checked(step: Step) -> Step:
    try:
        down, across = (operator.index(each) for each in step if not isinstance(each, bool))
    except (TypeError, ValueError):
        raise Error(f"A step is a pair of whole numbers (rows, columns), not {brief(step)}.") from None
    if not 0 < max(abs(down), abs(across)) <= 2:
        raise Error(f"A step must lead to another cell within two rows and columns, unlike {brief(step)}.")
    return down, across


@lru_cache(maxsize=256)
def variant_of(name: str) -> Variant:
    """Raises Error for any other name than those of VARIANTS and of `neighbourhood`, with or without WRAP."""
    base = name.removesuffix(WRAP)
    if base in VARIANTS:
        variant = VARIANTS[base]
    elif (letters := own_letters(base)) and set(letters) <= LETTERS.keys():
        if (proper := neighbourhood(map(LETTERS.__getitem__, letters))) != base:
            raise Error(_("The variant {value} is written {name}.", value=brief(base), name=proper))
        variant = OWN_VARIANT._replace(jumps=_with_opposites(*map(LETTERS.__getitem__, letters)))
    else:
        raise unknown(name)
    return variant._replace(wraps=True, lesson="wrap", solvable=(), only_dealt=False) if base != name else variant


def unknown(name: object) -> Error:
    refusal = N_("The variant must be one of {known}, or one of your own, with or without -wrap, not {value}.")
    return Error(_(refusal, known=", ".join(VARIANTS), value=brief(name)))


def own_letters(name: str) -> str:
    """Return none, unless this is a neighbourhood of one's own."""
    return name.removesuffix(WRAP).removeprefix(OWN) if name.startswith(OWN) else ""


@lru_cache(maxsize=32)
def neighbour_grid(name: str, width: int, height: int) -> Grid:
    """Return the core's neighbour table for a board of this shape."""
    variant, (rows, columns) = variant_of(name), np.divmod(np.arange(width * height), width)
    padded = [[*steps, *[(0, 0)] * (variant.most - len(steps))] for steps in variant.steps]
    steps = np.array(padded)[rows % 2 * 2 + columns % 2]
    rows, columns = rows[:, None] + steps[..., 0], columns[:, None] + steps[..., 1]
    inside = variant.wraps | (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    return Grid(np.where(inside & steps.any(axis=2), rows % height * width + columns % width, -1))
