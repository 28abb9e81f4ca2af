"""Saving each game as it is played, and reading the saved ones in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from msqt.language import _
from msqt.play.attempt import Attempt
from msqt.play.events import Event, Progressed
from msqt.play.jobs import Job
from msqt.play.session import Session
from msqt.records.record import Record
from msqt.records.saver import Saver
from msqt.records.store import Store

Result = TypeVar("Result")

_LONGEST_WAIT = 3  # seconds that a result waits for a store which another program has locked


class Autosave(QObject):
    troubled = Signal(str)
    _trouble = Signal(str)

    def __init__(self, parent: QObject, session: Session, folder: Path) -> None:
        super().__init__(parent)
        self._session = session
        self._trouble.connect(self.troubled, Qt.ConnectionType.QueuedConnection)
        self.saver = Saver(Store(folder), self._trouble.emit)
        session.listen(self._hear, first=True)

    def resume(self) -> None:
        """Bring back the game that was in progress, paused."""
        if record := self.saver.try_store(Store.resume):
            self._session.start(Attempt.resumed(self._session, record))

    def read(self, job: Job, query: Callable[[Store], Result], deliver: Callable[[Result | None], None]) -> None:
        """Query the store off the GUI thread, once all that has been played is in it."""

        def work(_task: object) -> Result | None:
            self.saver.flush()
            return self.saver.try_store(query)

        job.start(work, deliver, urgent=False)

    def close(self) -> None:
        self._session.pause()
        self.saver.close()

    def _hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Progressed):
                self._save(event.record)

    def _save(self, record: Record) -> None:
        self.saver.save(record)
        if record.terms.day and len(record.moves) <= 1:
            self.saver.flush(0)  # the daily's attempt is on record at once, though the move does not wait
        # A result is shown only after this.
        if record.outcome in ("won", "lost") and not self.saver.flush(_LONGEST_WAIT):
            self._trouble.emit(_("Another program is holding the saved games. This one will be saved when it lets go."))
