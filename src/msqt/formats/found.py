"""What a link or a file can hold."""

from typing import NamedTuple

from msqt.formats.link import Shared
from msqt.rules.board import Board
from msqt.rules.position import Position


class HalfPlayed(NamedTuple):
    """A layout, and how far a game on it had got."""

    board: Board
    position: Position


Found = Shared | HalfPlayed | Position


def with_view(board: Board, position: Position) -> Shared | HalfPlayed:
    return HalfPlayed(board, position) if (position.numbers >= 0).any() else Shared(board, None)
