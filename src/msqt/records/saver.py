"""Saving in the background, and carrying on when the store cannot be used."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msqt.language import _, ngettext
from msqt.records import rescue
from msqt.records.files import removed_on_failure
from msqt.records.learning import Answer
from msqt.records.record import Record
from msqt.records.schema import DamagedGame
from msqt.records.store import Busy, Damaged, Store, new_key
from msqt.rules.board import Board
from msqt.rules.error import Error

Result = TypeVar("Result")

_DELAY = 0.1  # seconds before a write, so that the move is painted first and fast play is saved in batches
_RETRY = 2  # seconds


class _Batch(NamedTuple):
    records: list[Record]
    seen: list[Board]
    answers: list[Answer]


class Saver:
    """Looks after a store for a running game. `tell` gets each problem once, on any thread."""

    def __init__(self, store: Store, tell: Callable[[str], None]) -> None:
        self.store = store
        self._tell = tell
        self._told: set[str] = set()
        self._recovery, self._setting_by = threading.Lock(), threading.Lock()
        self._changed = threading.Condition()
        self._unsaved: dict[str, Record] = {}
        self._seen: list[Board] = []
        self._answers: list[Answer] = []
        self._asked = self._tried = self._urgent = 0  # counts of calls to `save`
        self._failing = self._closing = False
        self._waiting_path = rescue.waiting_folder(store) / f"{new_key()}.sqlite"
        threading.Thread(target=self._write_until_closed, name="msqt-store", daemon=True).start()

    def save(self, record: Record) -> None:
        """Return at once; the game is on disk a moment later."""
        with self._changed:
            self._unsaved[record.key] = record
            self._ask()

    def note_seen(self, board: Board) -> None:
        """The board's mines have been shown."""
        with self._changed:
            self._seen.append(board)
            self._ask()

    def note_answer(self, answer: Answer) -> None:
        with self._changed:
            self._answers.append(answer)
            self._ask()

    def flush(self, timeout: float | None = None) -> bool:
        """Wait until all that was given has been written, or has failed. Return whether it is in the store."""
        with self._changed:
            self._urgent = wanted = self._asked
            self._changed.notify_all()
            return self._changed.wait_for(lambda: self._tried >= wanted, timeout) and not self._failing

    def secure(self, timeout: float) -> bool:
        """Get all that was given onto the disk: into the store if that is quick, or else beside it for later.

        Return False if neither could be done.
        """
        if self.flush(0 if self._failing else timeout):
            return True
        with self._setting_by:
            with self._changed:
                batch = self._batch()
            draft = Store(self._waiting_path.parent, f"{new_key()}.draft")
            try:
                with removed_on_failure(draft.path):
                    if any(batch):
                        draft.save(*batch)
                        draft.path.replace(self._waiting_path)
            except (Error, OSError):
                return False
        return True

    def close(self) -> None:
        """Stop trying. Whatever matters is to be secured first."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()

    def try_store(self, use: Callable[[Store], Result]) -> Result | None:
        """Return what `use` makes of the store, or None after telling the player why it failed."""
        try:
            return self.use_store(use)
        except DamagedGame as error:
            self._tell(str(error))
        except Busy as error:
            self._tell_once(str(error), _("You can play on. Your games are kept, and go in when it lets go."))
        except Error as error:
            self._tell_once(str(error), _("You can play on, but games may not be saved."))
        return None

    def use_store(self, use: Callable[[Store], Result]) -> Result:
        """Like `try_store`, but raise Error. A damaged store is replaced on the way."""
        try:
            return use(self.store)
        except Damaged:
            pass
        with self._recovery:
            try:
                return use(self.store)  # another thread may have seen to it meanwhile
            except Damaged:
                aside, games = rescue.replace_damaged(self.store)
            saved = ngettext("{count} game was saved from it.", "{count} games were saved from it.", games)
            self._tell_once(_("The file of saved games was damaged, and has been kept as {path}.", path=aside), saved)
            return use(self.store)

    def _ask(self) -> None:
        self._asked += 1
        self._changed.notify_all()

    def _tell_once(self, problem: str, consequence: str) -> None:
        # One cause can surface as several errors, so it is the consequence that is not repeated.
        if consequence not in self._told:
            self._told.add(consequence)
            self._tell(f"{problem} {consequence}")

    def _write_until_closed(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._closing or self._asked > self._tried, _RETRY if self._failing else None
                )
                self._changed.wait_for(lambda: self._closing or self._urgent > self._tried, _DELAY)
                if self._closing:
                    return
                asked, batch = self._asked, self._batch()
            written = self._write(batch)
            with self._setting_by, self._changed:
                if written:
                    self._forget(batch)
                self._tried, self._failing = asked, not written
                self._changed.notify_all()

    def _batch(self) -> _Batch:
        return _Batch(list(self._unsaved.values()), list(self._seen), list(self._answers))

    def _write(self, batch: _Batch) -> bool:
        def write(store: Store) -> bool:
            store.save(*batch)
            return True

        return bool(self.try_store(write))

    def _forget(self, batch: _Batch) -> None:
        del self._seen[: len(batch.seen)], self._answers[: len(batch.answers)]
        for record in batch.records:
            if self._unsaved[record.key] is record:
                del self._unsaved[record.key]
        if not any(self._batch()):
            with suppress(OSError):
                self._waiting_path.unlink()
