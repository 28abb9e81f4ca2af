"""A screen that has the board."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from msqt.app.board.intents import Intent
from msqt.app.board.odds import OddsCounter
from msqt.app.board.walkthrough import Walkthrough
from msqt.app.commands import COMMANDS
from msqt.app.events import Switched
from msqt.app.scene import Message, Scene
from msqt.app.screen import Presence, Screen
from msqt.language import N_, _
from msqt.logic.mistakes import Mistake
from msqt.model.record import Record
from msqt.model.stakes import Stake
from msqt.rules.faces import faces_of_position
from msqt.rules.position import Position, mines_left
from msqt.rules.sketch import Sketch
from msqt.rules.spec import Cell
from msqt.words.names import description

if TYPE_CHECKING:
    from msqt.app.app import App

_ENDS = {"previous_step": N_("This is the first step."), "next_step": N_("That was the last step.")}


class BoardScreen(Screen, ABC):
    def __init__(self, app: "App", working: str = N_("Looking for a hint…")) -> None:
        """`working` shows while an explanation is slow to come."""
        super().__init__(app)
        self.cursor: Cell | None = None
        self.odds = OddsCounter(self.job(N_("Counting the odds…")))
        self.walkthrough = Walkthrough(app, self.job(working))

    @abstractmethod
    def act(self, intent: Intent, cell: Cell) -> None:
        """Answer a click, tap or key on a cell."""

    @abstractmethod
    def scene(self) -> Scene:
        """The app adds the rest, such as the odds and the enabled commands."""

    @property
    @abstractmethod
    def position(self) -> Position | None:
        """What the player can see now, if anything."""

    @property
    def sketch(self) -> Sketch | None:
        """The position, as it is written down."""
        return Sketch.of(position) if (position := self.position) else None

    @property
    def open_position(self) -> Position | None:
        """The position, if there is still a move to find in it."""
        return self.position

    @property
    def record(self) -> Record | None:
        """The game on the board, as it would be kept."""
        return None

    @property
    def stake(self) -> Stake | None:
        """What leaving would give up."""
        return None

    @property
    def mistake(self) -> Mistake | None:
        """The one that is shown, if it can be practised."""
        return None

    def offers(self) -> list[str]:
        """Return the commands of other folders that lead on from here; see `start`."""
        return ["first_lesson"] * self.app.settings.offers_a_lesson + ["lesson"] * bool(self.walkthrough.lesson)

    def seek(self, index: int) -> None:
        """Go to a point of the scene's timeline."""

    def write(self, cell: Cell, face: int) -> None:
        """Give a cell a face, while the scene is `editing`."""

    def trace(self, x: float, y: float) -> None:
        """Note where the mouse is, in the units of `rules.trail`."""

    def why_not(self, command: str) -> str:
        """Say why a command cannot be run now."""
        if command in _ENDS and self.walkthrough.frames:
            return _(_ENDS[command])
        if command == "dismiss":
            return _("There is nothing to close.")
        if self.app.scene.paused and not self.app.page:
            return self.app.scene.message.spoken
        return _("“{command}” cannot be used now.", command=_(COMMANDS[command].label))

    def settle(self, presence: Presence) -> None:
        self.odds.follow(self.open_position if presence is not Presence.ELSEWHERE else None)

    def reword(self) -> None:
        self.walkthrough.reword()

    def toggle_odds(self) -> None:
        self.odds.wanted = not self.odds.wanted
        self.app.emit(Switched("odds", self.odds.wanted))


def scene_of(position: Position, title: str, message: Message) -> Scene:
    spec = position.spec
    return Scene(spec, faces_of_position(position), title, description(spec), mines_left(position), message)
