"""Playing the daily, sharing its result, and noticing when the next one is out."""

import datetime
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from msqt.logic.generation import daily
from msqt.records import dailies
from msqt.records.record import Terms
from msqt.records.statistics import Entry, history
from msqt.ui.jobs import Job
from msqt.ui.play.attempt import Attempt
from msqt.ui.play.messages import Message
from msqt.ui.play.table import Table
from msqt.ui.shell.journal import Journal


class Daily(QObject):
    released = Signal()

    def __init__(self, table: Table, journal: Journal) -> None:
        super().__init__(table)
        self._table, self.journal = table, journal
        self._today = dailies.today()
        self._tried: set[datetime.date | None] = set()  # in this run, in case the store cannot be written
        self._news = False
        self._looking = Job(self)
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self.check_date)
        table.session.progressed.connect(lambda record: self._tried.add(record.terms.day))
        table.session.replaced.connect(self._looking.cancel)
        table.session.replaced.connect(self._break_news)
        self.check_date()

    def check_date(self) -> None:
        """Timers stand still while a computer sleeps, so the window also calls this when it is activated."""
        self._midnight.start(int((dailies.next_release() - dailies.now()).total_seconds() * 1000) + 50)
        session, today = self._table.session, dailies.today()
        if self._today != today:
            self._today, self._news = today, session.terms.day != today
            self.released.emit()
            if self._news and session.live and session.live.terms.day and not session.live.begun:
                session.take_up(
                    Attempt.at(session.live.game.board, session.live.terms._replace(practice=True)), paused=False
                )
            self._break_news()

    def _break_news(self) -> None:
        """It waits until it would interrupt no game."""
        if self._news and not self._table.session.in_progress:
            self._news = False
            self._table.tell(Message("A new daily is out", f"Choose Daily to play the board of {self._today}."))

    def in_progress(self, day: datetime.date) -> bool:
        """Whether the attempt that counts is on the table."""
        attempt = self._table.session.live
        return bool(attempt and attempt.begun and attempt.terms.day == day and attempt.terms.ranked)

    def play(self, day: datetime.date | None = None) -> None:
        """Without a day, play today's, even if midnight passes while the player is being asked."""
        if self.in_progress(day or dailies.today()):
            self._table.session.pause(False)
        else:
            self._table.guard("Play the daily?", lambda: self._begin(day or dailies.today()))

    def _begin(self, day: datetime.date) -> None:
        def begin(attempted: bool | None) -> None:
            practice = bool(attempted) or day in self._tried or day != dailies.today()
            self._news &= day != dailies.today()
            self._table.session.play(daily(day), Terms("daily", day=day, practice=practice))

        self.journal.read(self._looking, partial(dailies.was_attempted, day=day), begin)

    def share_latest(self) -> None:
        self.journal.read(self._looking, partial(history, category=dailies.DAILY), self._share_latest)

    def share(self, entry: Entry, entries: list[Entry]) -> str:
        """Copy a daily's result, with the streak as it stood on that day, and return the line."""
        day = datetime.date.fromisoformat(entry.day or "")
        summary = dailies.summary(entries, day)
        line = dailies.share_line(entry, summary.streak)
        QGuiApplication.clipboard().setText(line)
        return line

    def _share_latest(self, entries: list[Entry] | None) -> None:
        if entries:
            self._table.tell(Message("Result copied", self.share(entries[-1], entries), buttons=("dismiss",)))
        else:
            self._table.refuse("No daily has been saved, so there is no result to share.")
