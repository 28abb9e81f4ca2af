"""What the stored games add up to."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from msqt.logic.assist import OFF
from msqt.records.record import HINT_PENALTY, Mode, Outcome, with_penalties
from msqt.records.schema import SOUND
from msqt.records.store import Store
from msqt.rules.metrics import Metrics
from msqt.rules.spec import Spec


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


OVER_AND_SOUND = f"outcome != 'playing' AND {SOUND}"
_OF_CATEGORY = "".join(f" AND {name} = ?" for name in Category._fields)
_PLAYER = Entry._fields.index("player")  # SOUND checks only the fields before it
_PAGE = 2000  # games read at a time, so that a slow reader never holds the store


def history(store: Store, category: Category | None = None) -> list[Entry]:
    return list(each_game(store, category))


def each_game(store: Store, category: Category | None = None, *, in_full: bool = False) -> Iterator[Entry]:
    """Yield the games that are over, oldest first."""
    wanted, last = _OF_CATEGORY if category else "", -(2**63)
    checked, later = Entry._fields[1:_PLAYER], Entry._fields[_PLAYER + 1 : None if in_full else _PLAYER + 3]
    columns = ", ".join([*checked, "CAST(player AS TEXT)", *(f"CAST({name} AS INTEGER)" for name in later)])
    query = f"SELECT id, {columns} FROM games WHERE id > ? AND {OVER_AND_SOUND}{wanted} ORDER BY id LIMIT {_PAGE}"
    while page := store.select(query, (last, *(category or ()))):
        yield from starmap(Entry, page)
        last = page[-1][0]


def damaged_games(store: Store) -> int:
    """Return how many games are left out of everything, for a value that makes no sense."""
    return sum(count for (count,) in store.select(f"SELECT count(*) FROM games WHERE NOT {SOUND}"))


def summary_of(store: Store, category: Category, today: datetime.date) -> Summary | None:
    """Sum up one board inside SQLite, which works without the GIL and so never holds up the window."""
    if category.mode == "daily":
        return summaries(history(store, category), today).get(category)
    # A run is some wins in a row, with the game before them that was not won.
    query = f"""
        WITH ranked AS (
            SELECT outcome = 'won' AS won, seconds + {HINT_PENALTY} * hints AS time,
                sum(outcome != 'won') OVER (ORDER BY id) AS run
            FROM games WHERE games.ranked AND {OVER_AND_SOUND}{_OF_CATEGORY}),
        runs AS (
            SELECT run, count(*) AS played, sum(won) AS won, min(CASE WHEN won THEN time END) AS best
            FROM ranked GROUP BY run)
        SELECT sum(played), sum(won), (SELECT won FROM runs ORDER BY run DESC LIMIT 1), max(won), min(best) FROM runs"""
    return next((Summary(*row) for row in store.select(query, category) if row[0]), None)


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
