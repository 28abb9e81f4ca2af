"""Asking before a game, or its place in the records, is given up."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from msqt.ui import dialogs
from msqt.ui.play.attempt import Attempt
from msqt.ui.play.session import Session
from msqt.ui.play.table import Step

_LONG_GAME = 60  # seconds. Starting over sooner is part of play; later, it is more often a slip of the hand.


def guard(window: QWidget, session: Session, question: str, proceed: Callable[[], None], step: Step = "leave") -> None:
    if warning := session.live and _warning(session.live, step):
        dialogs.confirm(window, question, *warning, proceed)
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
