"""Picks a whole board for an island of the path, and prints its link for resources/islands.toml.

    .venv/bin/python packaging/islands.py ISLAND WIDTH HEIGHT MINES TIMES [VARIANT]

The board features the island's idea so many times, which is at least 3. The tests hold each stored board to `featured`.
"""

import copy
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

import msqt
from msqt.logic.ideas import IDEAS, Idea, Insight, insights
from msqt.logic.proofs.facts import Cells, cells_in, hidden_of
from msqt.logic.puzzles import best_cells, has_a_clear_best
from msqt.logic.techniques import read
from msqt.rules.arrays import cells_of
from msqt.rules.spec import grid_of, neighbours

_ROWS = (1, 2, 1), (1, 2, 2, 1)
_MOST_UNPROVEN = 12  # cells at a guess, so that a player can weigh them
_TRIES = 1500  # changes to one deal, before the next


class Turn(NamedTuple):
    position: msqt.Position
    mines: Cells  # that are known
    insight: Insight


def play(game: msqt.Game, last: Idea) -> Iterator[Turn]:
    """Take the easiest deduction each time, until the game is won or the ideas up to the `last` find none."""
    mines, width = 0, game.board.spec.width
    while game.status == "playing" and (insight := next(insights(game.position, mines), None)):
        if IDEAS.index(insight.idea) > IDEAS.index(last):
            return
        yield Turn(game.position, mines, insight)
        mines |= insight.settles.mined
        for index in cells_in(insight.settles.safe):
            game.open(divmod(index, width))


def _needs(idea: Idea, technique: str) -> Callable[[Turn], bool]:
    """The solver's own technique shows that no other easy way was there."""
    return lambda turn: turn.insight.idea == idea and read(turn.position).technique == technique


def _is_a_chord(turn: Turn) -> bool:
    return turn.insight.settles.safe.bit_count() >= 3


def _is_in_a_row(turn: Turn) -> bool:
    """Whether the 1-2 that is needed begins a 1-2-1 or a 1-2-2-1, all along one wall."""
    if turn.insight.idea != "1-2":
        return False
    two, one = (clue.cell for clue in turn.insight.clues)
    found = (each for each in insights(turn.position) if each.idea == "1-2")
    pairs, step = {tuple(clue.cell for clue in each.clues) for each in found}, two - one
    return any((one + (len(row) - 2) * step, one + (len(row) - 1) * step) in pairs for row in _ROWS)


def _differs_from_square(turn: Turn) -> bool:
    """Whether its numbers count other hidden cells than they would on the classic board."""
    square, hidden = grid_of(replace(turn.position.spec, variant="square")), turn.position.numbers.ravel() < 0
    classic = {cell for clue in turn.insight.clues for cell in square.around(clue.cell) if hidden[cell]}
    return classic != {*cells_in(hidden_of(turn.insight.clues))}


# For each island: the last idea that its boards may need, and the turns that feature its own. The rest are variants.
RULES: dict[str, tuple[Idea, Callable[[Turn], bool]]] = {
    "numbers": ("one", lambda turn: bool(turn.insight.settles.safe)),
    "flags": ("one", _is_a_chord),
    "1-1": ("1-1", _needs("1-1", "two")),
    "1-2": ("1-2", _needs("1-2", "two")),
    "1-2-1": ("1-2", _is_in_a_row),
    "counting": ("counting", _needs("counting", "two")),
    "corners": ("corners", _needs("corners", "two")),
    "three": ("three", _needs("three", "several")),
    "count": ("count", _needs("count", "count")),
}


def featured(island: str, board: msqt.Board) -> tuple[bool, int]:
    """Return whether the ideas so far clear a board, and how often it features the island's own."""
    game = msqt.Game(board)
    if island == "guessing":
        return _guesses(game)
    last, features = RULES.get(island, ("corners", _differs_from_square))
    times = sum(map(features, play(game, last)))
    return game.status == "won", times


def _guesses(game: msqt.Game) -> tuple[bool, int]:
    """Follow every best guess. Each must stand out, be among the safest cells, and lead to a win."""
    for _turn in play(game, "count"):
        pass
    if game.status != "playing":
        return game.status == "won", 0
    analysis = msqt.analyse(position := game.position)
    unproven = (position.numbers < 0) & ~analysis.mined
    if analysis.safe.any() or unproven.sum() > _MOST_UNPROVEN or not has_a_clear_best(position):
        return False, 0
    ends = []
    for cell in best_cells(position):
        (branch := copy.copy(game)).open(cell)
        safest = analysis.probability[cell] <= analysis.probability[unproven].min() + 1e-9
        ends.append(_guesses(branch) if safest else (False, 0))
    return all(won for won, _times in ends), 1 + min(times for _won, times in ends)


def has_a_plain_start(board: msqt.Board) -> bool:
    """Its opening is of middling size, and the count does not happen to prove a blind click far from it."""
    position = msqt.Game(board).position
    counted = {cell for number in cells_of(position.numbers >= 0) for cell in neighbours(board.spec, number)}
    return bool(0.15 <= np.mean(position.numbers >= 0) <= 0.55) and {*cells_of(msqt.analyse(position).safe)} <= counted


def pick(island: str, spec: msqt.Spec, times: int, seed: int = 0) -> msqt.Board:
    """Move one mine at a time, and keep each change that is no worse."""

    def merit(board: msqt.Board) -> float:
        cleared, found = featured(island, board)
        return min(found, times) + 1.5 * cleared + has_a_plain_start(board)

    rng = random.Random(f"{island} {spec} {seed}")
    for _deal in count():
        start = rng.randrange(spec.height), rng.randrange(spec.width)
        best = merit(board := msqt.generate(spec, start, seed=rng.getrandbits(32)))
        for _try in range(_TRIES):
            if best == times + 2.5:
                return board
            mines, free = board.mines.copy(), {*cells_of(~board.mines)} - {start, *neighbours(spec, start)}
            mines[rng.choice(cells_of(mines))], mines[rng.choice(sorted(free))] = False, True
            if (score := merit(changed := msqt.Board(spec, mines, start))) >= best:
                best, board = score, changed
    raise AssertionError


if __name__ == "__main__":
    name, *figures = sys.argv[1:6]
    width, height, mine_count, wanted = map(int, figures)
    print(msqt.dumps(pick(name, msqt.Spec(width, height, mine_count, *sys.argv[6:]), wanted)))
