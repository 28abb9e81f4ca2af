"""Getting words to a screen reader, once each.

All that one input causes is gathered and sent together, because a reader cuts one message
short when the next arrives. On Linux a message is the description of the focused cell, which
Orca speaks without a preamble. Elsewhere, or with the focus off the board, it is a Notice.
"""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QApplication

from msqt.app.board.intents import Intent
from msqt.language import _
from msqt.rules.spec import Cell, index_of
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.view import BoardView
from msqt.ui.widgets.controls import ANNOUNCES, Notice
from msqt.words import cells
from msqt.words.names import minefield
from msqt.words.phrases import place, sentences, with_full_stop


class Voice(QObject):
    said = Signal(str)
    listened_to = Signal()  # a screen reader is about to get words
    intended = Signal(Intent, tuple)

    def __init__(self, view: BoardView, cursor: Cursor) -> None:
        super().__init__(view)
        self._view, self.cursor = view, cursor
        self._waiting: list[str] = []
        self._arrived = False  # the cursor is on a cell that has not been named yet
        self._entered = False  # the board has just been given the focus
        self._resized = False  # another board has taken the place of the one that had the focus
        self._unheard: list[str] = []  # while the window was not the active one
        self._description, self._name = "", ""
        self._place: str | None = None  # of the cursor, if it is not to be its row and column
        self._repeat = False
        self._focused = -1  # the index of the cell that the reader was last sent to
        self.notice = Notice(view)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._send)
        cursor.moved.connect(self.arrive)
        view.installEventFilter(self)

    def say(self, text: str) -> None:
        self._waiting.append(text)
        self._soon.start()

    def hush(self) -> None:
        """Drop what has not been spoken yet."""
        self._waiting, self._unheard = [], []

    def locate(self, where: str) -> None:
        """Say this for the place of the cell that the cursor has just come to."""
        if self._arrived:
            self._place = where

    def name_of(self, cell: Cell) -> str:
        scene = self._view.shown
        odds = scene.odds.get(cell)
        chance = (
            cells.chance_of_a_mine(odds.percent, estimate=odds.estimate, coin_toss=odds.coin_toss) if odds else None
        )
        where = self._place if cell == self.cursor.cell and self._place is not None else place(cell)
        doubt = _("doubtful") if scene.editing and cell in scene.editing.doubts else None
        return cells.cell_name(scene.faces[cell], doubt, scene.diagram.note_on(cell), chance, where)

    def description_of(self, cell: Cell) -> str:
        return self._description if cell == self.cursor.cell else ""

    def act(self, cell: Cell, intent: Intent | None) -> None:
        """Do what assistive technology asked for at a cell; with no intent, just go there."""
        self._view.setFocus()
        self.cursor.show()
        self.cursor.move_to(cell)
        if intent:
            self.intended.emit(intent, cell)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            # Orca skips the table's own name, and Qt announces the view only after this returns.
            self._entered = True
            self.arrive()
        return False

    def arrive(self, *, resized: bool = False) -> None:
        self._resized |= resized
        self._arrived, self._description, self._place = True, "", None
        self._soon.start()

    def _send(self) -> None:
        if QAccessible.isActive():
            self.listened_to.emit()
            self._soon.stop()
        focused = self._view.hasFocus() and not QApplication.activePopupWidget()
        if (self._entered or self._resized) and focused:
            self._waiting, self._unheard = [minefield(self._view.spec), *self._unheard, *self._waiting], []
        *first, last = self._waiting or [""]
        text = sentences(*map(with_full_stop, dict.fromkeys(first)), last)
        arrived, entered, index = self._arrived, self._entered, index_of(self._view.spec, self.cursor.cell)
        self._arrived, self._entered, self._resized, self._waiting = False, False, False, []
        if text:
            self.said.emit(text)
        if not QAccessible.isActive():
            return
        if not self._view.isActiveWindow():  # as at the start, or while a dialog closes
            self._unheard = [text] if text else self._unheard
            return
        if focused and arrived and not entered and index == self._focused:  # a reader ignores a move to where it is
            arrived, self._name = False, self.name_of(self.cursor.cell)
            text = sentences(with_full_stop(self._name), text)
        self._repeat, self._focused = not self._repeat, index if focused else -1
        # A reader drops a description that has not changed, so a repeat differs by a space.
        self._description = text + "\u00a0" * (1 + self._repeat) if text and not ANNOUNCES else ""
        if focused and arrived:
            self._notify(QAccessible.Event.Focus)
        elif focused and self._description:
            self._notify(QAccessible.Event.DescriptionChanged)  # Orca 48 drops one that follows a new name
        name, self._name = self._name, self.name_of(self.cursor.cell)
        if focused and not arrived and name != self._name:
            self._notify(QAccessible.Event.NameChanged)
        self.notice.speak(text if ANNOUNCES or not focused else "")

    def _notify(self, kind: QAccessible.Event) -> None:
        event = QAccessibleEvent(self._view, kind)
        event.setChild(index_of(self._view.spec, self.cursor.cell))
        QAccessible.updateAccessibility(event)
