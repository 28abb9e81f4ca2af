"""Fair play: a forced guess never loses. Under the strict rule, an avoidable one always does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from msqt._core.redraw import Redraw
from msqt.logic.analysis import analyse
from msqt.logic.pockets import Pockets
from msqt.logic.review import Verdict, verdict_on_guess
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.board import LARGEST_SEED, Board, checked_seed, random_seed
from msqt.rules.game import Game
from msqt.rules.move import Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell, index_of

_SEED_STEP = 0xD1342543DE82EF95  # odd and large, so that near seeds share no redraw


class Ruling(NamedTuple):
    board: Board  # the layout on which the move is to be made
    safe: Mask  # proven on the way; these need no ruling later


class FairPlay:
    """The rule, for one game. Before each move, it may lay the hidden mines again."""

    def __init__(self, *, strict: bool, seed: int) -> None:
        self._strict, self._seed = strict, seed
        self._proven: Mask | None = None

    def ruling_on(self, game: Game, move: Move) -> Callable[[], Ruling] | None:
        """Return the work of judging a move, which any thread may do, or None if it needs no judging."""
        cells = game.opened_by(move)
        if all(self._proven is not None and self._proven[cell] for cell in cells):
            return None
        seed = (self._seed + _SEED_STEP * int(np.count_nonzero(game.position.numbers >= 0))) & LARGEST_SEED
        return partial(rule_on, game.board, game.position, cells, strict=self._strict, seed=seed)

    def enforce(self, game: Game, ruling: Ruling) -> None:
        game.redraw(ruling.board)
        self._proven = ruling.safe


class FairGame(Game):
    """A Game in which a forced guess never loses, and with `strict` an avoidable one always does.

    `board` is the layout as it now stands. The same `seed` and moves give the same redraws.
    """

    def __init__(self, board: Board, *, strict: bool = False, seed: int | None = None) -> None:
        self.strict, self._seed = bool(strict), random_seed() if seed is None else checked_seed(seed)
        super().__init__(board)

    def make(self, move: Move) -> list[Cell]:
        if judge := self._fair.ruling_on(self, move):
            self._fair.enforce(self, judge())
        return super().make(move)

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, (self.board, self.strict, self._seed, tuple(self.moves))

    def _cover(self) -> None:
        super()._cover()
        self._fair = FairPlay(strict=self.strict, seed=self._seed)


def _replay(board: Board, strict: bool, seed: int, moves: Sequence[Move]) -> FairGame:
    game = FairGame(board, strict=strict, seed=seed)
    for move in moves:
        game.make(move)
    return game


def rule_on(board: Board, position: Position, cells: Sequence[Cell], *, strict: bool, seed: int) -> Ruling:
    """Judge a move that opens these cells.

    A layout is drawn whether or not it turns out to be needed, so the time taken tells nothing of the old one.
    """
    analysis = analyse(position)
    guessed, pockets = [cell for cell in cells if not analysis.safe[cell]], Pockets(position, analysis)
    avoidable = [cell for cell in guessed if verdict_on_guess(cell, analysis, pockets) is Verdict.AVOIDABLE]
    if not guessed or (avoidable and not strict):
        return Ruling(board, analysis.safe)
    drawn = _draw(board, position, avoidable[:1] or guessed, mine=bool(avoidable), seed=seed)
    as_it_should_be = any(board.mines[cell] for cell in guessed) == bool(avoidable)
    return Ruling(board if as_it_should_be or drawn is None else drawn, analysis.safe)


def any_layout(position: Position, seed: int, cells: Sequence[Cell] = (), *, mine: bool = True) -> Board | None:
    """Return a layout that fits the position and has a `mine` on these hidden cells, or none, if one is found."""
    anyhow = np.arange(position.numbers.size).reshape(position.numbers.shape) < position.spec.mines
    return _draw(Board(position.spec, anyhow), position, cells, mine=mine, seed=seed)


def _draw(board: Board, position: Position, cells: Sequence[Cell], *, mine: bool, seed: int) -> Board | None:
    spec = board.spec
    wish = [index_of(spec, cell) for cell in cells]
    layout = workspace(Redraw, spec).draw(position.numbers.ravel(), flat_bytes(board.mines), wish, mine, seed)
    return None if layout is None else Board(spec, np.ndarray(board.mines.shape, bool, layout), board.start)
