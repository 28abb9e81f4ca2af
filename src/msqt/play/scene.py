"""All that a player can see or hear of a session at one moment. Painting and the accessible tree read nothing else."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from msqt.logic.review import Verdict
from msqt.play.settings import Settings
from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell, Spec
from msqt.words.message import Message


class Mark(Enum):
    """What the coach draws on a cell."""

    CLUE = auto()
    TARGET = auto()
    SAFE = auto()
    MINED = auto()
    IF_SAFE = auto()
    IF_MINED = auto()
    PLAYED = auto()


class Odds(NamedTuple):
    percent: int
    estimate: bool
    flagged: bool


class Timeline(NamedTuple):
    verdicts: tuple[Verdict, ...]
    now: int  # the index of the move that is shown; after the last, the end of the game


class Question(NamedTuple):
    """Asked before a game, or its place in the records, is given up."""

    text: str
    consequence: str
    yes: str  # the button that agrees


class Scene(NamedTuple):
    spec: Spec
    faces: Faces
    title: str
    description: str
    mines_left: int
    message: Message
    seconds: float = 0.0
    marks: Mapping[Cell, Mark] = MappingProxyType({})
    odds: Mapping[Cell, Odds] = MappingProxyType({})
    timeline: Timeline | None = None
    toolbar: tuple[str, ...] = ()  # the commands to keep at hand
    enabled: frozenset[str] = frozenset()  # the commands that can be run
    switched_on: frozenset[str] = frozenset()  # those whose effect is in force, such as "pause" or "odds"
    question: Question | None = None
    focus: tuple[Cell, ...] = ()  # the cells that the message is about, which it must not cover
    settings: Settings = Settings()

    @property
    def paused(self) -> bool:
        return bool(self.faces.item(0) == Face.PAUSED)

    @property
    def flag_mode(self) -> bool:
        return "flag_mode" in self.switched_on
