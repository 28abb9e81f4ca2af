"""What has just happened, for the window to show, speak or do."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msqt.app.scene import Message
from msqt.rules.error import Error
from msqt.rules.faces import Faces
from msqt.rules.game import Game, Status
from msqt.rules.move import Action
from msqt.rules.spec import Cell


class Entered(NamedTuple):
    """Another screen has the board."""

    cursor: Cell | None
    anew: bool  # all the screens before it are gone


class Moved(NamedTuple):
    action: Action
    cell: Cell
    changed: list[Cell]
    status: Status
    assist_opened: Sequence[Cell] = ()
    assist_flagged: Sequence[Cell] = ()
    unsaid: bool = False  # the cursor goes elsewhere, so its result would seem to be about another cell


class Judged(NamedTuple):
    """An answer in Learn."""

    right: bool


class Ended(NamedTuple):
    game: Game


class Explained(NamedTuple):
    """The scene has a new message, which may be about some cells."""

    cursor: Cell | None = None
    cells: tuple[Cell, ...] = ()  # to bring into view, the most important last


class Switched(NamedTuple):
    command: str
    on: bool


class Said(NamedTuple):
    """Words for the ear alone."""

    text: str


class Copied(NamedTuple):
    """For the clipboard."""

    text: str


class CopiedAsPicture(NamedTuple):
    variant: str
    faces: Faces


class CopiedResult(NamedTuple):
    """As a picture, which has no board in it."""

    title: str
    result: Message


class ToSave(NamedTuple):
    """The player is to choose a file for something. Filters are written as Qt has them."""

    title: str
    name: str
    filters: str
    content: Callable[[Path], str | bytes] | None  # with none, `done` is left to write it
    done: Callable[[Path | Error], None]


Event = (
    Entered | Moved | Judged | Ended | Explained | Switched | Said | Copied | CopiedAsPicture | CopiedResult | ToSave
)
