"""What has just happened in a session."""

from collections.abc import Sequence
from typing import NamedTuple

from msqt.records.learning import Answer
from msqt.records.record import Record
from msqt.rules.game import Game, Status
from msqt.rules.move import Action
from msqt.rules.spec import Cell


class Started(NamedTuple):
    """Another game or position has been put on the board."""

    cursor: Cell | None


class Progressed(NamedTuple):
    """A game is to be saved as it now stands."""

    record: Record


class Moved(NamedTuple):
    action: Action
    cell: Cell
    changed: list[Cell]
    status: Status
    assist_opened: Sequence[Cell] = ()
    assist_flagged: Sequence[Cell] = ()


class Ended(NamedTuple):
    game: Game


class Examined(NamedTuple):
    """The player has asked for all the figures of a game."""

    record: Record


class Answered(NamedTuple):
    """A puzzle or a lesson, which is to be saved."""

    answer: Answer


class Explained(NamedTuple):
    """The scene has a new message, which may be about some cells."""

    cursor: Cell | None = None
    cells: tuple[Cell, ...] = ()  # to bring into view, the most important last


class Switched(NamedTuple):
    command: str
    on: bool


class Refused(NamedTuple):
    """A command was given that cannot be run now."""

    command: str


class Said(NamedTuple):
    """Words for the ear alone."""

    text: str


Event = Started | Progressed | Moved | Ended | Examined | Answered | Explained | Switched | Refused | Said
