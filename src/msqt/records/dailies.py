"""The daily's calendar: which one is due, and whether it has been tried."""

import datetime

from msqt.formats import bitmap
from msqt.logic.generation import DAILY_SPEC, daily
from msqt.records.statistics import Category, Entry, Summary, summaries
from msqt.records.store import Store
from msqt.rules.board import Board

DAILY = Category.of(DAILY_SPEC, "daily")


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def today() -> datetime.date:
    return now().date()


def next_release() -> datetime.datetime:
    """Return when the next daily comes, in local time."""
    return datetime.datetime.combine(today() + datetime.timedelta(1), datetime.time(), datetime.UTC).astimezone()


def seconds_to_next() -> float:
    return (next_release() - now()).total_seconds()


def was_attempted(store: Store, day: datetime.date) -> bool:
    """Whether this daily has been played, or its mines shown, as itself or by way of its link or seed."""
    query = "SELECT 1 FROM dailies_tried WHERE day = ? UNION SELECT 1 FROM layouts_seen WHERE layout = ?"
    return bool(store.select(query, (day.isoformat(), bitmap.pack(daily(day)))))


def is_a_daily(board: Board) -> bool:
    """Whether a board has come from the seed of a daily, and is that daily."""
    try:
        day = datetime.date.fromisoformat(str(board.seed))
    except ValueError:
        return False
    return board.spec == DAILY_SPEC and bitmap.pack(daily(day)) == bitmap.pack(board)


def summary(entries: list[Entry], day: datetime.date) -> Summary:
    """Sum up the dailies as they stood on a day."""
    return summaries([entry for entry in entries if (entry.day or "") <= str(day)], day).get(DAILY, Summary())
