"""Putting the app's question, and its wish for a file, in dialogs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from msqt.app.app import App
from msqt.app.events import Event, ToSave
from msqt.app.scene import Question

if TYPE_CHECKING:
    from msqt.ui.widgets.dialog import Dialog


class Dialogs:
    """A dialog is open for as long as the app has its question. They load late, to keep the start short.

    Opening or closing one changes the app's presence, and so comes back here before it returns.
    """

    def __init__(self, app: App, parent: QWidget) -> None:
        self._app, self._parent = app, parent
        self._asking: tuple[Question, Dialog] | None = None

    def follow(self, events: Sequence[Event]) -> None:
        app = self._app
        if self._asking and self._asking[0] is not app.question:
            (_question, asking), self._asking = self._asking, None
            asking.close()
        if (question := app.question) and not self._asking:
            from msqt.ui.widgets.dialog import confirmation

            self._asking = question, (dialog := confirmation(self._parent, question))
            dialog.finished.connect(lambda result: app.answer(question, agreed=bool(result)))
            dialog.open()
        for event in events:
            if isinstance(event, ToSave):
                from msqt.ui.widgets.files import ask_to_save

                ask_to_save(self._parent, event)
