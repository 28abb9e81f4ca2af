"""A game running again at its own pace."""

from bisect import bisect_right
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from msqt.app.scene import Pointer
from msqt.model.record import Record
from msqt.rules import trail
from msqt.rules.clock import Clock
from msqt.rules.game import Game
from msqt.rules.move import Mover
from msqt.words.figures import counters
from msqt.words.phrases import Figure

SPEEDS = {0.25: "¼", 0.5: "½", 1.0: "1", 2.0: "2", 4.0: "4"}
FRAME = 1 / 40  # seconds
_COUNTING = 0.2  # seconds from one count to the next; figures that change faster cannot be read
_CLICK_SHOWS = 0.3  # seconds
_TAIL = np.linspace(0.25, 0, 9)  # seconds ago
_REST = 0.05  # a longer gap in the path is a pointer at rest, since only its moves are recorded


class Playback:
    def __init__(self, record: Record, moves_made: int, now: Callable[[], float]) -> None:
        self._moves, self._made = record.moves, moves_made
        self.watch, self._watched = Clock(0.0, now), 0.0  # which stands while the player cannot see it
        self.game = Game.replay(record.board, record.moves[:moves_made])
        self.seconds = record.moves[moves_made - 1].time if moves_made else 0.0
        self._end = max(record.seconds, record.moves[-1].time)
        self._clicks = [move for move in record.moves if move.by is Mover.PLAYER]
        self._path, self._assisted = _path(record), bool(record.terms.assist)
        self.figures = self._count()

    @property
    def over(self) -> bool:
        return self.seconds > self._end + _CLICK_SHOWS

    @property
    def clock(self) -> float:
        return min(self.seconds, self._end)

    def advance(self, speed: float) -> None:
        before, self._watched = self._watched, self.watch.elapsed
        self.seconds += speed * (self._watched - before)
        while self._made < len(self._moves) and self._moves[self._made].time <= self.seconds:
            self.game.make(self._moves[self._made])
            self._made += 1
        if self._watched // _COUNTING != before // _COUNTING:
            self.figures = self._count()

    def pointer(self) -> Pointer:
        times, *axes = self._path
        first, last = (
            bisect_right(self._clicks, self.seconds - ago, key=lambda move: move.time) for ago in (_CLICK_SHOWS, 0)
        )
        clicks = (
            (move.cell, move.action, (self.seconds - move.time) / _CLICK_SHOWS)
            for move in self._clicks[max(first, last - 12) : last]
        )
        x, y = (np.interp(self.seconds - _TAIL, times, axis).tolist() for axis in axes)
        return Pointer(tuple(zip(x, y, strict=True)), tuple(clicks))

    def _count(self) -> tuple[Figure, ...]:
        return counters(self.game, self.clock, assisted=self._assisted)


def _path(record: Record) -> tuple[NDArray[np.float64], ...]:
    """Return the seconds, x and y. Where no pointer was recorded, as by keys or touch, it goes from move to move."""
    points = trail.unpack(record.trail)
    if points is None or len(points) < 2:
        own = (move for move in record.moves if move.by is Mover.PLAYER)
        return tuple(np.array([(move.time, *trail.middle_of(record.board.spec, move.cell)) for move in own]).T.copy())
    path = points / (1000, 1, 1)
    rests = np.flatnonzero(np.diff(path[:, 0]) > _REST)
    waking = np.column_stack([path[rests + 1, 0] - FRAME, path[rests, 1:]])
    return tuple(np.insert(path, rests + 1, waking, axis=0).T.copy())
