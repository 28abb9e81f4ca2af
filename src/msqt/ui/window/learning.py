"""Learn's side of the store: the player's progress, and the search of past games for mistakes."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from msqt.language import _
from msqt.logic.mistakes import Mistake
from msqt.logic.techniques import Technique
from msqt.play.events import Event
from msqt.play.learn.lesson import Tuition
from msqt.play.learn.lessons import Lesson
from msqt.play.learn.puzzle import Puzzle
from msqt.play.session import Session
from msqt.records.learning import Progress
from msqt.records.mistakes import Findings, count_due, examine_some, findings, those_due
from msqt.records.store import Store
from msqt.ui.window.autosave import Autosave


class Learning(QObject):
    """The search starts when Learn or Statistics is first opened, and rests while a game's clock runs."""

    changed = Signal()
    finished = Signal()  # the search has come to its end

    def __init__(self, parent: QObject, session: Session, autosave: Autosave) -> None:
        super().__init__(parent)
        self._session, self._autosave = session, autosave
        self.found: Findings | None = None
        self._reading, self._examining, self._fetching = session.job(), session.job(), session.job()
        self._resting = self._closed = False
        session.listen(self._hear)

    @property
    def progress(self) -> Progress:
        return self._session.progress

    @property
    def due(self) -> int:
        return count_due(self.found, self.progress, time.time()) if self.found else 0

    def refresh(self) -> None:
        self._autosave.read(self._reading, findings, self._take)

    def start(self, what: Lesson | Technique | None, variant: str) -> None:
        """None stands for the mistakes that are due."""
        session = self._session
        session.configure(offers_a_lesson=False)
        if what is None:
            self._autosave.read(
                self._fetching, partial(those_due, due=dict(self.progress.due), now=time.time()), self._practise
            )
        else:
            session.visit(
                Tuition(session, what) if isinstance(what, Lesson) else Puzzle.of_technique(session, what, variant)
            )

    def close(self) -> None:
        self._closed = True
        for job in (self._reading, self._examining, self._fetching):
            job.cancel()

    def _practise(self, mistakes: list[Mistake] | None) -> None:
        if mistakes:
            self._session.visit(Puzzle.of_mistakes(self._session, mistakes))
        else:
            self._session.refuse(_("None of your mistakes is due now."))

    def _take(self, found: Findings | None) -> None:
        if found:
            if self.found and self.found.games_left and not found.games_left:
                self.finished.emit()
            self.found, self._session.progress = found, self.progress.joined_with(found.answers)
            self.changed.emit()
            self._examine()

    def _examine(self) -> None:
        def work(store: Store) -> Findings:
            examine_some(store, lambda: not (self._resting or self._closed))
            return findings(store)

        if self.found and self.found.games_left and not (self._resting or self._closed or self._examining.running):
            self._autosave.read(self._examining, work, self._take)

    def _hear(self, _events: Sequence[Event]) -> None:
        attempt, was_resting = self._session.attempt, self._resting
        self._resting = attempt is not None and attempt.clock.running
        if was_resting and not self._resting:
            self._examine()
