"""Carrying games from one file into another: out of a damaged store, or in from where they had to wait."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from msqt.language import _
from msqt.records.files import removed_on_failure
from msqt.records.store import Store, lenient_text, put_row
from msqt.rules.error import Error

_ROWS_TRIED_ONE_BY_ONE = 30_000  # past so many unreadable ones in a row, the search leaps
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)  # the last, from a length that is nonsense

Row = dict[str, Any]


def carry(source: Path, store: Store) -> int:
    """Copy all that can be read of a file, which is not changed, and return the number of games."""
    games = 0
    with (
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?immutable=1", uri=True)) as old,
        store.connection(write=True) as new,
    ):
        old.row_factory, old.text_factory = sqlite3.Row, lenient_text
        with suppress(*_UNREADABLE):
            old.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut short
        # Mistakes may have been lost, so the games are looked through again.
        columns = {name for (name,) in new.execute("SELECT name FROM pragma_table_info('games')")} - {"id", "examined"}
        parts: dict[int, list[Row]] = {}
        for part in _readable_rows(old, "earlier_moves"):
            parts.setdefault(part["game"], []).append(part)
        for row in _readable_rows(old, "games"):
            with suppress(sqlite3.IntegrityError, KeyError):  # a column is missing or empty
                if number := put_row(new, {name: row[name] for name in row if name in columns}):
                    games += 1
                    new.executemany(
                        "INSERT OR REPLACE INTO earlier_moves VALUES (?, ?, ?)",
                        [(number, part["part"], part["moves"]) for part in parts.get(row["id"], ())],
                    )
        for table in ("dailies_tried", "layouts_seen", "answers", "mistakes", "trails"):
            names = [name for (name,) in new.execute("SELECT name FROM pragma_table_info(?)", (table,))]
            values = ([row.get(name) for name in names] for row in _readable_rows(old, table))
            whole = (row for row in values if None not in row)
            new.executemany(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(names))})", whole)
    return games


def replace_damaged(store: Store) -> tuple[Path, int]:
    """Keep a damaged store under another name, and put in its place one with all that could be read.

    Return that name and the number of games. A kill at any moment leaves the old store or the whole new one.
    """
    aside, fresh = store.spare_path("damaged"), Store(store.path.parent, store.spare_path("rescue").name)
    try:
        with removed_on_failure(aside, fresh.path):
            games = carry(store.path, fresh)
            shutil.copyfile(store.path, aside)
            with suppress(FileNotFoundError):
                Path(f"{store.path}-journal").rename(f"{aside}-journal")
            fresh.path.replace(store.path)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise Error(_("{path} is damaged and cannot be replaced: {reason}.", path=store.path, reason=reason)) from None
    return aside, games


def waiting_folder(store: Store) -> Path:
    """Where games wait that could not be written to the store. Each file is a small store itself."""
    return store.path.with_name("unsaved")


def take_in(store: Store) -> None:
    with suppress(OSError):
        for waiting in sorted(waiting_folder(store).glob("*.sqlite")):
            carry(waiting, store)
            waiting.unlink()


def _readable_rows(database: sqlite3.Connection, table: str) -> Iterator[Row]:
    """One at a time, since SQLite gives up a whole query at the first bad page."""
    try:
        database.execute(f"SELECT * FROM {table} LIMIT 0")
    except _UNREADABLE:
        return
    start = failures = 0
    while start < 2**62:
        try:
            row = database.execute(
                f"SELECT rowid AS place, * FROM {table} WHERE rowid >= ? LIMIT 1", (start,)
            ).fetchone()
        except _UNREADABLE:
            failures += 1
            start += 1 if failures < _ROWS_TRIED_ONE_BY_ONE else start
            continue
        if row is None:
            return
        yield dict(row)
        start, failures = max(start, row["place"]) + 1, 0
