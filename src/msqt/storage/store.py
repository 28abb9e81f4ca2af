"""The SQLite file that holds every game, and what the player has learnt.

Each operation is one transaction, on a connection that lasts no longer. So a kill leaves all of an operation or none,
and between two of them another program may use the file, copy it or replace it.
"""

import datetime
import os
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from msqt.formats import link
from msqt.language import _
from msqt.logic.mistakes import Mistake
from msqt.model.learning import Answer, Unfinished
from msqt.model.record import Record, new_key, pack_moves
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.move import Move
from msqt.storage import schema
from msqt.storage.files import removed_on_failure

_LOCK_WAIT = 20  # seconds
_TRAIL = "(SELECT CAST(points AS BLOB) FROM trails WHERE trails.key = games.key)"
_IN_PROGRESS = "SELECT id FROM games WHERE outcome = 'playing' ORDER BY began IS ? DESC, id DESC LIMIT 1"
_OLD_SQLITE = ("no such function", "syntax error")
# A retry begins with the moves of its replay, so a mistake belongs to whichever game had it first.
FIRST_MISTAKE = """ON CONFLICT (key) DO UPDATE SET made = excluded.made, replay = excluded.replay
    WHERE excluded.made < made AND excluded.replay != replay"""

Kept = Record | Answer | Unfinished | Board  # a board by itself is one whose mines have been shown


class Damaged(Error):
    """The file is not a readable store."""


class Gone(Error):
    """A game has been removed since it was listed."""


class Busy(Error):
    """Another program holds the file."""


class Store:
    """Every method raises Error, worded for a player, if the file cannot be used."""

    def __init__(self, folder: Path, name: str = "games.sqlite", *, patience: float = _LOCK_WAIT) -> None:
        """`patience` is the seconds to wait for another program's lock."""
        self.path, self._patience = folder / name, patience

    def save(self, things: Iterable[Kept], *, waiting: bool = False) -> None:
        """A sequel that is over is removed, unless this store is only `waiting` to be carried into another."""
        with self.connection(write=True) as database:
            for thing in things:
                if isinstance(thing, Record):
                    _put_game(database, thing, waiting=waiting)
                elif isinstance(thing, Board):
                    _put_seen(database, thing)
                elif isinstance(thing, Unfinished):
                    row = thing.key, thing.at, pack_moves(thing.moves), thing.slips
                    database.execute("INSERT OR REPLACE INTO unfinished VALUES (?, ?, ?, ?)", row)
                else:
                    database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?)", thing[:6])
                    if thing.mistake:
                        put_mistake(database, thing.mistake, thing.at)

    def in_progress(self, began: float | None = None) -> Record | None:
        """Return the game in progress that `began` then, or else the latest."""
        return next((self.load(number) for (number,) in self.select(_IN_PROGRESS, (began,))), None)

    def resume(self, began: float | None = None) -> Record | None:
        """Take over the game in progress.

        It gets a new key, so a process that is still playing it saves a game of its own
        instead of overwriting this one.
        """
        try:
            record, key = self.in_progress(began), new_key()
        except schema.DamagedGame:
            with self.connection(write=True) as database:  # or every start would stumble on it
                database.execute(f"UPDATE games SET outcome = 'abandoned' WHERE id = ({_IN_PROGRESS})", (began,))
            raise
        if record:
            with self.connection(write=True) as database:
                for table in "games", "trails":
                    database.execute(f"UPDATE {table} SET key = ? WHERE key = ?", (key, record.key))
        return record and record._replace(key=key)

    def load(self, number: int) -> Record:
        with self.connection(write=False) as database:
            database.row_factory = sqlite3.Row
            row = database.execute(
                f"SELECT *, {schema.SOUND} AS sound, {_TRAIL} AS trail FROM games WHERE id = ?", (number,)
            ).fetchone()
            parts = database.execute(
                "SELECT moves FROM earlier_moves WHERE game = ? ORDER BY part", (number,)
            ).fetchall()
        if row is None:
            raise Gone(_("That game is no longer in the history."))
        if not row["sound"]:
            raise schema.DamagedGame
        return schema.from_row(dict(row), (moves for (moves,) in parts))

    def select(self, query: str, parameters: Sequence[object] | Mapping[str, object] = ()) -> list[Any]:
        """Return a query's rows; none if nothing has been stored yet."""
        if not self.exists():
            return []
        with self.connection(write=False) as database:
            return database.execute(query, parameters).fetchall()

    def reset(self) -> Path:
        """Forget every finished game, and return the backup that still has them."""
        backup = self.spare_path("backup")
        # The write lock is held throughout, so no game can slip in between the copy and the delete.
        with removed_on_failure(backup), self.connection(write=True) as database:
            with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(backup)) as copy:
                source.backup(copy)
            database.execute("DELETE FROM games WHERE outcome != 'playing'")
            database.execute("DELETE FROM earlier_moves WHERE game NOT IN (SELECT id FROM games)")
            database.execute("DELETE FROM trails WHERE key NOT IN (SELECT key FROM games)")
        return backup

    def spare_path(self, label: str) -> Path:
        return self.path.with_stem(f"games-{label}-{datetime.datetime.now():%Y%m%d-%H%M%S}-{new_key()[:4]}")

    @contextmanager
    def connection(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        with self.in_words(), self._connect() as database:
            self._migrate(database)
            database.row_factory, database.text_factory = None, lenient_text
            database.create_function("is_a_board", 3, schema.is_a_board, deterministic=True)
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield database
            database.execute("COMMIT")

    @contextmanager
    def in_words(self) -> Iterator[None]:
        """Turn what goes wrong with the file into an Error."""
        try:
            yield
        except OSError as error:
            problem = _("The folder {path} cannot be used: {reason}.", path=self.path.parent, reason=error.strerror)
            raise Error(problem) from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            # A plain SQLITE_ERROR from these fixed statements means that a table or column is gone, or an old SQLite.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            missing = code == sqlite3.SQLITE_ERROR and not any(words in str(error) for words in _OLD_SQLITE)
            if missing or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged(_("{path} is damaged: {reason}.", path=self.path, reason=error)) from None
            if code == sqlite3.SQLITE_BUSY:
                raise Busy(_("Another program is holding {path}.", path=self.path)) from None
            raise Error(_("{path} cannot be used: {reason}.", path=self.path, reason=error)) from None

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 - Path.exists raises in a forbidden folder

    def _connect(self) -> AbstractContextManager[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return closing(sqlite3.connect(self.path, self._patience, isolation_level=None))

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


class Copy(Store):
    """A store in memory, to be read in place of one that cannot be written."""

    def __init__(self, original: Store) -> None:
        super().__init__(original.path.parent, original.path.name)
        self.database = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self.database.close)

    def exists(self) -> bool:
        return True

    def _connect(self) -> AbstractContextManager[sqlite3.Connection]:
        return self.database  # which rolls back on an error


lenient_text = partial(str, encoding="utf-8", errors="replace")


def put_row(database: sqlite3.Connection, row: Mapping[str, object]) -> int | None:
    """Add or update a game and return its number, unless that would take a finished one back into play."""
    names = ", ".join(row)
    updates = ", ".join(f"{name} = excluded.{name}" for name in row)
    changed = database.execute(
        f"""INSERT INTO games ({names}) VALUES ({", ".join(f":{name}" for name in row)})
        ON CONFLICT (key) DO UPDATE SET {updates} WHERE outcome = 'playing' OR excluded.outcome != 'playing'""",
        row,
    ).rowcount
    if row["day"]:
        database.execute("INSERT OR IGNORE INTO dailies_tried VALUES (:day)", row)
    return database.execute("SELECT id FROM games WHERE key = :key", row).fetchone()[0] if changed else None


def _put_game(database: sqlite3.Connection, record: Record, *, waiting: bool) -> None:
    if record.terms.sequel and record.outcome != "playing" and not waiting:
        remove_game(database, record.key)
    elif number := put_row(database, schema.to_row(record)):
        _put_earlier_moves(database, number, record.moves)
        if record.trail:
            database.execute("INSERT OR REPLACE INTO trails VALUES (?, ?)", (record.key, record.trail))
    if record.terms.player is not None:  # a replay has shown the mines of any game that waits to be resumed on them
        given_away = "outcome = 'playing' AND ranked AND layout = ?"
        database.execute(
            f"UPDATE games SET outcome = 'abandoned' WHERE {given_away}", (link.pack_layout(record.board),)
        )
    if record.terms.known or record.terms.day:
        _put_seen(database, record.board)


def _put_seen(database: sqlite3.Connection, board: Board) -> None:
    database.execute("INSERT OR IGNORE INTO layouts_seen VALUES (?)", (link.pack_layout(board),))


def remove_game(database: sqlite3.Connection, key: str) -> None:
    database.execute("DELETE FROM earlier_moves WHERE game IN (SELECT id FROM games WHERE key = ?)", (key,))
    database.execute("DELETE FROM trails WHERE key = ?", (key,))
    database.execute("DELETE FROM games WHERE key = ?", (key,))


def _put_earlier_moves(database: sqlite3.Connection, number: int, moves: Sequence[Move]) -> None:
    size, parts = schema.MOVES_IN_A_PART, len(moves) // schema.MOVES_IN_A_PART
    database.execute("DELETE FROM earlier_moves WHERE game = ? AND part >= ?", (number, parts))
    query = "SELECT part + 1, moves FROM earlier_moves WHERE game = ? ORDER BY part DESC LIMIT 1"
    stored, latest = database.execute(query, (number,)).fetchone() or (0, b"")
    # After an undo, other moves can stand where these did. They have later times, so the last one tells.
    if stored and not latest.endswith(pack_moves([moves[stored * size - 1]])):
        stored = 0
    for part in range(stored, parts):
        packed = pack_moves(moves[part * size : (part + 1) * size])
        database.execute("INSERT OR REPLACE INTO earlier_moves VALUES (?, ?, ?)", (number, part, packed))


def put_mistake(database: sqlite3.Connection, mistake: Mistake, made: float, replay: str = "") -> None:
    database.execute(
        f"INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?) {FIRST_MISTAKE}",
        (*schema.mistake_row(mistake, made), replay),
    )
