"""The commands that act at the cursor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from msqt.app.board import intents
from msqt.app.board.intents import Intent
from msqt.app.board.words import game_is_over, way_on
from msqt.app.commands import ON_BOARD
from msqt.app.scene import Message
from msqt.language import _
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face, unfinished_numbers
from msqt.rules.spec import Cell
from msqt.ui.access.voice import Voice
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.view import BoardView
from msqt.ui.input.actions import Actions, key_name
from msqt.words import cells
from msqt.words.phrases import place, sentences

_INTENTS = {
    "open": Intent.OPEN,
    "flag": Intent.FLAG,
    "question": Intent.QUESTION,
    "chord": Intent.CHORD,
    "finish": Intent.FINISH,
}
_TYPED = {str(number): number for number in range(10)} | dict.fromkeys(("#", "?", "X", "Del", "Backspace"), Face.HIDDEN)


class Keyboard(QObject):
    intended = Signal(Intent, tuple)
    written = Signal(tuple, int)

    def __init__(
        self, view: BoardView, cursor: Cursor, voice: Voice, actions: Actions, tell: Callable[[Message], None]
    ) -> None:
        super().__init__(view)
        self._view, self._cursor, self._voice, self._actions = view, cursor, voice, actions
        self._tell = tell
        commands: dict[str, Callable[[], object]] = {
            **{name: partial(self._walk, name) for name in intents.WALKS},
            **{f"slide_{name}": partial(self._slide, *step) for name, step in intents.STEPS.items()},
            **{name: partial(self._act, intent) for name, intent in _INTENTS.items()},
            "next_finishable": partial(self._to_finishable, 1),
            "previous_finishable": partial(self._to_finishable, -1),
            "next_number": partial(self._to_number, 1),
            "previous_number": partial(self._to_number, -1),
            "next_neighbour": partial(self._to_neighbour, 1),
            "previous_neighbour": partial(self._to_neighbour, -1),
            "next_marked": partial(self._to_marked, 1),
            "previous_marked": partial(self._to_marked, -1),
            "back_to_number": self._back_to_number,
            "summary": lambda: self._answer(cells.summary(view.spec, view.faces, cursor.cell, turned=self._turned)),
            "read_row": lambda: self._answer(cells.row_in_runs(view.faces, cursor.cell[0])),
            "read_column": lambda: self._answer(cells.column_in_runs(view.faces, cursor.cell[1])),
            "go_to": self._ask_for_cell,
        }
        actions.add(commands)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
                self._cursor.show()
            self._cursor.redraw()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            name = self._actions.keymap.command(event)
            if self._view.shown.editing and self._type(event, name):
                return True
            # A held key may run along the board, but must not flicker a flag.
            if name in ON_BOARD and not (event.isAutoRepeat() and name in _INTENTS):
                pointed = self._cursor.pointed
                if pointed and name in _INTENTS and self._view.shown.settings.keys_at_pointer:
                    self._cursor.follow_click(pointed)
                else:
                    self._cursor.show()
                self._actions[name].trigger()
            return name in ON_BOARD
        return False

    @property
    def _turned(self) -> bool:
        return self._view.item.tiling.turned

    @property
    def _terse(self) -> bool:
        return self._view.shown.settings.verbosity == "terse"

    def _type(self, event: QKeyEvent, command: str | None) -> bool:
        """In the editor, a row is typed like a line of text. Return whether the key was for that."""
        faces, cursor, key = self._view.faces, self._cursor, key_name(event.keyCombination())
        own, face = cells_of(faces != Face.BEYOND), faces.item(cursor.cell)
        if command == "flag":
            typed: int | None = Face.HIDDEN if face == Face.FLAG else Face.FLAG
        else:
            typed = {"+": max(face + 1, 0), "=": max(face + 1, 0), "-": max(face - 1, Face.HIDDEN)}.get(
                key, _TYPED.get(key)
            )
        if typed is None or command not in (None, "flag"):
            return False
        cursor.show()
        if key == "Backspace":
            self._move(intents.following(own, cursor.cell, -1) or cursor.cell, placed=False)
        self.written.emit(cursor.cell, typed)
        if key not in ("Backspace", "Del", "+", "=", "-") and self._view.faces.item(cursor.cell) == typed:
            self._move(intents.following(own, cursor.cell, 1) or cursor.cell, placed=False)
        return True

    def _move(self, cell: Cell, *, placed: bool) -> None:
        """Terse speech gives the part of the place that is new, and none unless it is to be `placed`."""
        before = self._cursor.cell
        self._cursor.move_to(cell)
        if self._terse:
            self._voice.locate(cells.place_from(cell, before) if placed else "")

    def _answer(self, text: str) -> None:
        """An answer is both shown and spoken."""
        scene = self._view.shown
        self._tell(scene.message if scene.cover else Message(text=_("Paused.") if scene.paused else text))

    def _walk(self, name: str) -> None:
        cell, across = intents.walked(self._view.spec, self._cursor.cell, name, turned=self._turned)
        if across or cell == self._cursor.cell:
            self._voice.say(_("Wrapped round") if across else _("Edge"))
        self._move(cell, placed=across or name not in intents.STEPS)

    def _slide(self, down: int, right: int) -> None:
        view = self._view
        if not view.item.wrapping.wraps:
            self._answer(_("Only a board whose edges wrap can slide."))
            return
        view.slide.by(right, down)
        row, column = view.item.wrapping.first
        self._voice.say(_("The board now starts at row {row}, column {column}.", row=row + 1, column=column + 1))

    def _act(self, intent: Intent) -> None:
        if not self._cursor.pointed:  # scrolling would take the cell from under the pointer
            self._view.reveal([self._cursor.cell])
        self.intended.emit(intent, self._cursor.cell)

    def _to_finishable(self, direction: int) -> None:
        view, cursor = self._view, self._cursor
        numbers = intents.finishable_numbers(view.spec, view.faces)
        if view.shown.over:
            self._voice.say(game_is_over(self._actions.keymap.shown("new")))
        elif cell := intents.following(numbers, cursor.anchor or cursor.cell, direction):
            self._move(cell, placed=False)
            self._voice.say(cells.task(view.spec, view.faces, cell))
        else:
            self._answer(sentences(_("No number can be finished."), way_on(view.shown, self._actions.keymap.shown)))

    def _to_number(self, direction: int) -> None:
        view, cursor = self._view, self._cursor
        numbers = unfinished_numbers(view.spec, view.faces)
        if cell := intents.following(numbers, cursor.anchor or cursor.cell, direction):
            self._cursor.move_to(cell)
            self._voice.say(cells.puzzle_of(view.spec, view.faces, cell, turned=self._turned))
        else:
            self._answer(_("No unfinished numbers."))

    def _to_neighbour(self, direction: int) -> None:
        view, cursor = self._view, self._cursor
        anchor = cursor.anchor or cursor.cell
        around = intents.hidden_neighbours(view.spec, view.faces, anchor)
        if view.faces[anchor] < 0:
            self._answer(_("Go to a number first, then step through its neighbours."))
        elif cell := intents.following(around, cursor.anchor and cursor.cell, direction):
            cursor.move_to(cell, anchor=anchor)
            way = cells.direction(view.spec, anchor, cell, turned=self._turned)
            self._voice.locate(way if self._terse else f"{way}, {place(cell)}")
            if not self._terse or len(around) == 1:  # the cursor may not have moved, and a key must never be silent
                self._voice.say(_("{number} of {total}", number=around.index(cell) + 1, total=len(around)))
        else:
            self._answer(_("No hidden neighbours."))

    def _to_marked(self, direction: int) -> None:
        scene = self._view.shown
        doubts = scene.editing.doubts if scene.editing and not scene.dimmed else ()
        if not (tour := doubts or scene.diagram.tour):
            self._voice.say(_("No cell is marked."))
            return
        index = (tour.index(self._cursor.cell) if self._cursor.cell in tour else len(tour) - 1) + direction
        self._visit(tour[index % len(tour)])
        self._voice.say(_("{number} of {total}", number=index % len(tour) + 1, total=len(tour)))

    def _visit(self, cell: Cell) -> None:
        self._cursor.move_to(cell)
        self._voice.arrive()  # even if it was there already

    def _back_to_number(self) -> None:
        if number := self._cursor.anchor:
            self._move(number, placed=False)
            self._voice.say(cells.outlook(self._view.spec, self._view.faces, number))
        elif answer := self._view.shown.diagram.cell:
            self._visit(answer)
        else:
            self._voice.say(_("No number to go back to"))

    def _ask_for_cell(self) -> None:
        from msqt.ui.widgets.dialog import GoToDialog

        GoToDialog(self._view, self._view.spec, self._cursor.cell, self._go_to).open()

    def _go_to(self, row: int, column: int) -> None:
        self._cursor.show()
        self._cursor.move_to((min(row, self._view.spec.height - 1), min(column, self._view.spec.width - 1)))
