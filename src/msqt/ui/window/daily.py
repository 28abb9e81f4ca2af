"""Playing the daily, sharing its result, and noticing when the next one is out."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from msqt.language import _
from msqt.logic.generation import DAILY_SPEC, daily
from msqt.play import stakes
from msqt.play.events import Event, Progressed, Started
from msqt.play.jobs import Job
from msqt.play.session import Session
from msqt.records import dailies
from msqt.records.statistics import Entry, first_attempts, history
from msqt.rules.board import Board
from msqt.ui.window.autosave import Autosave
from msqt.words.message import Message
from msqt.words.results import daily_to_share


class Daily(QObject):
    released = Signal()
    standing_changed = Signal(object, int)  # the outcome of today's first attempt, if it has one, and the streak

    def __init__(self, parent: QObject, session: Session, autosave: Autosave) -> None:
        super().__init__(parent)
        self._session, self._autosave = session, autosave
        self._today = dailies.today()
        self._seen: set[bytes] = set()  # layouts, in this run, in case the store cannot be written
        self._news = False
        self._looking, self._summing = session.job(), session.job()
        self._midnight = QTimer(self, singleShot=True)  # if it fires early, it is started again
        self._midnight.timeout.connect(self.check_date)
        session.listen(self._hear)
        self.check_date()
        self.refresh_standing()

    def check_date(self) -> None:
        """Timers stand still while a computer sleeps, so the window also calls this when it is activated."""
        self._midnight.start(int(dailies.seconds_to_next() * 1000) + 50)
        attempt, today = self._session.attempt, dailies.today()
        if self._today != today:
            self._today, self._news = today, not (attempt and attempt.terms.day == today)
            self.released.emit()
            self.refresh_standing()
            if attempt and attempt.game and attempt.stake and stakes.has_lapsed(attempt.stake, today):
                self._session.play(attempt.game.board, stakes.as_practice(attempt.terms))
            self._break_news()

    def refresh_standing(self) -> None:
        def show(entries: list[Entry] | None) -> None:
            first = first_attempts(entries or []).get(today := dailies.today())
            self.standing_changed.emit(first and first.outcome, dailies.summary(entries or [], today).streak)

        self.read_results(self._summing, show)

    def in_progress(self, day: datetime.date) -> bool:
        """Whether the attempt that counts is on the board."""
        attempt = self._session.attempt
        return bool(attempt and attempt.in_progress and attempt.terms.day == day and stakes.ranked(attempt.terms))

    def play(self, day: datetime.date | None = None) -> None:
        """Without a day, play today's, even if midnight passes while the player is being asked."""
        if self.in_progress(day or dailies.today()):
            self._session.resume()
        else:
            self._session.ask(_("Play the daily?"), lambda: self._begin(day or dailies.today()))

    def read_results(self, job: Job, deliver: Callable[[list[Entry] | None], None]) -> None:
        self._autosave.read(job, partial(history, category=dailies.DAILY), deliver)

    def read_attempted(self, job: Job, day: datetime.date, deliver: Callable[[bool], None]) -> None:
        """Find out whether a daily has been tried, or its mines shown."""
        seen = daily(day).mines.tobytes() in self._seen
        self._autosave.read(job, partial(dailies.was_attempted, day=day), lambda stored: deliver(bool(stored or seen)))

    def note_seen(self, board: Board) -> None:
        if board.spec == DAILY_SPEC:
            self._seen.add(board.mines.tobytes())

    def close(self) -> None:
        self._summing.cancel()

    def share_latest(self) -> None:
        self.read_results(self._looking, self._share_latest)

    def share(self, entry: Entry, entries: list[Entry]) -> str:
        """Copy a daily's result, with the streak as it stood on that day, and return the line."""
        day = datetime.date.fromisoformat(entry.day or "")
        line = daily_to_share(entry, dailies.summary(entries, day).streak)
        QGuiApplication.clipboard().setText(line)
        return line

    def _hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Progressed):
                if event.record.terms.day or event.record.terms.known:
                    self.note_seen(event.record.board)
                if event.record.terms.day and event.record.outcome != "playing":
                    self.refresh_standing()
            elif isinstance(event, Started):
                self._looking.cancel()
                self._break_news()

    def _break_news(self) -> None:
        """It waits until it would interrupt no game."""
        attempt = self._session.attempt
        if self._news and not (attempt and attempt.in_progress):
            self._news = False
            text = _("Choose Daily to play the board of {day}.", day=self._today)
            self._session.tell(Message(_("A new daily is out"), text))

    def _begin(self, day: datetime.date) -> None:
        def begin(attempted: bool) -> None:
            self._news &= day != dailies.today()
            self._session.play(daily(day), stakes.of_a_daily(day, dailies.today(), attempted=attempted))

        self.read_attempted(self._looking, day, begin)

    def _share_latest(self, entries: list[Entry] | None) -> None:
        if entries:
            self._session.tell(Message(_("Result copied"), self.share(entries[-1], entries), buttons=("dismiss",)))
        else:
            self._session.refuse(_("No daily has been saved, so there is no result to share."))
