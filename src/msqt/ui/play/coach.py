"""Help during play: hints and Guess Alert. It is given positions, never a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

import msqt
from msqt.logic.analysis import Analysis, analyse
from msqt.rules.move import Action
from msqt.rules.spec import Cell
from msqt.ui.jobs import Job
from msqt.ui.play.proof import Proof
from msqt.ui.play.session import Session

if TYPE_CHECKING:  # the hints load with the first one
    from msqt.logic.hints.hint import Hint


class Coach(QObject):
    changed = Signal()
    explained = Signal()  # a hint, or another of its steps, is to be shown and spoken
    alerted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.proof: Proof | None = None
        self.charged = False  # whether showing the present hint cost a penalty
        self.must_guess = False
        self._alert_wanted = False
        self._paid_for: Hint | None = None
        self._analysis: Analysis | None = None
        self.thinking, self._watching = Job(self), Job(self)
        session.replaced.connect(self._reset)
        session.moved.connect(self._moved)
        session.changed.connect(self._watch)
        session.pause_changed.connect(self.thinking.cancel)

    def want_alert(self, wanted: bool) -> None:
        self._alert_wanted = wanted
        self._watch()

    def ask(self) -> None:
        """Show a hint. Asking again before the next move is free, and goes on to the next step."""
        session = self._session
        attempt = session.live
        position = attempt.game.position if attempt else session.study
        if self._paid_for and self.proof:
            self.step(1)
        elif self._paid_for:
            self._show(self._paid_for, charged=False)
        elif position and not self.thinking.running:
            near = attempt.last_cell if attempt else None
            self.thinking.start(lambda _: msqt.hint(position, near=near), self._deliver)

    def step(self, direction: int) -> None:
        if self.proof:
            self.proof.advance(direction)
            self.explained.emit()

    def dismiss(self) -> None:
        self.thinking.cancel()
        self.proof = None

    def _deliver(self, found: Hint) -> None:
        self._paid_for = found
        self._session.charge_hint()
        self._show(found, charged=self._session.live is not None)

    def _show(self, found: Hint, *, charged: bool) -> None:
        self.proof, self.charged = Proof(found), charged
        self.explained.emit()

    def _reset(self) -> None:
        self.dismiss()
        self._paid_for = self._analysis = None
        self.must_guess = False
        self._watch()

    def _moved(self, action: Action, cell: Cell, changed: int) -> None:
        if not changed:
            return
        self.thinking.cancel()
        self._paid_for = None
        opened = action in (Action.OPEN, Action.CHORD)
        # A proof stays up while the player flags the mines that it has found.
        if opened or (self.proof and self.proof.hint.cell == cell):
            self.proof = None
        if opened:
            self.must_guess = False
            self._watch()

    def _watch(self) -> None:
        attempt = self._session.live
        self._watching.cancel()
        if not (attempt and self._alert_wanted and attempt.terms.mode == "classic"):
            self.must_guess = False
            return
        position = attempt.game.position
        # What was proven safe stays so, and most moves leave some of that to open.
        if not (self._analysis and (self._analysis.safe & (position.numbers < 0)).any()):
            self._watching.start(lambda _: analyse(position), self._analysed, linger=False)

    def _analysed(self, analysis: Analysis) -> None:
        self._analysis = analysis
        before, self.must_guess = self.must_guess, analysis.exact and not analysis.safe.any()
        if self.must_guess != before:
            self.changed.emit()
            if self.must_guess:
                self.alerted.emit()
