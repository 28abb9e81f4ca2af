"""What the player has learnt. Answers are only ever added, and all progress follows from them."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from msqt.formats import link
from msqt.logic.mistakes import Mistake
from msqt.logic.puzzles import LEVELS
from msqt.logic.techniques import TECHNIQUES
from msqt.rules.spec import index_of

_DAY = 24 * 3600
_AFTER_A_MISS = 10 * 60  # seconds until a mistake comes back
_AFTER_SOLVING = (_DAY, 4 * _DAY, 14 * _DAY)  # once, twice and three times in a row; after the fourth it retires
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
    def __init__(self) -> None:
        self.lessons: set[str] = set()
        self.skills: dict[str, Skill] = defaultdict(Skill)
        self.due: dict[str, float] = {}  # when each mistake that has been answered comes back
        self._streaks: dict[str, int] = defaultdict(int)
        self._answers: dict[str, Answer] = {}

    def add(self, answer: Answer) -> None:
        self._answers[answer.key], subject = answer, answer.subject
        if answer.kind == "lesson":
            self.lessons.add(subject)
        elif answer.kind == "puzzle":
            self.skills[subject].add(answer.solved)
        else:
            self._streaks[subject] = streak = self._streaks[subject] + 1 if answer.solved else 0
            self.due[subject] = answer.at + (_AFTER_A_MISS, *_AFTER_SOLVING, float("inf"))[min(streak, 4)]

    def joined_with(self, stored: Iterable[Answer]) -> "Progress":
        joined = Progress()
        for answer in sorted(({each.key: each for each in stored} | self._answers).values(), key=lambda each: each.at):
            joined.add(answer)
        return joined


def put_answer(database: sqlite3.Connection, answer: Answer) -> None:
    database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?)", answer[:5])
    if answer.mistake:
        put_mistake(database, answer.mistake, answer.at)


def put_mistake(database: sqlite3.Connection, mistake: Mistake, made: float) -> None:
    """It holds its own board, so it outlives a reset of the statistics."""
    board, opened = link.write(mistake.board), np.packbits(mistake.opened).tobytes()
    row = mistake.key, made, mistake.technique, mistake.fatal, board, opened, index_of(mistake.board.spec, mistake.cell)
    database.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def mistakes_from(rows: Iterable[tuple[Any, ...]]) -> Iterator[Mistake]:
    """Leave out a row that makes no sense, which its key shows."""
    for key, _made, technique, fatal, text, bits, cell in rows:
        with suppress(ValueError, TypeError, IndexError):
            board = link.read(text).board
            opened = np.unpackbits(np.frombuffer(bits, np.uint8), count=board.mines.size).reshape(board.mines.shape)
            mistake = Mistake(board, opened == 1, divmod(cell, board.spec.width), technique, bool(fatal))
            if mistake.key == key and technique in TECHNIQUES:
                yield mistake
