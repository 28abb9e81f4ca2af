"""Positions from real play on small boards, each of which needs exactly one technique."""

import random
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from msqt._core.technique import Techniques
from msqt.language import _
from msqt.logic.analysis import analyse
from msqt.logic.guessing import win_chances
from msqt.logic.techniques import TECHNIQUES, Technique, with_obvious_flags
from msqt.logic.workspace import workspace
from msqt.rules.arrays import cells_of, flat_bytes
from msqt.rules.board import checked_seed, random_seed
from msqt.rules.error import Error, brief
from msqt.rules.position import Position
from msqt.rules.spec import Cell, Spec, grid_of


class _Level(NamedTuple):
    side: int
    compared: int  # positions, of which the one with the least to look at is taken
    unproven: int  # the most, in a guess


_LEVELS = (_Level(6, 24, 7), _Level(7, 10, 10), _Level(9, 2, 13))
LEVELS = range(len(_LEVELS))
_MOST_ANSWERS, _LARGEST = 3, 10
_SPARSE, _DENSE = 0.17, 0.3  # the least share of mines, which is up to a tenth more
_WORK, _WORK_OF_A_TRY = 200_000_000, 100_000  # a second or so of looking
_LEAST_OPEN = 0.3  # of the board, or it would not look like a game
_TIE, _CLEAR_LEAD = 1e-9, 0.05  # in the chance to win


def puzzle(technique: Technique, variant: str = "square", *, seed: int | None = None) -> Position:
    """Return a position of at most 10×10 that needs exactly this technique. Any flags in it are proven mines.

    A "guess" has no safe cell, and its best cells win clearly more often than all the others.
    Raises Error where the variant has hardly any such position.
    """
    if not isinstance(technique, str) or technique not in TECHNIQUES:
        raise Error(f"The technique must be one of {', '.join(TECHNIQUES)}, not {brief(technique)}.")
    return puzzle_at(technique, variant, 1, random_seed() if seed is None else checked_seed(seed))


def puzzle_at(technique: Technique, variant: str, level: int, seed: int) -> Position:
    """What is too rare at this level is looked for on the smallest board, among more mines."""
    for tried, density in (level, _SPARSE), (0, _DENSE):
        positions = _positions(technique, variant, tried, density, seed)
        worth_asking = filter(partial(_is_worth_asking, technique=technique, level=level), positions)
        if found := list(islice(worth_asking, 1 if technique == "guess" else _LEVELS[level].compared)):
            position = min(found, key=_clutter)
            # With its flags, one number is a matter of looking. Without them it takes two steps.
            return Position(position.spec, position.numbers) if technique == "one" and level else position
    raise Error(_("This kind of puzzle hardly ever arises on this board. Choose another kind, or another board."))


def best_cells(position: Position) -> list[Cell]:
    """Return the guesses that win most often, or none if that cannot be worked out."""
    wins = win_chances(position)
    return [] if wins is None else cells_of(wins >= wins.max() - _TIE)


def _positions(technique: Technique, variant: str, level: int, density: float, seed: int) -> Iterator[Position]:
    side, _compared, unproven = _LEVELS[level]
    side, stream, rng, work = _fitting_side(variant, side), seed, random.Random(seed), _WORK
    most = unproven if technique == "guess" else _MOST_ANSWERS
    while work > 0:
        spec = Spec(side, side, round(side * side * (density + 0.1 * rng.random())), variant)
        finder = workspace(Techniques, spec)
        numbers, stream = finder.find(spec.mines, TECHNIQUES.index(technique), most, stream, 20)
        work -= finder.spent + _WORK_OF_A_TRY
        if numbers is not None and np.count_nonzero(numbers >= 0) >= _LEAST_OPEN * side * side:
            yield with_obvious_flags(Position(spec, numbers.reshape(side, side)))


def _fitting_side(variant: str, least: int) -> int:
    for side in range(least, _LARGEST):
        with suppress(Error):
            return Spec(side, side, 1, variant).width
    return _LARGEST


def _is_worth_asking(position: Position, technique: Technique, level: int) -> bool:
    """Whether a random pick would mostly be wrong."""
    choices = (position.numbers < 0) & ~position.flags
    if technique != "guess":
        return max(3, 2 * len(cells_of(analyse(position).safe))) < len(cells_of(choices))
    if (wins := win_chances(position)) is None:
        return False
    chances = analyse(position).probability
    if level == 0 and chances[wins == wins.max()].max() > chances[wins > 0].min() + _TIE:  # begin with the safest
        return False
    possible = wins[wins > 0]
    worse = possible[possible < wins.max() - _TIE]
    return 2 * len(worse) >= len(possible) and bool(worse.max() <= wins.max() - _CLEAR_LEAD)


def _clutter(position: Position) -> int:
    """The numbers that still count a hidden cell."""
    choices = (position.numbers < 0) & ~position.flags
    counting = grid_of(position.spec).count_around(flat_bytes(choices)) > 0
    return int(np.count_nonzero(counting & (position.numbers.ravel() >= 0)))
