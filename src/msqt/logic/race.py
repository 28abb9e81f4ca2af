"""A game's progress against time, by sixteenths of its safe cells. That is too coarse to tell of any one cell."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from msqt.rules.board import Board
from msqt.rules.game import Game
from msqt.rules.move import Move

_SHARES = tuple(part / 16 for part in range(1, 16))  # of the safe cells; the last sixteenth ends with the game
_WHOLE = 2**16 - 1
_SPLITS = struct.Struct(f">{len(_SHARES)}H")


class Track(NamedTuple):
    """How much was open, and when. Between two points, the pace is taken to be even."""

    times: tuple[float, ...]
    shares: tuple[float, ...]

    @property
    def time(self) -> float:
        return self.times[-1]

    def share_at(self, seconds: float) -> float:
        return float(np.interp(seconds, self.times, self.shares))

    def time_at(self, share: float) -> float:
        return float(np.interp(share, self.shares, self.times))


class Run(NamedTuple):
    """A win, as a link carries it."""

    time: float
    splits: bytes = b""  # when each sixteenth was open, as a part of the time. With none, the pace was even.
    tries: int = 1  # counting this one

    def track(self, start: float) -> Track:
        """`start` is the share that the board's start cell opens."""
        splits = zip(_SPLITS.unpack(self.splits), _SHARES, strict=True) if self.splits else ()
        between = [(self.time * split / _WHOLE, share) for split, share in splits if share > start]
        return _through([(0.0, start), *between, (self.time, 1.0)])


def track_of(board: Board, moves: Sequence[Move], time: float) -> Track:
    """Return a game's track, as far as it got. Nothing tells when its penalties fell, so they are spread over it."""
    game, stretch = Game(board), time / moves[-1].time if moves and moves[-1].time else 0.0
    points = [(0.0, game.cleared)]
    for move in moves:
        before = game.cleared
        game.make(move)
        points += [(move.time * stretch, share) for share in _SHARES if before < share <= game.cleared]
    return _through([*points, (time, game.cleared)])


def run_of(board: Board, moves: Sequence[Move], time: float, tries: int = 1) -> Run | None:
    """Return None for a win that took no time."""
    if not moves or moves[-1].time < 0.001:
        return None
    track = track_of(board, moves, time)
    return Run(time, _SPLITS.pack(*(round(_WHOLE * track.time_at(share) / time) for share in _SHARES)), tries)


def are_splits(packed: object) -> bool:
    if not isinstance(packed, bytes) or len(packed) != _SPLITS.size:
        return packed == b""
    return list(splits := _SPLITS.unpack(packed)) == sorted(splits)


def _through(points: list[tuple[float, float]]) -> Track:
    return Track(*zip(*points, strict=True))
