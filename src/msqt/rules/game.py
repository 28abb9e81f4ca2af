"""A game: a board, and the moves made on it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal

import numpy as np

from msqt._core.cascade import cascade
from msqt.rules.arrays import Mask, snapshot
from msqt.rules.board import Board
from msqt.rules.checks import require
from msqt.rules.move import Action, Move
from msqt.rules.position import HIDDEN, Position
from msqt.rules.spec import Cell, grid_of, index_of

Status = Literal["playing", "won", "lost"]
Referee = Callable[["Game", Move], list[Cell]]


class Game:
    """One attempt at a board. The start cell, if any, is already open, and may have won the game.

    Each move returns the cells that changed. A move that does not apply changes nothing,
    and a cell that is not on the board raises Error.
    """

    def __init__(self, board: Board) -> None:
        require(board, Board)
        size = board.mines.size
        self._board = board
        self._grid = grid_of(board.spec)
        self._mines, self._numbers = board.mines.ravel(), board.numbers.ravel()
        self._shown = np.full(size, HIDDEN, np.int8)
        self._closed = np.ones(size, np.uint8)  # hidden and not flagged: what a move can open
        self._flags, self._questions = np.zeros((2, size), bool)
        self._safe_left = size - board.spec.mines
        self._exploded: list[int] = []
        self._moves: list[Move] = []
        self._position: Position | None = None
        self._ever_flagged = False
        self._referee: Referee = apply
        if board.start is not None:
            self._open(index_of(board.spec, board.start))

    @property
    def board(self) -> Board:
        return self._board

    @property
    def status(self) -> Status:
        return "lost" if self._exploded else "playing" if self._safe_left else "won"

    @property
    def position(self) -> Position:
        """What the player sees now. A mine that went off stays hidden."""
        if self._position is None:
            shape = self._board.mines.shape
            self._position = Position(self._board.spec, self._shown.reshape(shape), self._flags.reshape(shape))
        return self._position

    def open(self, cell: Cell) -> list[Cell]:
        """Open a hidden cell that has no flag. A cascade goes around flags too."""
        return self._referee(self, Move(Action.OPEN, cell))

    def flag(self, cell: Cell) -> list[Cell]:
        """Put a flag on a hidden cell, or take it off."""
        return self._referee(self, Move(Action.FLAG, cell))

    def chord(self, cell: Cell) -> list[Cell]:
        """Open the other neighbours of a number that has exactly as many flags around it."""
        return self._referee(self, Move(Action.CHORD, cell))

    def __reduce__(self) -> tuple[object, ...]:
        return replay, (self._board, tuple(self._moves))  # so that a copy shares nothing that can change

    def __repr__(self) -> str:
        return f"<Game {self._board.spec}, {self.status}>"

    def _open(self, index: int) -> list[int]:
        if not self._closed[index]:
            return []
        if self._mines[index]:
            self._exploded.append(index)
            return [index]
        opened = cascade(self._grid, self._numbers, self._closed, index)
        self._shown[opened] = self._numbers[opened]
        self._safe_left -= len(opened)
        cells: list[int] = opened.tolist()
        return cells

    def _chord(self, index: int) -> list[int]:
        around = self._grid.around(index)
        if self._shown[index] != np.count_nonzero(self._flags[around]):
            return []
        return [opened for other in around for opened in self._open(other)]

    def _flag(self, index: int) -> list[int]:
        return self._mark(index, flag=not self._flags[index], question=False)

    def _question(self, index: int) -> list[int]:
        return self._mark(index, flag=False, question=not self._questions[index])

    def _mark(self, index: int, *, flag: bool, question: bool) -> list[int]:
        if self._shown[index] != HIDDEN:
            return []
        self._flags[index], self._questions[index], self._closed[index] = flag, question, not flag
        self._ever_flagged |= flag
        return [index]


# The rest of the program needs more of a game than the public class promises for good.

_ACTIONS = {
    Action.OPEN: Game._open,
    Action.FLAG: Game._flag,
    Action.CHORD: Game._chord,
    Action.QUESTION: Game._question,
}


def apply(game: Game, move: Move) -> list[Cell]:
    """Make a move and return the cells that changed. A wasted move is still recorded, as a click."""
    spec = game.board.spec
    index = index_of(spec, move.cell)
    if game.status != "playing":
        return []
    game._moves.append(Move(move.action, divmod(index, spec.width), move.time))
    changed = _ACTIONS[move.action](game, index)
    if changed:
        game._position = None
    return list(map(_cells(spec.width, spec.height).__getitem__, changed))


@lru_cache(maxsize=8)
def _cells(width: int, height: int) -> list[Cell]:
    """Looking up the cells of a large cascade is several times quicker than making them."""
    return [divmod(index, width) for index in range(width * height)]


def replay(board: Board, moves: Iterable[Move]) -> Game:
    game = Game(board)
    for move in moves:
        apply(game, move)
    return game


def appoint(game: Game, referee: Referee) -> None:
    """Have the game's public moves go through `referee`, which stands in for `apply`."""
    game._referee = referee


def moves_of(game: Game) -> list[Move]:
    """Return the game's own list of moves, which the caller must not change."""
    return game._moves


def questions(game: Game) -> Mask:
    """Return the hidden cells that are marked "?"."""
    return snapshot(game.board.spec, game._questions & (game._shown == HIDDEN))


def ever_flagged(game: Game) -> bool:
    return game._ever_flagged


def exploded(game: Game) -> list[Cell]:
    return [divmod(index, game.board.spec.width) for index in game._exploded]
