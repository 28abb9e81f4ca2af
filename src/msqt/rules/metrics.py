"""How well a game was played, in the figures that players compare."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from msqt._core.zini import Clearing
from msqt.language import local_digits
from msqt.rules.arrays import flat_bytes
from msqt.rules.board import Board, solved_bbbv
from msqt.rules.game import Game
from msqt.rules.move import Action, Mover
from msqt.rules.spec import grid_of


class Metrics(NamedTuple):
    seconds: float  # real time, without penalties
    bbbv: int
    solved: int  # the part of the 3BV that was opened
    clicks: int  # wasted ones too; a chord counts once

    @property
    def speed(self) -> float | None:
        """3BV/s, or None if no time has passed."""
        return self.solved / self.seconds if self.seconds > 0 else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV for each hundred clicks, or None without a click."""
        return 100 * self.solved / self.clicks if self.clicks else None

    @property
    def estimated(self) -> float | None:
        """The seconds that the whole board would have taken at this pace."""
        return self.seconds * self.bbbv / self.solved if self.solved and self.seconds > 0 else None

    def correctness(self, effective: int) -> float | None:
        return 100 * effective / self.clicks if self.clicks else None

    def throughput(self, effective: int) -> float | None:
        return self.solved / effective if effective else None


class Clicks(NamedTuple):
    left: int
    right: int
    chords: int


class Demands(NamedTuple):
    """Of a layout."""

    openings: int
    islands: int
    zini: int
    human_zini: int


def clicks_by_kind(game: Game) -> Clicks:
    actions = Counter(move.action for move in game.moves if move.by is Mover.PLAYER)
    left, chords = actions[Action.OPEN] + actions[Action.STRAY_LEFT], actions[Action.CHORD]
    return Clicks(left, game.clicks - left - chords, chords)


def demands_of(board: Board) -> Demands:
    by_columns = np.arange(board.mines.size, dtype=np.int16).reshape(board.mines.shape).T.ravel()
    clearing = Clearing(grid_of(board.spec), board.numbers.ravel(), flat_bytes(board.mines), by_columns)
    return Demands(clearing.openings, clearing.islands, clearing.zini(False), clearing.zini(True))


def measure(game: Game) -> Metrics:
    solved = solved_bbbv(game.board, game.position.numbers >= 0)
    return Metrics(game.last_move.time if game.last_move else 0.0, game.board.bbbv, solved, game.clicks)


def in_hundredths(seconds: float) -> int:
    return round(seconds * 1000) // 10


def between(one: float, other: float) -> float:
    """Return the gap between two times as they are written, so that the three add up."""
    return abs(in_hundredths(one) - in_hundredths(other)) / 100


def format_time(seconds: float, *, hundredths: bool = True) -> str:
    """Write a time as 7.25, 2:07.25 or 1:02:07.25. Like a stopwatch, it never rounds up."""
    whole, part = divmod(in_hundredths(seconds), 100)
    minutes, whole = divmod(whole, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{whole:02}" if hours else f"{minutes}:{whole:02}"
    if not hundredths:
        return text
    return local_digits(f"{text if hours or minutes else whole}.{part:02}")
