"""Avoidable guesses, and the puzzles that they make."""

import hashlib
import random
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from msqt.logic.analysis import analyse
from msqt.logic.proofs.proving import prove
from msqt.logic.review import Judgement, PlayedTurn, Verdict, judge, judge_all, turns_of
from msqt.logic.techniques import TECHNIQUES, Technique, read, with_obvious_flags
from msqt.rules.arrays import Mask, cells_of
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.move import Move
from msqt.rules.position import Position
from msqt.rules.spec import HEIGHTS, WIDTHS, Cell, Spec, grid_of, neighbours
from msqt.rules.variants import WRAP, variant_of

Cause = Technique | Literal["slip", "flags", "luck"]  # of a loss; "flags" is a chord that could not succeed
CAUSES: tuple[Cause, ...] = ("slip", *TECHNIQUES, "flags", "luck")
Window = tuple[int, int, int, int]  # the top and left, and one past the bottom and right


class Mistake(NamedTuple):
    board: Board
    opened: Mask
    cell: Cell  # that was guessed
    technique: Technique  # that would have found a safe cell; "guess" if there was none, and the cell was a proven mine
    fatal: bool

    @property
    def position(self) -> Position:
        return Position(self.board.spec, np.where(self.opened, self.board.numbers, -1))

    @property
    def key(self) -> str:
        """The same for the same slip, however often its game was retried."""
        facts = repr((self.board.spec, self.cell)).encode() + self.position.numbers.tobytes()
        return hashlib.blake2b(facts, digest_size=12).hexdigest()


def mistakes_in(board: Board, moves: Iterable[Move]) -> list[Mistake]:
    played = list(turns_of(board, moves))
    verdicts = zip(played, judge_all(played), strict=True)
    return [mistake_of(board, turn, judged) for turn, judged in verdicts if judged.verdict is Verdict.AVOIDABLE]


def cause_of_loss(board: Board, moves: Iterable[Move]) -> Cause | None:
    """Return None if the game was not lost, or its last position is too wide to tell."""
    if not (turn := next((each for each in turns_of(board, moves) if each.exploded), None)):
        return None
    judged = judge(turn)
    if judged.verdict is Verdict.AVOIDABLE:  # whatever it took to find a safe cell, one number may have ruled this out
        return "slip" if giveaway(turn.before, judged.cell) else read(turn.before).technique
    return "flags" if judged.hopeless else "luck" if judged.verdict is Verdict.FORCED else None


def giveaway(position: Position, cell: Cell) -> Cell | None:
    """Return a number that by itself proves a hidden cell a mine."""
    spec, numbers = position.spec, position.numbers
    hidden = {each: sum(numbers[other] < 0 for other in neighbours(spec, each)) for each in neighbours(spec, cell)}
    return next((each for each, count in hidden.items() if count == numbers[each]), None)


def mistake_of(board: Board, turn: PlayedTurn, judged: Judgement) -> Mistake:
    return Mistake(board, turn.before.numbers >= 0, judged.cell, read(turn.before).technique, judged.fatal)


def as_puzzle(mistake: Mistake, seed: int) -> Position:
    """Cut the position down to the smallest part in which the same proof is needed, and turn or mirror it.

    If no cell was safe, the one mine that is proven and has no flag is to be found instead.
    """
    whole, spec = with_obvious_flags(mistake.position), mistake.board.spec
    wanted = read(whole).safe or [mistake.cell]
    proof = prove(whole, analyse(whole), wanted, mistake.cell)
    needed = [proof.cell, *proof.clues, *(cell for clue in proof.clues for cell in neighbours(spec, clue))]
    cuts = (_cut(mistake, window, proof.cell, mine=proof.mine) for window in _windows(spec, needed))
    return random.Random(seed).choice(turns(next(filter(None, cuts), whole)))


def _windows(spec: Spec, cells: list[Cell]) -> list[Window]:
    """Return windows around some cells, the smallest first. The last is the whole board."""
    (top, left), (bottom, right) = np.min(cells, axis=0).tolist(), (np.max(cells, axis=0) + 1).tolist()
    margins = [*product(range(5), repeat=4), *((margin,) * 4 for margin in (6, 9, 13, WIDTHS[-1]))]
    rows, columns = variant_of(spec.variant).period  # a window begins where the tiles do, so they stay as they were
    windows = {
        (
            max(0, top - up) // rows * rows,
            max(0, left - back) // columns * columns,
            min(spec.height, bottom + down),
            min(spec.width, right + on),
        )
        for up, back, down, on in margins
    }
    large_enough = (each for each in windows if each[2] - each[0] >= HEIGHTS[0] and each[3] - each[1] >= WIDTHS[0])
    return sorted(large_enough, key=lambda each: ((each[2] - each[0]) ** 2 + (each[3] - each[1]) ** 2, each))


def _cut(mistake: Mistake, window: Window, target: Cell, *, mine: bool) -> Position | None:
    """The numbers at the new edges change, and the easier moves that this brings are made. A piece never wraps."""
    top, left, bottom, right = window
    mines, cell = mistake.board.mines[top:bottom, left:right], (target[0] - top, target[1] - left)
    variant = mistake.board.spec.variant.removesuffix(WRAP)
    try:
        game = Game(Board(Spec(right - left, bottom - top, int(mines.sum()), variant), mines))
    except Error:  # no mine, too many, or a piece in separate parts
        return None
    easier, cells = TECHNIQUES[: TECHNIQUES.index(mistake.technique)], cells_of(mistake.opened[top:bottom, left:right])
    while cells:
        for each in cells:
            game.open(each)
        technique, safe = read(game.position)
        cells = safe if technique in easier and not mine else []
    position = game.position
    if mine:
        flags = analyse(position).mined.copy()
        proven, flags[cell] = flags[cell], False
        return Position(position.spec, position.numbers, flags) if proven and game.status == "playing" else None
    technique, safe = read(position)
    position = position if technique == "one" else with_obvious_flags(position)  # flags would be the whole answer
    can_be_missed = ((position.numbers < 0) & ~position.flags & ~analyse(position).safe).any()
    return position if technique == mistake.technique and cell in safe and can_be_missed else None


def turns(position: Position) -> list[Position]:
    """Return the position in every other way round in which each cell keeps its neighbours, or else as it is."""
    spec, turned = position.spec, []
    indices, grid = np.arange(position.numbers.size).reshape(position.numbers.shape), grid_of(spec)
    for transposed, down, across in list(product((False, True), (1, -1), (1, -1)))[1:]:
        origins = (indices.T if transposed else indices)[::down, ::across]
        with suppress(Error):  # turned, it may have a size that no board can
            new_spec, origin = replace(spec, width=origins.shape[1], height=len(origins)), origins.ravel().tolist()
            new_grid = grid_of(new_spec)
            if all(
                sorted(origin[each] for each in new_grid.around(new)) == grid.around(old)
                for new, old in enumerate(origin)
            ):
                turned.append(Position(new_spec, position.numbers.ravel()[origins], position.flags.ravel()[origins]))
    return turned or [position]
