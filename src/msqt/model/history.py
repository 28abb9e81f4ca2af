"""The finished games, and what they add up to."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from msqt.logic.assist import OFF
from msqt.logic.mistakes import Cause
from msqt.model.record import Mode, Outcome, Record, with_penalties
from msqt.rules.metrics import Metrics
from msqt.rules.spec import Spec

Advance = Callable[[float], None]  # is told the share of a backup or a merge that is done, and may raise to stop it


class Category(NamedTuple):
    """Games that can be compared. Records never mix variants, sizes, modes or steps of the assist."""

    width: int
    height: int
    mines: int
    variant: str
    mode: Mode
    assist: int

    @classmethod
    def of(cls, spec: Spec, mode: Mode, assist: int = OFF) -> "Category":
        return cls(spec.width, spec.height, spec.mines, spec.variant, mode, assist)

    @classmethod
    def of_game(cls, record: Record) -> "Category":
        return cls.of(record.board.spec, record.terms.mode, record.terms.assist)

    @property
    def spec(self) -> Spec:
        return Spec(self.width, self.height, self.mines, self.variant)


class Entry(NamedTuple):
    """A line of the history."""

    number: int
    began: float
    width: int
    height: int
    mines: int
    variant: str
    mode: Mode
    grade: str | None
    day: str | None
    outcome: Outcome
    practice: int
    ranked: int
    seconds: float
    hints: int
    bbbv: int
    solved: int
    clicks: int
    assist: int = OFF
    player: str | None = None  # of an imported replay
    cause: Cause | None = None  # of a loss that has been examined
    flagged: int | None = None  # this and the rest are None until an older game has been examined
    avoidable: int | None = None
    left_clicks: int | None = None  # from here on, they are read only for an export
    right_clicks: int | None = None
    chords: int | None = None
    effective: int | None = None
    openings: int | None = None
    islands: int | None = None
    zini: int | None = None
    human_zini: int | None = None

    @property
    def category(self) -> Category:
        return Category(self.width, self.height, self.mines, self.variant, self.mode, self.assist)

    @property
    def time(self) -> float:
        return with_penalties(self.seconds, self.hints)

    @property
    def metrics(self) -> Metrics:
        return Metrics(self.seconds, self.bbbv, self.solved, self.clicks)


@dataclass
class Summary:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    def add(self, won: bool, time: float, *, in_streak: bool = True) -> None:
        self.played += 1
        self.won += won
        if in_streak:
            self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won and (self.best_time is None or time < self.best_time):
            self.best_time = time


# A try at a layout that comes again, or a look at its mines: the time of the player's win, if it can be raced against.
EarlierGame = float | None


class Merged(NamedTuple):
    """What became of a backup's games, and how many of its answers were new."""

    added: int
    known: int
    damaged: int
    answers: int
    in_progress: int = 0  # of those added


class BoardTotals(NamedTuple):
    category: Category
    played: int
    won: int
    best_time: float | None
    best_speed: float | None


class Overview(NamedTuple):
    boards: list[BoardTotals]  # the last played first, and those with no ranked game last
    damaged: int
    days: Mapping[str, int] = MappingProxyType({})  # the games of each day of the last year, by its ISO date


def summaries(entries: Iterable[Entry], today: datetime.date) -> dict[Category, Summary]:
    """Sum up the ranked games. A daily's streak is in days, so a missed day ends it."""
    result: dict[Category, Summary] = defaultdict(Summary)
    dailies = []
    for entry in entries:
        if entry.ranked and entry.day:
            dailies.append(entry)
        elif entry.ranked:
            result[entry.category].add(entry.outcome == "won", entry.time)
    previous = None
    for day, entry in sorted(first_attempts(dailies).items()):
        summary = result[entry.category]
        if day > today:  # played with the clock set wrong, and part of no streak until its day comes
            summary.add(entry.outcome == "won", entry.time, in_streak=False)
            continue
        if previous and (day - previous).days > 1:
            summary.streak = 0
        summary.add(entry.outcome == "won", entry.time)
        previous = day
    if previous and (today - previous).days > 1:
        summary.streak = 0
    return dict(result)


def first_attempts(entries: Iterable[Entry]) -> dict[datetime.date, Entry]:
    """Return each daily's first attempt."""
    first: dict[datetime.date, Entry] = {}
    for entry in entries:
        if entry.day:
            first.setdefault(datetime.date.fromisoformat(entry.day), entry)
    return first


def fastest_wins(entries: Iterable[Entry]) -> list[Entry]:
    """Return the ranked wins, the fastest first."""
    return sorted((entry for entry in entries if entry.ranked and entry.outcome == "won"), key=lambda entry: entry.time)
