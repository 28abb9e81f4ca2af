"""A move: what every kind of input comes down to."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple, overload

from msqt.rules.spec import Cell


class Action(IntEnum):
    """The values are stored with saved games."""

    OPEN = 0
    FLAG = 1
    CHORD = 2
    QUESTION = 3
    FLAG_AROUND = 4  # a number whose hidden neighbours must all be mines
    STRAY_LEFT = 5  # in another program's replay, a click off the board
    STRAY_RIGHT = 6  # or one that was not on a hidden cell when it began


class Mover(IntEnum):
    PLAYER = 0
    ASSIST = 1  # its moves follow from the player's last one, and are no clicks


class Move(NamedTuple):
    action: Action
    cell: Cell
    time: float = 0.0  # seconds on the game's clock
    by: Mover = Mover.PLAYER


class MovesSoFar(Sequence[Move]):
    """The present length of a list that only grows. A copy would cost more with every move of a game."""

    def __init__(self, moves: list[Move]) -> None:
        self._moves, self._length = moves, len(moves)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        chosen = range(self._length)[index]
        return self._moves[chosen] if isinstance(chosen, int) else [self._moves[each] for each in chosen]

    def __iter__(self) -> Iterator[Move]:
        return islice(self._moves, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    __hash__ = None  # type: ignore[assignment]
