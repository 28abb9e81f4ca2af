"""Saving in the background, and carrying on when the store cannot be used."""

import threading
from collections.abc import Callable
from typing import TypeVar

from msqt.language import _
from msqt.records.record import Record
from msqt.records.schema import DamagedGame
from msqt.records.store import Damaged, Store
from msqt.rules.error import Error

Result = TypeVar("Result")

_DELAY = 0.1  # seconds before a write, so that the move is painted first and fast play is saved in batches


class Saver:
    """Looks after a store for a running game. `tell` gets each problem once, on any thread."""

    def __init__(self, store: Store, tell: Callable[[str], None]) -> None:
        self.store = store
        self._tell = tell
        self._told: set[str] = set()
        self._recovery = threading.Lock()
        self._changed = threading.Condition()
        self._unsaved: dict[str, Record] = {}
        self._asked = self._tried = self._urgent = 0  # counts of calls to `save`
        self._closing = False
        self._writer = threading.Thread(target=self._write_until_closed, name="msqt-store", daemon=True)
        self._writer.start()

    def save(self, record: Record) -> None:
        """Return at once; the game is on disk a moment later."""
        with self._changed:
            self._unsaved[record.key] = record
            self._asked += 1
            self._changed.notify_all()

    def flush(self, timeout: float | None = None) -> bool:
        """Wait until all that was given to `save` has been written, or has failed. False on a timeout."""
        with self._changed:
            self._urgent = wanted = self._asked
            self._changed.notify_all()
            return self._changed.wait_for(lambda: self._tried >= wanted, timeout)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._asked += 1  # one more try for anything that failed
            self._changed.notify_all()
        self._writer.join()

    def try_store(self, use: Callable[[Store], Result]) -> Result | None:
        """Return what `use` makes of the store, or None after telling the player why it failed."""
        try:
            try:
                return use(self.store)
            except Damaged:
                return self._recover(use)
        except DamagedGame as error:
            self._tell(str(error))
            return None
        except Error as error:
            self._tell_once(str(error), _("You can play on, but games may not be saved."))
            return None

    def _recover(self, use: Callable[[Store], Result]) -> Result:
        with self._recovery:
            try:
                return use(self.store)  # another thread may have seen to it meanwhile
            except Damaged:
                aside = self.store.set_aside()
            self._tell_once(
                _("The saved games were damaged, and have been set aside as {path}.", path=aside),
                _("A new history starts now."),
            )
            return use(self.store)

    def _tell_once(self, problem: str, consequence: str) -> None:
        # One cause can surface as several errors, so it is the consequence that is not repeated.
        if consequence not in self._told:
            self._told.add(consequence)
            self._tell(f"{problem} {consequence}")

    def _write_until_closed(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._asked > self._tried)
                self._changed.wait_for(lambda: self._closing or self._urgent > self._tried, _DELAY)
                asked, batch = self._asked, list(self._unsaved.values())
            written = self._write(batch)
            with self._changed:
                for record in batch if written else ():
                    if self._unsaved[record.key] is record:
                        del self._unsaved[record.key]
                self._tried = asked
                self._changed.notify_all()
                if self._closing and self._asked == asked:
                    return

    def _write(self, batch: list[Record]) -> bool:
        def write(store: Store) -> bool:
            store.save(batch)
            return True

        return not batch or bool(self.try_store(write))
