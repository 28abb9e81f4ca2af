"""Telling the session how the player has done on the board that is being played."""

from collections.abc import Sequence
from functools import partial

from msqt.play.events import Event, Progressed
from msqt.play.session import Session
from msqt.records import dailies
from msqt.records.statistics import Category, summary_of
from msqt.ui.window.autosave import Autosave


class Standings:
    def __init__(self, session: Session, autosave: Autosave) -> None:
        self._session, self._autosave = session, autosave
        self.category: Category | None = None
        self._summing = session.job()
        session.listen(self._hear)

    def refresh(self) -> None:
        if category := self.category:
            query = partial(summary_of, category=category, today=dailies.today())
            self._autosave.read(self._summing, query, partial(self._session.set_standing, category))

    def close(self) -> None:
        self._summing.cancel()

    def _hear(self, events: Sequence[Event]) -> None:
        before, attempt = self.category, self._session.attempt
        self.category = attempt.category if attempt else None
        ended = any(isinstance(event, Progressed) and event.record.outcome != "playing" for event in events)
        if ended or self.category != before:
            self.refresh()
