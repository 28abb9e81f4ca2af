"""One go at a board: its phase, its clock and its terms."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Self

from msqt.formats import link
from msqt.model import dailies, stakes
from msqt.model.history import Category
from msqt.model.record import Record, Terms, new_key, with_penalties
from msqt.model.stakes import Stake
from msqt.rules.board import Board, with_start
from msqt.rules.clock import Clock
from msqt.rules.game import Game
from msqt.rules.move import Move
from msqt.rules.spec import Cell, Spec
from msqt.rules.trail import Tracer

_SLEEP = 30  # seconds without a tick, which only a sleeping computer explains


class Phase(Enum):
    UNDEALT = auto()  # the first cell to be opened deals the board
    READY = auto()  # there is a board, and the clock waits for a move
    COVERED = auto()  # a race, which starts when its cover is lifted
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class LiveGame(Game):
    """What another program does to it is handed to `on_move`, to be timed and shown like a click."""

    on_move: Callable[[Move], list[Cell]] | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Game.replay, (self.board, tuple(self.moves))

    def _play(self, move: Move) -> list[Cell]:
        return (self.on_move or self.make)(move)


class Attempt:
    def __init__(self, spec: Spec, terms: Terms, now: Callable[[], float]) -> None:
        self.spec, self.terms, self._now = spec, terms, now
        self.phase = Phase.UNDEALT
        self.game: LiveGame | None = None
        self.hints, self.clock, self.tracer = 0, Clock(0.0, now, _SLEEP), Tracer()
        self.key, self.began = new_key(), time.time()
        self.hint_paid = False  # for the position in which it was resumed

    @classmethod
    def on(cls, board: Board, terms: Terms, now: Callable[[], float], moves: Sequence[Move] = ()) -> Self:
        """Start from a board's start cell, or from some moves of an earlier game."""
        if stakes.is_a_race(terms) and terms.redraws and not terms.dealt:
            terms = terms._replace(dealt=link.pack_layout(board))
        attempt, game = cls(board.spec, terms, now), LiveGame.replay(board if moves else with_start(board), moves)
        attempt.phase, attempt.game = Phase.COVERED if stakes.is_a_race(terms) else Phase.READY, game
        attempt.set_clock(game.moves[-1].time if game.moves else 0.0)
        return attempt

    @classmethod
    def resumed(cls, record: Record, now: Callable[[], float]) -> Self:
        attempt = cls.on(record.board, record.terms, now, record.moves)
        attempt.phase, attempt.key, attempt.began = Phase.PAUSED, record.key, record.began
        attempt.hints, attempt.hint_paid, attempt.tracer = record.hints, record.hint_paid, Tracer(record.trail)
        attempt.set_clock(record.seconds)
        return attempt

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def begun(self) -> bool:
        """Whether the player has done anything that makes this a game to keep."""
        return self.phase in (Phase.PLAYING, Phase.PAUSED) or bool(self.game and self.game.clicks)

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.over

    @property
    def time(self) -> float:
        return with_penalties(self.clock.elapsed, self.hints)

    @property
    def category(self) -> Category:
        return Category.of(self.spec, self.terms.mode, self.terms.assist)

    @property
    def stake(self) -> Stake | None:
        return Stake(self.terms, self.begun, self.clock.elapsed) if self.game and not self.over else None

    @property
    def last_cell(self) -> Cell | None:
        if self.game is None:
            return None
        return move.cell if (move := self.game.last_move) else self.game.board.start

    def record(self, *, hint_paid: bool) -> Record:
        game = self.game
        assert game, "there is nothing to keep before the deal"
        progress = game.moves, game.status, self.clock.elapsed, self.hints, stakes.counts(self.terms, game), hint_paid
        trail = b"" if self.clock.running else self.tracer.packed()
        return Record(self.key, self.began, game.board, self.terms, *progress, trail)

    def play(self) -> None:
        """The player has moved, asked for a hint or resumed."""
        self.check_date()
        if not self.begun:  # of two computers' attempts at a daily, the one that was played first counts
            self.began = time.time()
        self.phase = Phase.PLAYING

    def end(self) -> None:
        """The time is that of the last move, however long that took to make."""
        self.phase = Phase.OVER
        self.set_clock(self.game.moves[-1].time if self.game and self.game.moves else 0.0)

    def check_date(self) -> None:
        if self.terms.day and self.stake and stakes.has_lapsed(self.stake, dailies.today()):
            self.terms = stakes.as_practice(self.terms)

    def set_clock(self, seconds: float) -> None:
        self.clock = Clock(seconds, self._now, _SLEEP)
