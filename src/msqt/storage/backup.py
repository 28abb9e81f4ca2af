"""The store as one file, and a checked copy of such a file.

A backup is the store in gzip, whose checksum finds damage that SQLite's own checks cannot.
"""

import gzip
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from msqt.formats.contents import GZIP, SQLITE
from msqt.language import _
from msqt.model.history import Advance
from msqt.rules.error import Error
from msqt.storage import schema
from msqt.storage.files import removed_on_failure
from msqt.storage.rescue import uri_of
from msqt.storage.store import Copy, Damaged, Store

_CHUNK, _PAGES, _STEPS = 2**20, 256, 100_000  # of a file, a database and a query, from one report to the next
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
_COLUMNS = """
    SELECT tables.name, columns.* FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table'"""


def write(store: Store, target: Path, advance: Advance) -> int | Error:
    """Return the number of games, or what is wrong with `target`. Only what is wrong with the store is raised."""
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    with store.connection(write=False) as database:
        if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise Damaged(_("{path} is damaged: {reason}.", path=store.path, reason=verdict))
        try:
            if target.exists() and store.path.exists() and target.samefile(store.path):
                return Error(_("{path} is where your games are kept. Choose another name.", path=target))
            with removed_on_failure(draft), TemporaryDirectory() as folder, draft.open("wb") as file:
                _copy(database, plain := Path(folder, store.path.name), part(advance, 0, 0.2))
                with plain.open("rb") as source, gzip.GzipFile(plain.name, "wb", 1, file) as packed:
                    _pour(source, packed, source, part(advance, 0.2, 1))
                file.flush()
                os.fsync(file.fileno())
            with removed_on_failure(draft):
                draft.replace(target)
        except (OSError, sqlite3.Error) as error:
            return Error(_("Cannot write {path}: {reason}.", path=target, reason=getattr(error, "strerror", error)))
        return int(database.execute("SELECT count(*) FROM games").fetchone()[0])


@contextmanager
def opened(path: Path, advance: Advance) -> Iterator[Store]:
    """Yield a sound copy of a backup or of a bare store, in the present version. The file is only read."""
    with TemporaryDirectory() as folder:
        copy = Store(Path(folder))
        try:
            _unpack(path, copy.path, part(advance, 0, 0.6))
            _check(copy, part(advance, 0.6, 1))
        except (gzip.BadGzipFile, zlib.error, EOFError, UnicodeDecodeError, Damaged):
            raise _damaged() from None
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise _damaged() from None
            reason = getattr(error, "strerror", error)
            raise Error(_("Cannot read {path}: {reason}.", path=path, reason=reason)) from None
        yield copy


def part(advance: Advance, start: float, end: float) -> Advance:
    return lambda share: advance(start + (end - start) * share)


def _unpack(path: Path, plain: Path, advance: Advance) -> None:
    with path.open("rb") as file:
        if file.peek().startswith(GZIP):
            with gzip.open(file) as source, plain.open("wb") as target:
                if not source.peek(len(SQLITE)).startswith(SQLITE):
                    raise _foreign()
                _pour(source, target, file, advance)
            return
    # It may be a store that is in use, so it is read under SQLite's locks.
    with closing(sqlite3.connect(f"{uri_of(path.absolute())}?mode=ro", uri=True)) as database:
        _copy(database, plain, advance)


def _check(copy: Store, advance: Advance) -> None:
    with closing(sqlite3.connect(copy.path)) as database:
        version, owner = database.execute("SELECT * FROM pragma_user_version, pragma_application_id").fetchone()
        if owner != schema.APPLICATION_ID:
            raise _foreign()
        if version > len(schema.MIGRATIONS):
            raise Error(_("It is from a newer msqt."))
        database.set_progress_handler(lambda: advance(0.5), _STEPS)
        if version < 1 or database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise _damaged()
    # A fault that came to light only in the merge would be blamed on the player's own store.
    wanted = set(Copy(copy).select(_COLUMNS))
    tables = {column[0] for column in wanted}
    if wanted != {column for column in copy.select(_COLUMNS) if column[0] in tables}:
        raise _damaged()


def _copy(database: sqlite3.Connection, target: Path, advance: Advance) -> None:
    with closing(sqlite3.connect(target)) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        database.backup(copy, pages=_PAGES, progress=lambda _status, left, pages: advance(1 - left / (pages or 1)))


def _pour(
    source: IO[bytes] | gzip.GzipFile, target: IO[bytes] | gzip.GzipFile, file: IO[bytes], advance: Advance
) -> None:
    """`file` is the one that `source` reads."""
    size = os.fstat(file.fileno()).st_size
    while chunk := source.read(_CHUNK):
        target.write(chunk)
        advance(file.tell() / size)


def _damaged() -> Error:
    return Error(_("It is damaged or cut short."))


def _foreign() -> Error:
    return Error(_("It is not a backup of msqt’s games."))
