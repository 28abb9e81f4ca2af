"""What a session asks of the thing that the player is doing, and what it offers in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Protocol

from msqt.play.events import Event
from msqt.play.intent import Intent
from msqt.play.jobs import Job
from msqt.play.scene import Scene
from msqt.play.settings import Settings
from msqt.play.stakes import Risk, Stake
from msqt.records.learning import Answer, Progress
from msqt.records.record import Record
from msqt.records.statistics import Category, Summary
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.message import Message

Commands = dict[str, Callable[[], object]]


class Presence(Enum):
    """Whether the player can get at the board."""

    HERE = auto()
    INTERRUPTED = auto()  # by a dialog, after which play goes on by itself
    AWAY = auto()
    VISITING = auto()  # a review, a lesson or a puzzle has the board


class Host(Protocol):
    """A session, as its activities see it."""

    @property
    def settings(self) -> Settings: ...
    @property
    def standings(self) -> Mapping[Category, Summary]: ...
    @property
    def flag_mode(self) -> bool: ...
    @property
    def keeps_records(self) -> bool: ...
    @property
    def progress(self) -> Progress: ...
    def now(self) -> float: ...
    def key_for(self, command: str) -> str: ...
    def job(self, label: str = "") -> Job: ...
    def within(self, change: Callable[[], object]) -> None: ...
    def emit(self, event: Event) -> None: ...
    def tell(self, note: Message, cursor: Cell | None = None) -> None: ...
    def explain(self, cursor: Cell | None = None, cells: tuple[Cell, ...] = ()) -> None: ...
    def ask(self, question: str, proceed: Callable[[], object], risk: Risk = Risk.LEAVE) -> None: ...
    def start(self, activity: "Activity") -> None: ...
    def review(self, record: Record) -> None: ...
    def visit(self, activity: "Activity") -> None: ...
    def end_visit(self) -> None: ...
    def note_answer(self, answer: Answer) -> None: ...


class Activity(ABC):
    """Making one has no effect until `begin`, since the player may yet decline to leave the one before."""

    starts_with_odds = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self.jobs: list[Job] = []

    @abstractmethod
    def act(self, intent: Intent, cell: Cell) -> None:
        """Answer a click, tap or key on a cell."""

    @abstractmethod
    def commands(self) -> Commands:
        """Return the commands that can be run now, by their names in `play.commands`."""

    @abstractmethod
    def scene(self) -> Scene:
        """The session adds what is its own, such as the odds and the enabled commands."""

    @property
    @abstractmethod
    def position(self) -> Position | None:
        """What the player can see now, if anything."""

    @property
    def open_position(self) -> Position | None:
        """The position, if there is still a move to find in it."""
        return self.position

    @property
    def offers_odds(self) -> bool:
        return self.open_position is not None

    @property
    def record(self) -> Record | None:
        """The game on the board, as it would be kept."""
        return None

    @property
    def stake(self) -> Stake | None:
        """What leaving would give up."""
        return None

    def begin(self) -> None:
        """It has been put on the board."""

    def keep_up(self, presence: Presence) -> None:
        """Called after every change, before the scene is made."""

    def allow_odds(self, show: Callable[[], None]) -> None:
        show()

    def seek(self, index: int) -> None:
        """Go to a point of the scene's timeline."""

    def wake_after(self) -> float | None:
        """Return the seconds until `wake` is due, if it is."""
        return None

    def wake(self) -> None:
        """Time has passed."""

    def leave(self) -> None:
        for job in self.jobs:
            job.cancel()

    def _job(self, label: str = "") -> Job:
        self.jobs.append(job := self._host.job(label))
        return job
