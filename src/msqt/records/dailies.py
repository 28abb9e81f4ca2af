"""The daily's calendar: which one is due, and whether it has been tried."""

import datetime
from dataclasses import astuple

from msqt.formats import bitmap
from msqt.logic.generation import DAILY_SPEC, daily
from msqt.records.statistics import Category, Entry, Summary, summaries
from msqt.records.store import Store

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
    """Whether this daily has been played, as itself or by way of its link or seed."""
    query = """SELECT 1 FROM dailies_tried WHERE day = ? UNION SELECT 1 FROM games
        WHERE width = ? AND height = ? AND mines = ? AND variant = ? AND layout = ?"""
    return bool(store.select(query, (day.isoformat(), *astuple(DAILY_SPEC), bitmap.pack(daily(day)))))


def summary(entries: list[Entry], day: datetime.date) -> Summary:
    """Sum up the dailies as they stood on a day."""
    return summaries([entry for entry in entries if (entry.day or "") <= str(day)], day).get(DAILY, Summary())
