"""The SQLite file that holds every game.

Each operation has a connection and a transaction of its own, so any thread or process may
use a store at any time, and a kill leaves either all of an operation or none.
"""

import datetime
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from msqt.language import _
from msqt.records import schema
from msqt.records.record import Record
from msqt.rules.error import Error

_LOCK_WAIT = 20  # seconds


class Damaged(Error):
    """The file is not a readable store."""


class Store:
    """Every method raises Error, worded for a player, if the file cannot be used."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite"

    def save(self, records: Iterable[Record]) -> None:
        rows = [schema.to_row(record) for record in records]
        with self._connection(write=True) as database:
            for row in rows:
                values = ", ".join(f":{name}" for name in row)
                updates = ", ".join(f"{name} = excluded.{name}" for name in row)
                database.execute(
                    f"INSERT INTO games ({', '.join(row)}) VALUES ({values}) ON CONFLICT (key) DO UPDATE SET {updates}",
                    row,
                )
                if row["day"]:
                    database.execute("INSERT OR IGNORE INTO dailies_tried VALUES (:day)", row)

    def resume(self) -> Record | None:
        """Take over the latest game in progress.

        It gets a new key, so a process that is still playing it saves a game of its own
        instead of overwriting this one.
        """
        found = self.select("SELECT max(id) FROM games WHERE outcome = 'playing'")
        if not found or (number := found[0][0]) is None:
            return None
        with self._connection(write=True) as database:
            database.execute("UPDATE games SET key = ? WHERE id = ?", (new_key(), number))
        try:
            return self.load(number)
        except schema.DamagedGame:
            with self._connection(write=True) as database:  # or every start would stumble on it
                database.execute("UPDATE games SET outcome = 'abandoned' WHERE id = ?", (number,))
            raise

    def load(self, number: int) -> Record:
        with self._connection(write=False) as database:
            database.row_factory = sqlite3.Row
            row = database.execute("SELECT * FROM games WHERE id = ?", (number,)).fetchone()
        if row is None:
            raise Error(_("That game is no longer in the history."))
        return schema.from_row(row)

    def select(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Return a query's rows; none if nothing has been stored yet."""
        if not os.path.exists(self.path):  # noqa: PTH110 - Path.exists raises in a forbidden folder
            return []
        with self._connection(write=False) as database:
            return database.execute(query, parameters).fetchall()

    def reset(self) -> Path:
        """Forget every finished game, and return the backup that still has them."""
        backup = self._spare_name("backup")
        # The write lock is held throughout, so no game can slip in between the copy and the delete.
        with self._connection(write=True) as database:
            with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(backup)) as copy:
                source.backup(copy)
            database.execute("DELETE FROM games WHERE outcome != 'playing'")
        return backup

    def set_aside(self) -> Path:
        """Rename a damaged file, so that a new one can start without overwriting it."""
        aside = self._spare_name("damaged")
        try:
            self.path.rename(aside)
            journal = Path(f"{self.path}-journal")
            if journal.exists():
                journal.rename(f"{aside}-journal")
        except OSError as error:
            raise Error(
                _("{path} is damaged and cannot be moved aside: {reason}.", path=self.path, reason=error.strerror)
            ) from None
        return aside

    def _spare_name(self, label: str) -> Path:
        return self.path.with_stem(f"games-{label}-{datetime.datetime.now():%Y%m%d-%H%M%S}-{new_key()[:4]}")

    @contextmanager
    def _connection(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, _LOCK_WAIT, isolation_level=None)) as database:
                self._migrate(database)
                database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield database
                database.execute("COMMIT")
        except OSError as error:
            raise Error(
                _("The folder {path} cannot be used: {reason}.", path=self.path.parent, reason=error.strerror)
            ) from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            # A plain SQLITE_ERROR from these fixed statements means that a table or column is gone.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise Damaged(_("{path} is damaged: {reason}.", path=self.path, reason=error)) from None
            raise Error(_("{path} cannot be used: {reason}.", path=self.path, reason=error)) from None

    def _migrate(self, database: sqlite3.Connection) -> None:
        if self._version(database) == len(schema.MIGRATIONS):
            return
        database.execute("BEGIN IMMEDIATE")
        for statements in schema.MIGRATIONS[self._version(database) :]:  # again, now under the lock
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        database.execute("COMMIT")

    def _version(self, database: sqlite3.Connection) -> int:
        version, owner, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(schema.MIGRATIONS):
            raise Error(_("{path} is from a newer msqt, and is left untouched.", path=self.path))
        if tables and owner != schema.APPLICATION_ID:
            raise Damaged(_("{path} is not a store of games.", path=self.path))
        return int(version)


def new_key() -> str:
    return os.urandom(12).hex()
