"""One go at a board: the game, its clock, its hints and its terms."""

import time

from msqt.records.record import Record, Terms, with_penalties
from msqt.records.store import new_key
from msqt.rules.board import Board
from msqt.rules.clock import Clock
from msqt.rules.game import apply, moves_of, replay
from msqt.rules.move import Action, Move
from msqt.rules.position import mines_left
from msqt.rules.spec import Cell


class Attempt:
    def __init__(self, record: Record) -> None:
        self.game = replay(record.board, record.moves)
        self.terms, self.hints = record.terms, record.hints
        self.clock = Clock(record.seconds)
        self.beaten: float | None = None  # the best time before this game, if it has set a new one
        self._key, self._began = record.key, record.began

    @classmethod
    def at(cls, board: Board, terms: Terms, moves: tuple[Move, ...] = ()) -> "Attempt":
        """Start afresh, or from some moves of an earlier game."""
        return cls(Record(new_key(), time.time(), board, terms, moves, "playing", moves[-1].time if moves else 0.0, 0))

    @property
    def playing(self) -> bool:
        return self.game.status == "playing"

    @property
    def begun(self) -> bool:
        """Whether the player has done anything that makes this a game to keep."""
        return bool(moves_of(self.game) or self.hints or self.clock.elapsed or self.clock.running)

    @property
    def time(self) -> float:
        return with_penalties(self.clock.elapsed, self.hints)

    @property
    def mines_left(self) -> int:
        return 0 if self.game.status == "won" else mines_left(self.game.position)

    @property
    def last_cell(self) -> Cell | None:
        moves = moves_of(self.game)
        return moves[-1].cell if moves else self.game.board.start

    def make(self, action: Action, cell: Cell) -> list[Cell]:
        now = self.clock.elapsed
        changed = apply(self.game, Move(action, cell, now))
        if self.playing:
            self.clock.start()
        else:
            self.clock = Clock(now)
        return changed

    def record(self, *, abandoned: bool = False) -> Record:
        outcome = "abandoned" if abandoned else self.game.status
        moves = tuple(moves_of(self.game))
        return Record(
            self._key, self._began, self.game.board, self.terms, moves, outcome, self.clock.elapsed, self.hints
        )
