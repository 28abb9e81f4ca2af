"""What the player has learnt. Answers are only ever added, and all progress follows from them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msqt.logic.mistakes import Cause, Mistake
from msqt.logic.puzzles import LEVELS
from msqt.model.dailies import DAY

_AFTER_A_MISS = 10 * 60  # seconds until a mistake comes back
_AFTER_SOLVING = (DAY, 4 * DAY, 14 * DAY)  # once, twice and three times in a row; after the fourth it retires
_PER_LEVEL = 3  # puzzles to be solved
MASTERED = _PER_LEVEL * len(LEVELS)


class Answer(NamedTuple):
    key: str
    at: float  # seconds since 1970
    kind: str  # "lesson", "puzzle" or "mistake"
    subject: str  # the lesson's name, the puzzle's technique, or the mistake's key
    solved: bool
    mistake: Mistake | None = None  # which may not be in the store yet


@dataclass
class Skill:
    tried: int = 0
    solved: int = 0
    rating: int = 0  # up to MASTERED

    @property
    def level(self) -> int:
        return min(self.rating // _PER_LEVEL, LEVELS[-1])

    def add(self, solved: bool) -> None:
        """A miss costs two solutions, so the level settles where two answers in three are right."""
        self.tried, self.solved = self.tried + 1, self.solved + solved
        self.rating = min(max(self.rating + (1 if solved else -2), 0), MASTERED)


class Progress:
    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        """`answers` are in the order given."""
        self.lessons: set[str] = set()
        self.skills: dict[str, Skill] = defaultdict(Skill)
        self.due: dict[str, float] = {}  # when each mistake that has been answered comes back
        self._streaks: dict[str, int] = defaultdict(int)
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer) -> None:
        """Solving a mistake before it is due shows only that it is still fresh, so that does not move it on."""
        subject = answer.subject
        if answer.kind == "lesson":
            self.lessons.add(subject)
        elif answer.kind == "puzzle":
            self.skills[subject].add(answer.solved)
        elif answer.kind == "mistake" and not (answer.solved and answer.at < self.due.get(subject, 0)):
            self._streaks[subject] = streak = self._streaks[subject] + 1 if answer.solved else 0
            self.due[subject] = answer.at + (_AFTER_A_MISS, *_AFTER_SOLVING, float("inf"))[streak]


class Mistakes(NamedTuple):
    """What the search of the stored games has found so far."""

    found: int = 0
    due: int = 0
    upcoming: Sequence[Mistake] = ()  # the first of those that are due
    losses: Sequence[tuple[Cause, int]] = ()  # the latest, by their causes, the costliest first
    games_left: int = 0  # to look through
