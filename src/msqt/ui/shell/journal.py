"""Keeping the table's games in the store, and the player's standing beside the board."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from msqt.logic.phrases import percent
from msqt.records import dailies
from msqt.records.keeper import Keeper
from msqt.records.record import Record
from msqt.records.statistics import Category, Summary, summary_of
from msqt.records.store import Store
from msqt.rules.metrics import format_time
from msqt.ui.jobs import Job
from msqt.ui.play.attempt import Attempt
from msqt.ui.play.table import Table

Result = TypeVar("Result")

_LONGEST_WAIT = 3  # seconds that a result waits for a store which another program has locked


class Journal(QObject):
    troubled = Signal(str)
    _trouble = Signal(str)

    def __init__(self, table: Table, folder: Path) -> None:
        super().__init__(table)
        self._table = table
        self._trouble.connect(self.troubled, Qt.ConnectionType.QueuedConnection)
        self.keeper = Keeper(Store(folder), self._trouble.emit)
        self._summing = Job(self)
        self.category: Category | None = None
        self._best: float | None = None
        table.session.progressed.connect(self._keep)
        for signal in (table.session.replaced, table.session.changed):
            signal.connect(self._follow_board)

    def resume(self) -> None:
        """Bring back the game that was in progress, paused."""
        if record := self.keeper.attempt(Store.resume):
            self._table.session.take_up(Attempt(record), paused=True)

    def read(self, job: Job, query: Callable[[Store], Result], deliver: Callable[[Result | None], None]) -> None:
        """Query the store off the GUI thread, once all that has been played is in it."""

        def work(_task: object) -> Result | None:
            self.keeper.flush()
            return self.keeper.attempt(query)

        job.start(work, deliver, linger=False)

    def refresh_standing(self) -> None:
        if category := self.category:
            self.read(self._summing, lambda store: summary_of(store, category, dailies.today()), self._show)

    def close(self) -> None:
        self._summing.cancel()
        self._table.session.pause()
        self.keeper.close()

    def _keep(self, record: Record) -> None:
        self.keeper.save(record)
        attempt = self._table.session.attempt
        if attempt and record.outcome == "won" and record.terms.ranked and self._best and record.time < self._best:
            attempt.beaten = self._best
        if record.terms.day and len(record.moves) <= 1:
            self.keeper.flush(0)  # the daily's attempt is on record at once, though the move does not wait
        # A result is shown only after this.
        if record.outcome in ("won", "lost") and not self.keeper.flush(_LONGEST_WAIT):
            self._trouble.emit("Another program is holding the saved games. This one will be saved when it lets go.")
        if record.outcome != "playing":
            self.refresh_standing()

    def _follow_board(self) -> None:
        session = self._table.session
        if (category := Category.of(session.spec, session.terms.mode)) != self.category:
            self.category = category
            self._show(None)
            self.refresh_standing()

    def _show(self, summary: Summary | None) -> None:
        self._best = summary.best_time if summary else None
        parts = [] if self._best is None else [f"Best {format_time(self._best)}"]
        if summary:
            parts.append(f"Won {summary.won:,} of {summary.played:,} ({percent(summary.win_rate or 0)}%)")
            parts.append(f"Streak {summary.streak}, best {summary.best_streak}")
        if (standing := " · ".join(parts)) != self._table.standing:
            self._table.standing = standing
            self._table.changed.emit()
