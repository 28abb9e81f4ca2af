"""What is done about a store that is damaged, held by another program, or cannot be written."""

import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path, PurePath
from typing import Any

from msqt.language import _
from msqt.model.record import new_key
from msqt.rules.error import Error
from msqt.storage.files import removed_on_failure
from msqt.storage.store import Copy, Kept, Store, lenient_text, put_row, remove_game

_ROWS_TRIED_ONE_BY_ONE = 30_000  # past so many unreadable ones in a row, the search leaps
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)  # the last, from a length that is nonsense

Row = dict[str, Any]


def carry(source: Path, store: Store) -> int:
    """Copy all that can be read of a file, which is not changed, and return the number of games."""
    games = 0
    with _reading(source) as old, store.connection(write=True) as new:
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
                if row.get("sequel") and row["outcome"] != "playing":
                    remove_game(new, row["key"])
                elif number := put_row(new, {name: row[name] for name in row if name in columns}):
                    games += 1
                    new.executemany(
                        "INSERT OR REPLACE INTO earlier_moves VALUES (?, ?, ?)",
                        [(number, part["part"], part["moves"]) for part in parts.get(row["id"], ())],
                    )
        for table in ("dailies_tried", "layouts_seen", "answers", "mistakes", "trails", "unfinished"):
            known = {name for (name,) in new.execute("SELECT name FROM pragma_table_info(?)", (table,))}
            for row in _readable_rows(old, table):
                names = [name for name in row if name in known]  # an older file lacks those that have a default
                if names and None not in row.values():
                    with suppress(sqlite3.IntegrityError):
                        fields = ", ".join(f":{name}" for name in names)
                        new.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(names)}) VALUES ({fields})", row)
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


def set_aside(store: Store, things: Iterable[Kept]) -> Path:
    """Let things wait that cannot be written to the store, in a small store of their own. Raises Error or OSError."""
    draft = Store(_waiting_folder(store), f"{time.time_ns()}-{new_key()}.draft")
    with removed_on_failure(draft.path):
        draft.save(things, waiting=True)
        return draft.path.replace(draft.path.with_suffix(".sqlite"))


def waiting(store: Store) -> list[Path]:
    """Return the files that have been set aside, the oldest first."""
    with suppress(OSError):
        return sorted(_waiting_folder(store).glob("*.sqlite"))
    return []


def take_in(store: Store) -> None:
    for path in waiting(store):
        with suppress(OSError, sqlite3.Error):  # of the waiting file, which then waits on
            carry(path, store)
            path.unlink()


def copy_of(store: Store, *, salvage: bool = False) -> Copy:
    """Return the store as it will be once it can be written: migrated, and with all that is waiting.

    To `salvage` is to go row by row, which is slow but gets past damage.
    """
    copy = Copy(store)
    if store.exists() and not salvage:
        with store.in_words(), _reading(store.path) as original:
            original.backup(copy.database)
    for path in [*[store.path] * salvage, *waiting(store)]:
        with suppress(sqlite3.Error):
            carry(path, copy)
    return copy


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so that of a Windows share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file:", "file://", 1)


def _waiting_folder(store: Store) -> Path:
    return store.path.with_name("unsaved")


def _reading(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """This neither changes the file nor waits for whoever holds it."""
    return closing(sqlite3.connect(f"{uri_of(path.absolute())}?mode=ro&immutable=1", uri=True))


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
