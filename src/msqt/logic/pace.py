"""How a game went in time: its solved 3BV, and where it stood still."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt.logic.review import PlayedTurn
from msqt.logic.techniques import Technique, read
from msqt.rules.board import Board, solved_bbbv
from msqt.rules.game import Game
from msqt.rules.move import Action, Move, Mover

_PAUSES = 3
_SHORTEST, _UNUSUAL = 0.8, 2.5  # a pause lasts so many seconds, and so many times the usual wait
_NEAR = 1.5  # cells
_SLOWEST = 0.25  # seconds for a doubling of the way. In a short game, the pause would else explain itself.
_MARKING = (Action.FLAG, Action.FLAG_AROUND, Action.QUESTION)


class Pause(NamedTuple):
    turn: int  # that ended it
    start: float
    seconds: float
    spent: Literal["flagging", "travel", "looking"]  # for the most part
    technique: Technique  # the simplest that would have found a safe cell
    simplest: bool  # whether the move was to a cell that it proves
    flags: int
    distance: int  # in cells, from click to click


class Pace(NamedTuple):
    times: tuple[float, ...]  # of the start, and of each turn
    solved: tuple[int, ...]  # 3BV, at each of those
    pauses: tuple[Pause, ...]  # the longest first


def pace_of(board: Board, moves: Sequence[Move], turns: Sequence[PlayedTurn]) -> Pace:
    positions = [*(turn.before for turn in turns), Game.replay(board, moves).position]
    times = (0.0, *(turn.move.time for turn in turns))
    waits = np.diff(times)
    long = np.flatnonzero(waits >= max(_SHORTEST, _UNUSUAL * float(np.median(waits)))) if turns else np.arange(0)
    longest = sorted(long.tolist(), key=lambda turn: -waits[turn])[:_PAUSES]
    hand = _Hand(board, moves)
    pauses = (hand.pause(turns, turn, times[turn]) for turn in longest)
    return Pace(times, tuple(solved_bbbv(board, each.numbers >= 0) for each in positions), tuple(pauses))


class _Hand:
    """What this player usually takes for a click, and more for each doubling of the way to it.

    Only what is left of a pause after that is put down to looking.
    """

    def __init__(self, board: Board, moves: Sequence[Move]) -> None:
        own = [(number, move) for number, move in enumerate(moves) if move.by is Mover.PLAYER]
        self._numbers = np.array([number for number, _move in own])
        cells = np.array([move.cell for _number, move in own], float).reshape(-1, 2)
        self._marks = np.array([move.action in _MARKING for _number, move in own], bool)
        self._waits = np.diff([move.time for _number, move in own], prepend=0.0)
        self._distances = np.hypot(*np.diff(cells, axis=0, prepend=[board.start] if board.start else cells[:1]).T)
        doublings = np.log2(np.maximum(self._distances / _NEAR, 1))
        near, far = doublings == 0, doublings >= 1
        self._click = _median(self._waits[near], _median(self._waits, 0.0))
        self._travel = doublings * np.clip(_median((self._waits[far] - self._click) / doublings[far], 0.0), 0, _SLOWEST)

    def pause(self, turns: Sequence[PlayedTurn], turn: int, start: float) -> Pause:
        after = turns[turn - 1].moves_before if turn else -1
        during = (self._numbers > after) & (self._numbers <= turns[turn].moves_before)
        seconds, marks = turns[turn].move.time - start, during & self._marks
        flagging = self._click * int(marks.sum()) + float(self._travel[marks].sum())
        travel = float(self._travel[during & ~marks].sum())
        spent: Literal["flagging", "travel", "looking"] = "flagging" if flagging > travel else "travel"
        if 2 * (flagging + travel + self._click) < seconds:
            spent = "looking"
        technique, safe = read(turns[turn].before)
        simplest = not safe or bool(set(turns[turn].cells) & set(safe))
        distance = round(float(self._distances[during].sum()))
        return Pause(turn, start, seconds, spent, technique, simplest, int(marks.sum()), distance)


def _median(values: NDArray[np.float64], default: float) -> float:
    return float(np.median(values)) if values.size else default
