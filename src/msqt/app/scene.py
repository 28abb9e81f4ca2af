"""All that a player can see or hear of the board at one moment. Painting and the accessible tree read nothing else.

While a page is open, the title, the message and the commands are the page's.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from msqt.logic.pace import Pace
from msqt.logic.race import Track
from msqt.logic.review import Verdict
from msqt.model.settings import Settings
from msqt.rules.faces import Faces
from msqt.rules.game import Status
from msqt.rules.move import Action
from msqt.rules.spec import Cell, Spec
from msqt.words.diagram import Diagram
from msqt.words.phrases import Figure, Tone, aloud, sentences, spoken_figures, with_full_stop


class Lane(NamedTuple):
    """A bar of a race."""

    name: str
    value: str
    share: float


class Curve(NamedTuple):
    """A pace, to be drawn."""

    name: str
    value: str
    track: Track


class Cover(NamedTuple):
    """What lies on the board before a race."""

    caption: str
    time: str
    prompt: str
    news: str = ""  # stands above the rest


class Message(NamedTuple):
    title: str = ""
    text: str = ""
    tone: Tone = "text"
    buttons: tuple[str, ...] = ()  # names of commands, which stand before the scene's toolbar
    figures: tuple[Figure, ...] = ()
    busy: bool = False
    markup: str = ""  # the text with the chips of marks in it; see `diagram`
    footnote: str = ""  # markup too, for a last line if there is room
    quiet: bool = False  # it is no news, and gives way to a notice
    speech: str = ""  # where the words that are shown would not do
    in_full: bool = False  # is how it is spoken on coming to its board, instead of by its title alone
    lanes: tuple[Lane, ...] = ()  # which take the place of all words but the figures; the player's is first
    paces: tuple[Curve, ...] = ()  # the player's is first

    @property
    def spoken(self) -> str:
        parts = [self.speech] if self.speech else [self.title, spoken_figures(self.figures), self.text]
        return aloud(sentences(*map(with_full_stop, parts)))


class Odds(NamedTuple):
    percent: int
    estimate: bool
    flagged: bool
    coin_toss: bool = False  # in a 50/50 that nothing can settle


class Timeline(NamedTuple):
    verdicts: tuple[Verdict | None, ...]  # None until it is judged
    now: int  # the index of the move that is shown; after the last, the end of the game
    pace: Pace
    total: float  # seconds
    seconds: float  # where the handle stands


class Pointer(NamedTuple):
    path: tuple[tuple[float, float], ...]  # its last moment, ending where it is; in the units of `rules.trail`
    clicks: tuple[tuple[Cell, Action, float], ...]  # each with its age, from 0 to 1


class Editing(NamedTuple):
    brush: int | None  # the face that a press paints, if any
    outlined: tuple[Cell, ...]  # the cell for the next tile, or those that a correction has mended
    doubts: tuple[Cell, ...]  # that may have been misread
    offer: str  # the label of "use_count"


class Question(NamedTuple):
    """Asked before something is given up."""

    text: str
    consequence: str
    yes: str  # the button that agrees


class Scene(NamedTuple):
    spec: Spec
    faces: Faces
    title: str
    description: str
    mines_left: int | None
    message: Message
    seconds: float | None = None  # on the clock, if there is one
    paused: bool = False  # or under its cover
    cover: Cover | None = None
    status: Status = "playing"
    diagram: Diagram = Diagram()
    dimmed: bool = False  # all but the diagram's cells
    odds: Mapping[Cell, Odds] = MappingProxyType({})
    timeline: Timeline | None = None
    pointer: Pointer | None = None
    toolbar: tuple[str, ...] = ()  # the strip's buttons; the last stands at its edge, and so moves least
    enabled: frozenset[str] = frozenset()  # the commands that can be run
    switched_on: frozenset[str] = frozenset()  # those whose effect is in force, such as "pause" or "odds"
    focus: tuple[Cell, ...] = ()  # the cells that the message is about
    own_size: bool = False  # the board fills its room, whatever size the player has chosen for games
    editing: Editing | None = None
    settings: Settings = Settings()

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def flag_mode(self) -> bool:
        return "flag_mode" in self.switched_on
