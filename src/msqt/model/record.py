"""A game as it is kept: its board, its timed moves, and the terms that it was played on."""

import datetime
import os
import struct
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msqt.logic.assist import OFF
from msqt.logic.generation import Grade
from msqt.logic.race import Run
from msqt.rules.board import Board
from msqt.rules.move import Action, Move, Mover

HINT_PENALTY = 10  # seconds
_MOVE = struct.Struct("<BBBd")  # action, row, column, time
_BY_ASSIST = 0x80  # added to the action

Mode = Literal["classic", "no-guess", "daily", "fair", "strict"]
Outcome = Literal["playing", "won", "lost", "abandoned"]


class Terms(NamedTuple):
    mode: Mode = "classic"
    grade: Grade | None = None
    day: datetime.date | None = None  # of a daily
    known: bool = False  # the layout could have been known: a link, a typed seed or a file
    practice: bool = False
    rival: Run | None = None  # to race against
    assist: int = OFF  # its step
    sequel: bool = False  # after an undo, to a game that is on record; it is kept only while it is in progress
    player: str | None = None  # of another program's replay, perhaps empty
    tries: int = 1  # at a known layout, counting this one
    dealt: bytes = b""  # the packed layout that a race set out from, if that can change

    @property
    def redraws(self) -> bool:
        """Whether the layout can change during the game."""
        return self.mode in ("fair", "strict")


class Record(NamedTuple):
    key: str
    began: float  # seconds since 1970
    board: Board
    terms: Terms
    moves: Sequence[Move]
    outcome: Outcome
    seconds: float  # on the clock, without penalties
    hints: int
    ranked: bool  # whether it counts in the statistics, which `stakes` decides
    hint_paid: bool = False  # for the position as it stands
    trail: bytes = b""  # the pointer's path, packed; while the clock runs it is left out

    @property
    def time(self) -> float:
        return with_penalties(self.seconds, self.hints)


def with_penalties(seconds: float, hints: int) -> float:
    return seconds + HINT_PENALTY * hints


def new_key() -> str:
    return os.urandom(12).hex()


def pack_moves(moves: Iterable[Move]) -> bytes:
    return b"".join(_MOVE.pack(move.action + _BY_ASSIST * move.by, *move.cell, move.time) for move in moves)


def unpack_moves(packed: bytes) -> tuple[Move, ...]:
    return tuple(
        Move(Action(action % _BY_ASSIST), (row, column), checked_seconds(time), Mover(action // _BY_ASSIST))
        for action, row, column, time in _MOVE.iter_unpack(packed)
    )


def checked_seconds(value: float) -> float:
    if not 0 <= value <= 1e9:
        raise ValueError(value)
    return value
