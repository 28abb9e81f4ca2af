"""How well the player does: an overview of all boards, and the bests and averages of one."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import astuple
from typing import NamedTuple

from msqt.records.record import HINT_PENALTY, Record
from msqt.records.schema import SOUND
from msqt.records.statistics import OVER_AND_SOUND, Category, Entry, Summary, summaries
from msqt.records.store import Store

AVERAGED = (5, 12, 100)  # wins


class Standing(NamedTuple):
    category: Category
    played: int
    won: int
    best_time: float | None
    best_speed: float | None


class Overview(NamedTuple):
    boards: list[Standing]  # the last played first, and those with no ranked game last
    damaged: int


class Performance(NamedTuple):
    games: list[Entry]  # oldest first, the unranked too
    summary: Summary
    best_time: Entry | None
    best_speed: Entry | None
    best_efficiency: Entry | None
    averages: dict[int, float | None]  # of the time, by the number of the latest wins
    avoidable: int
    losses: int  # that have been examined
    unexamined: int


def overview(store: Store) -> Overview:
    """Sum up inside SQLite, in one pass that holds no game in memory."""
    board, win = ", ".join(Category._fields), "ranked AND outcome = 'won'"
    query = f"""
        SELECT {board}, sum(ranked), sum({win}), min(iif({win}, seconds + {HINT_PENALTY} * hints, NULL)),
            max(iif({win} AND NOT assist AND NOT hints, solved / seconds, NULL)), {SOUND} AS sound, count(*)
        FROM games NOT INDEXED WHERE outcome != 'playing' GROUP BY sound, {board}
        ORDER BY max(ranked) DESC, max(id) DESC"""
    rows, size = store.select(query), len(Category._fields)
    boards = [Standing(Category(*row[:size]), *row[size:-2]) for row in rows if row[-2]]
    return Overview(boards, sum(row[-1] for row in rows if not row[-2]))


def performance(
    entries: Sequence[Entry], today: datetime.date, *, no_flags: bool = False, grade: str = ""
) -> Performance:
    """The games must be of one board."""
    games = [each for each in entries if (not no_flags or each.flagged == 0) and (not grade or each.grade == grade)]
    wins = [each for each in games if each.ranked and each.outcome == "won"]
    losses = [each.avoidable for each in games if each.ranked and each.outcome == "lost" and each.avoidable is not None]

    def best(figure: Callable[[Entry], float]) -> Entry | None:
        return max(
            (each for each in wins if each.seconds and each.clicks and not (each.assist or each.hints)),
            key=figure,
            default=None,
        )

    return Performance(
        games,
        next(iter(summaries(games, today).values()), Summary()),
        min(wins, key=lambda each: each.time, default=None),
        best(lambda each: each.solved / each.seconds),
        best(lambda each: each.solved / each.clicks),
        {count: sum(each.time for each in wins[-count:]) / count if len(wins) >= count else None for count in AVERAGED},
        sum(map(bool, losses)),
        len(losses),
        sum(each.avoidable is None for each in entries),
    )


def best_beside(store: Store, record: Record) -> Record | None:
    """Return the fastest other win on a board of this size, in the same mode if there is one."""
    query = f"""
        SELECT id FROM games WHERE ranked AND outcome = 'won' AND {OVER_AND_SOUND} AND key != ?
            AND width = ? AND height = ? AND mines = ? AND variant = ? AND assist = ?
        ORDER BY mode != ?, seconds + {HINT_PENALTY} * hints LIMIT 1"""
    found = store.select(query, (record.key, *astuple(record.board.spec), record.terms.assist, record.terms.mode))
    return store.load(found[0][0]) if found else None
