"""A game: a board, and the moves made on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import ClassVar, Literal, Self

import numpy as np

from msqt._core.cascade import cascade
from msqt.rules.arrays import Mask, snapshot
from msqt.rules.board import Board
from msqt.rules.error import Error, require
from msqt.rules.move import Action, Move, Mover, MovesSoFar
from msqt.rules.position import HIDDEN, Position
from msqt.rules.spec import Cell, grid_of, index_of

Status = Literal["playing", "won", "lost"]


class Game:
    """One attempt at a board. The start cell, if any, is already open, and may have won the game.

    Each move returns the cells that changed. A move that does not apply changes nothing,
    and a cell that is not on the board raises Error.

    docs/library.md lists the members that are promised to other programs. The rest serve msqt itself.
    """

    _position: Position | None  # made when it is first asked for

    def __init__(self, board: Board) -> None:
        require(board, Board)
        self._restart(board)

    @classmethod
    def unopened(cls, board: Board) -> Self:
        """Return a game whose first move is still to open the start cell."""
        game = cls(board)
        game._cover()
        return game

    @classmethod
    def replay(cls, board: Board, moves: Iterable[Move]) -> Self:
        game = cls(board)
        for move in moves:
            game.make(move)
        return game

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

    @property
    def cleared(self) -> float:
        """The share of the safe cells that is open."""
        safe = self._mines.size - self._board.spec.mines
        return (safe - self._safe_left) / safe

    @property
    def moves(self) -> Sequence[Move]:
        """Every move so far, wasted ones too. Later moves do not change what is returned."""
        return MovesSoFar(self._moves)

    @property
    def questions(self) -> Mask:
        """The hidden cells that are marked "?"."""
        return snapshot(self._board.spec, self._questions & (self._shown == HIDDEN))

    @property
    def exploded(self) -> list[Cell]:
        return [divmod(index, self._board.spec.width) for index in self._exploded]

    @property
    def ever_flagged(self) -> bool:
        """Whether the player has planted a flag."""
        return bool(self._once_flagged)

    @property
    def clicks(self) -> int:
        """The player's moves, wasted ones too. A move that plants several flags counts as a click for each."""
        return self._clicks

    @property
    def effective_clicks(self) -> int:
        """The player's safe opens, chords that changed the board, and each mine's first flag."""
        return self._effective + sum(map(self._mines.item, self._once_flagged))

    @property
    def last_move(self) -> Move | None:
        """The player's."""
        return next((move for move in reversed(self._moves) if move.by is Mover.PLAYER), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    def open(self, cell: Cell) -> list[Cell]:
        """Open a hidden cell that has no flag. A cascade goes around flags too."""
        return self._play(Move(Action.OPEN, cell))

    def flag(self, cell: Cell) -> list[Cell]:
        """Put a flag on a hidden cell, or take it off."""
        return self._play(Move(Action.FLAG, cell))

    def chord(self, cell: Cell) -> list[Cell]:
        """Open the other neighbours of a number that has exactly as many flags around it."""
        return self._play(Move(Action.CHORD, cell))

    def make(self, move: Move) -> list[Cell]:
        """Make a move and return the cells that changed. A wasted move is still recorded, as a click."""
        spec = self._board.spec
        index = index_of(spec, move.cell)
        if self.status != "playing":
            return []
        cells = _cells(spec.width, spec.height)
        self._moves.append(move := Move(move.action, cells[index], move.time, move.by))
        changed = self._ACTIONS[move.action](self, index)
        if changed:
            self._position = None
        if move.by is Mover.PLAYER:
            self._count(move, changed)
        return list(map(cells.__getitem__, changed))

    def is_open(self, cell: Cell) -> bool:
        """Quicker than asking `position`, which is a copy."""
        return bool(self._shown.item(cell[0] * self._board.spec.width + cell[1]) != HIDDEN)

    def opened_by(self, move: Move) -> list[Cell]:
        """Return the cells that a move would open, or set off, before any cascade."""
        spec = self._board.spec
        index = index_of(spec, move.cell)
        chosen = self._chorded(index) if move.action is Action.CHORD else [index] * (move.action is Action.OPEN)
        return [divmod(each, spec.width) for each in chosen if self._closed[each] and self.status == "playing"]

    def undo(self) -> Move | None:
        """Take back the player's last move that changed something, and all after it. The start stays open."""
        if not self._undo_points:
            return None
        *kept, undone = self._moves[: self._undo_points[-1] + 1]
        self._restart(self._board, kept)
        return undone

    def redraw(self, board: Board) -> None:
        """Go on with another layout. Raises Error unless it fits all that is open, and so replays the whole game."""
        same_terms, shown = (board.spec, board.start) == (self._board.spec, self._board.start), self.position.numbers
        if not same_terms or np.count_nonzero((board.mines | (board.numbers != shown)) & (shown != HIDDEN)):
            raise Error("This layout does not fit the cells that are open.")
        if self.status != "playing":
            raise Error("The game is over, so its layout is final.")
        self._lay(board)

    def __reduce__(self) -> tuple[object, ...]:
        return self.replay, (self._board, tuple(self._moves))  # so that a copy shares nothing that can change

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._board.spec}, {self.status}>"

    def _play(self, move: Move) -> list[Cell]:
        """Every move that another program makes comes through here."""
        return self.make(move)

    def _count(self, move: Move, changed: list[int]) -> None:
        self._clicks += max(1, len(changed)) if move.action is Action.FLAG_AROUND else 1
        if move.action is Action.OPEN and move.cell == self._board.start:
            self._effective += len(self._moves) == 1  # in a replay, the first click finds its cell open already
        elif changed:
            self._undo_points.append(len(self._moves) - 1)
            self._effective += move.action is Action.CHORD or (move.action is Action.OPEN and not self._exploded)
            if self._flags[changed[0]]:
                self._once_flagged.update(changed)

    def _restart(self, board: Board, moves: Iterable[Move] = ()) -> None:
        self._lay(board)
        self._cover()
        if board.start is not None:
            self._open(index_of(board.spec, board.start))
        for move in moves:
            self.make(move)

    def _lay(self, board: Board) -> None:
        self._board, self._grid = board, grid_of(board.spec)
        self._mines, self._numbers = board.mines.ravel(), board.numbers.ravel()

    def _cover(self) -> None:
        size = self._mines.size
        self._shown = np.full(size, HIDDEN, np.int8)
        self._closed = np.ones(size, np.uint8)  # hidden and not flagged: what a move can open
        self._flags, self._questions = np.zeros((2, size), bool)
        self._safe_left = size - self._board.spec.mines
        self._exploded: list[int] = []
        self._moves: list[Move] = []
        self._position = None
        self._once_flagged: set[int] = set()
        self._clicks = self._effective = 0
        self._undo_points: list[int] = []

    def _open(self, index: int) -> list[int]:
        if not self._closed[index]:
            return []
        if self._mines[index]:
            self._exploded.append(index)
            return [index]
        if number := self._numbers.item(index):  # as in most moves, which need no cascade
            self._shown[index], self._closed[index] = number, False
            self._safe_left -= 1
            return [index]
        opened = cascade(self._grid, self._numbers, self._closed, index)
        self._shown[opened] = self._numbers[opened]
        self._safe_left -= len(opened)
        cells: list[int] = opened.tolist()
        return cells

    def _chorded(self, index: int) -> list[int]:
        around = self._grid.around(index)
        return around if self._shown.item(index) == sum(map(self._flags.item, around)) else []

    def _chord(self, index: int) -> list[int]:
        return [opened for other in self._chorded(index) for opened in self._open(other)]

    def _flag_around(self, index: int) -> list[int]:
        hidden = [other for other in self._grid.around(index) if self._shown[other] == HIDDEN]
        if len(hidden) != self._shown[index]:
            return []
        return [flagged for other in hidden if not self._flags[other] for flagged in self._flag(other)]

    def _flag(self, index: int) -> list[int]:
        return self._mark(index, flag=not self._flags[index], question=False)

    def _question(self, index: int) -> list[int]:
        return self._mark(index, flag=False, question=not self._questions[index])

    def _stray(self, _index: int) -> list[int]:
        return []

    def _mark(self, index: int, *, flag: bool, question: bool) -> list[int]:
        if self._shown[index] != HIDDEN:
            return []
        self._flags[index], self._questions[index], self._closed[index] = flag, question, not flag
        return [index]

    _ACTIONS: ClassVar[dict[Action, Callable[["Game", int], list[int]]]] = {
        Action.OPEN: _open,
        Action.FLAG: _flag,
        Action.CHORD: _chord,
        Action.QUESTION: _question,
        Action.FLAG_AROUND: _flag_around,
        Action.STRAY_LEFT: _stray,
        Action.STRAY_RIGHT: _stray,
    }


@lru_cache(maxsize=8)
def _cells(width: int, height: int) -> list[Cell]:
    """Looking up the cells of a large cascade is several times quicker than making them."""
    return [divmod(index, width) for index in range(width * height)]


replay = Game.replay  # games that were pickled by the first release name it
