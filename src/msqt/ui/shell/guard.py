"""Asking before a game, or its place in the records, is given up."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from msqt.ui import dialogs
from msqt.ui.play.attempt import Attempt
from msqt.ui.play.session import Session
from msqt.ui.play.table import Step

_LONG_GAME = 60  # seconds. Starting over sooner is part of play; later, it is more often a slip of the hand.


class Asker(QObject):
    """The window's `Guard`. A question is withdrawn when another comes, or when its game has gone."""

    withdrawn = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        session.replaced.connect(self.withdrawn)

    def __call__(self, question: str, proceed: Callable[[], None], step: Step = "leave", /) -> None:
        self.withdrawn.emit()
        if warning := self._session.live and _warning(self._session.live, step):
            self.withdrawn.connect(dialogs.confirm(self._window, question, *warning, proceed).close)
        else:
            proceed()


def _warning(attempt: Attempt, step: Step) -> tuple[str, str] | None:
    """Return what would be lost, and the button that agrees to it."""
    ranked = attempt.terms.ranked
    if ranked and attempt.terms.day and (attempt.begun or step == "practise"):
        return "You have one attempt at the daily, and this gives it up.", "Give Up the Daily"
    if step == "practise":
        return ("This game will count toward no record or streak.", "Make It Practice") if ranked else None
    if not attempt.begun or (step == "start over" and attempt.clock.elapsed < _LONG_GAME):
        return None
    return f"The game in progress will {'count as not won' if ranked else 'end here'}.", "Give Up This Game"
