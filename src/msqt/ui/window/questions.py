"""Putting the session's questions to the player."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from msqt.play.events import Event
from msqt.play.scene import Question
from msqt.play.session import Session


class Questions(QObject):
    """A dialog is open for as long as the scene has its question."""

    _withdrawn = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._asked: Question | None = None
        session.listen(self._follow)

    def _follow(self, _events: Sequence[Event]) -> None:
        session = self._session
        if (question := session.scene.question) is self._asked:
            return
        self._asked = question
        self._withdrawn.emit()
        if question:
            from msqt.ui.widgets.dialog import confirm

            dialog = confirm(self._window, question, lambda: session.answer(question, agreed=True))
            dialog.rejected.connect(lambda: session.answer(question, agreed=False))
            self._withdrawn.connect(dialog.close)
