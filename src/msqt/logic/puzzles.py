"""Positions from real play on small boards, each of which needs exactly one technique."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np

from msqt._core.technique import Techniques
from msqt.language import _
from msqt.logic.analysis import analyse
from msqt.logic.guessing import win_chances
from msqt.logic.techniques import TECHNIQUES, Technique, with_obvious_flags
from msqt.logic.workspace import workspace
from msqt.rules.arrays import cells_of
from msqt.rules.board import checked_seed, random_seed
from msqt.rules.error import Error, brief
from msqt.rules.faces import faces_of_position, unfinished_numbers
from msqt.rules.position import Position, choices
from msqt.rules.spec import Cell, Spec

_SIDE, _COMPARED, _UNPROVEN = 7, 10, 10  # of `puzzle`, which takes the one of so many with the least to look at
_MOST_ANSWERS, _SMALLEST, _LARGEST = 3, 6, 10
_SPARSE, _DENSE = 0.17, 0.3  # the least share of mines, which is up to a tenth more
WORK, _WORK_OF_A_TRY = 200_000_000, 100_000  # a second or so of looking
_LEAST_OPEN = 0.3  # of the board, or it would not look like a game
_TIE, _CLEAR_LEAD = 1e-9, 0.05  # in the chance to win


def puzzle(technique: Technique, variant: str = "square", *, seed: int | None = None) -> Position:
    """Return a position of at most 10×10 that needs exactly this technique. Any flags in it are proven mines.

    A "guess" has no safe cell, and its best cells win clearly more often than all the others.
    Raises Error where the variant has hardly any such position.
    """
    if not isinstance(technique, str) or technique not in TECHNIQUES:
        raise Error(f"The technique must be one of {', '.join(TECHNIQUES)}, not {brief(technique)}.")
    seed = random_seed() if seed is None else checked_seed(seed)
    for side, density in (_SIDE, _SPARSE), (_SMALLEST, _DENSE):  # what is rare is less so on a small, dense board
        made = positions(technique, variant, seed, side=side, density=density)
        if found := list(islice(made, 1 if technique == "guess" else _COMPARED)):
            position = min(found, key=lambda each: len(unfinished(each)))
            # With its flags, one number is a matter of looking. Without them it takes two steps.
            return Position(position.spec, position.numbers) if technique == "one" else position
    raise too_rare()


def too_rare() -> Error:
    return Error(_("This kind of puzzle hardly ever arises on this board. Choose another kind, or another board."))


def best_cells(position: Position) -> list[Cell]:
    """Return the guesses that win most often, or none if that cannot be worked out."""
    wins = win_chances(position)
    return [] if wins is None else cells_of(wins >= wins.max() - _TIE)


def has_a_clear_best(position: Position) -> bool:
    """Whether most guesses are worse than the best, and all of those clearly."""
    if (wins := win_chances(position)) is None:
        return False
    possible = wins[wins > 0]
    worse = possible[possible < wins.max() - _TIE]
    return 2 * len(worse) >= len(possible) and bool(worse.max() <= wins.max() - _CLEAR_LEAD)


def unfinished(position: Position) -> list[Cell]:
    return unfinished_numbers(position.spec, faces_of_position(position))


def positions(
    technique: Technique, variant: str, seed: int, *, side: int, density: float, work: int = WORK
) -> Iterator[Position]:
    """Yield those that are worth asking, with their obvious flags, until the work is spent."""
    side, stream, rng = _fitting_side(variant, side), seed, random.Random(seed)
    most = _UNPROVEN if technique == "guess" else _MOST_ANSWERS
    while work > 0:
        spec = Spec(side, side, round(side * side * (density + 0.1 * rng.random())), variant)
        finder = workspace(Techniques, spec)
        numbers, stream = finder.find(spec.mines, TECHNIQUES.index(technique), most, stream, 20)
        work -= finder.spent + _WORK_OF_A_TRY
        if numbers is not None and np.count_nonzero(numbers >= 0) >= _LEAST_OPEN * side * side:
            position = with_obvious_flags(Position(spec, numbers.reshape(side, side)))
            if has_a_clear_best(position) if technique == "guess" else _is_hard_to_hit(position):
                yield position


def _fitting_side(variant: str, least: int) -> int:
    for side in range(least, _LARGEST):
        with suppress(Error):
            return Spec(side, side, 1, variant).width
    return _LARGEST


def _is_hard_to_hit(position: Position) -> bool:
    """Whether a random pick would mostly be wrong."""
    return max(3, 2 * len(cells_of(analyse(position).safe))) < len(choices(position))
