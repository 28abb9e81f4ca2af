"""Saving each game as it is played, and reading the saved ones in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from msqt.play.attempt import Attempt
from msqt.play.events import Answered, Event, Progressed
from msqt.play.jobs import Job
from msqt.play.session import Session
from msqt.records.record import Record
from msqt.records.rescue import take_in
from msqt.records.saver import Saver
from msqt.records.schema import DamagedGame
from msqt.records.store import Busy, Store
from msqt.rules.error import Error

Result = TypeVar("Result")

# In seconds. A sound store needs a few hundredths; the window never waits longer for one that is held or slow.
_MOMENT = 0.2
_PATIENCE = 1.5  # off the GUI thread
_RETRY = 2


class Autosave(QObject):
    troubled = Signal(str)
    _trouble = Signal(str)

    def __init__(self, parent: QObject, session: Session, folder: Path) -> None:
        super().__init__(parent)
        self._session, self._folder = session, folder
        self._trouble.connect(self.troubled, Qt.ConnectionType.QueuedConnection)
        self.saver = Saver(Store(folder, patience=_PATIENCE), self._trouble.emit)
        self._resuming = session.job()
        self._retry = QTimer(self, singleShot=True, interval=1000 * _RETRY)
        self._retry.timeout.connect(self._resume_later)
        session.listen(self._hear, first=True)

    def resume(self) -> None:
        """Take in the games that had to wait, and bring back the one that was in progress, paused."""
        try:
            self._resumed(_take_up(Store(self._folder, patience=_MOMENT / 4)))
        except DamagedGame as error:
            self._trouble.emit(str(error))
        except Error:
            self._resume_later()

    def read(self, job: Job, query: Callable[[Store], Result], deliver: Callable[[Result | None], None]) -> None:
        """Query the store off the GUI thread, once all that has been played is in it, if it can be."""

        def work(_task: object) -> Result | None:
            self.saver.flush(_PATIENCE)
            return self.saver.try_store(query)

        job.start(work, deliver, urgent=False)

    def secure(self) -> bool:
        """Pause, and return whether every game is on the disk."""
        self._session.pause()
        return self.saver.secure(_MOMENT)

    def close(self) -> None:
        self._resuming.cancel()
        self._retry.stop()
        self.saver.close()

    def _resume_later(self) -> None:
        def attempt(store: Store) -> Record | Busy | None:
            try:
                return _take_up(store)
            except Busy as held:
                return held

        self.read(
            self._resuming,
            attempt,
            lambda found: self._retry.start() if isinstance(found, Busy) else self._resumed(found),
        )

    def _resumed(self, record: Record | None) -> None:
        """If the player has gone on to something else meanwhile, the game waits for the next start."""
        if record and self._session.activity is self._session.attempt and not self._session.activity.record:
            self._session.start(Attempt.resumed(self._session, record))

    def _hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Progressed):
                self._save(event.record)
            elif isinstance(event, Answered):
                self.saver.note_answer(event.answer)
                self.saver.secure(_MOMENT)

    def _save(self, record: Record) -> None:
        self.saver.save(record)
        if record.outcome in ("won", "lost"):
            self.saver.secure(_MOMENT)  # a result is shown only after this
        elif record.terms.day and len(record.moves) <= 1:
            self.saver.flush(0)  # the daily's attempt is on record at once, though the move does not wait


def _take_up(store: Store) -> Record | None:
    take_in(store)
    return store.resume()
