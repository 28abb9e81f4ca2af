"""A move: what every kind of input comes down to."""

from enum import IntEnum
from typing import NamedTuple

from msqt.rules.spec import Cell


class Action(IntEnum):
    """The values are stored with saved games."""

    OPEN = 0
    FLAG = 1
    CHORD = 2
    QUESTION = 3


class Mover(IntEnum):
    PLAYER = 0
    ASSIST = 1  # its moves follow from the player's last one, and are no clicks


class Move(NamedTuple):
    action: Action
    cell: Cell
    time: float = 0.0  # seconds on the game's clock
    by: Mover = Mover.PLAYER
