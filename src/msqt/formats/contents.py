"""What a link or a file can hold."""

from pathlib import Path
from typing import NamedTuple

from msqt.formats.link import Shared
from msqt.rules.board import Board, with_start
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.position import Position
from msqt.rules.sketch import Sketch
from msqt.rules.trail import Trail

MOST_BYTES, MOST_IN_A_REPLAY = 1_000_000, 20_000_000
GZIP, SQLITE = b"\x1f\x8b\x08", b"SQLite format 3\0"  # how a backup begins, and a bare store


class HalfPlayed(NamedTuple):
    """A layout, and how far a game on it had got."""

    board: Board
    position: Position


class Replay(NamedTuple):
    game: Game
    seconds: float
    player: str
    trail: Trail


class Screenshot(NamedTuple):
    """A PNG or JPEG, which only Qt can decode."""

    data: bytes


class IsABackup(Error):
    """It may be too large to read whole, so it is passed on by its `path`."""

    path: Path | None = None


Found = Shared | HalfPlayed | Position | Sketch | Replay | Screenshot


def with_view(board: Board, position: Position) -> Shared | HalfPlayed:
    return HalfPlayed(board, position) if (position.numbers >= 0).any() else Shared(board, None)


def position_in(found: Shared | HalfPlayed | Position | Replay) -> Position:
    """A board is taken at its start, and a replay at its end."""
    if isinstance(found, Shared):
        return Game(with_start(found.board)).position
    return found if isinstance(found, Position) else (found.game if isinstance(found, Replay) else found).position
