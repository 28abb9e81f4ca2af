"""The keyboard's cursor, and the marks that follow it and the pointer."""

from PySide6.QtCore import QObject, Signal

from msqt.rules.faces import OPENABLE
from msqt.rules.spec import Cell, centre, neighbours
from msqt.ui.board.item import Layer
from msqt.ui.board.marks import Highlight, Overlay
from msqt.ui.board.view import BoardView
from msqt.words.diagram import Look


class Cursor(QObject):
    moved = Signal()

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._spec, self.cell = view.spec, centre(view.spec)
        self.anchor: Cell | None = None  # the number whose neighbours are being stepped through
        self.is_shown = False  # until a key is used, and again after the mouse or a finger
        self.pointed: Cell | None = None  # under the pointer, unless a key has moved the cursor since
        self._pressed: dict[Cell, Overlay] = {}
        self._hover = True
        view.faces_changed.connect(self.redraw)

    def move_to(self, cell: Cell, *, anchor: Cell | None = None, scroll: bool = True) -> None:
        if not self._on_board(cell):  # a gesture can outlast the board that it began on
            return
        before, self.cell, self.anchor = self.cell, cell, anchor
        if scroll:
            self._view.reveal([cell])
        self.redraw()
        if cell != before:
            self.moved.emit()

    def show(self) -> None:
        """The keyboard is in use."""
        self.is_shown, self.pointed = True, None
        self.redraw()

    def select(self, cell: Cell) -> None:
        """A first tap has chosen the cell for a second."""
        self.show()
        self.move_to(cell, scroll=False)

    def follow_click(self, cell: Cell) -> None:
        self.is_shown, self.pointed = False, cell
        self.move_to(cell, scroll=False)

    def point_at(
        self, cell: Cell | None, cells: list[Cell], *, hover: bool = True, look: Overlay = Highlight.PRESSED
    ) -> None:
        """`cells` get the `look` of what a release will do. Only a mouse can `hover`."""
        pressed = dict.fromkeys(cells, look)
        if (cell, pressed, hover) != (self.pointed, self._pressed, self._hover):
            self.pointed, self._pressed, self._hover = cell, pressed, hover
            self.redraw()

    def redraw(self) -> None:
        view, faces = self._view, self._view.faces
        if self._spec != view.spec:
            self._spec, self.cell = view.spec, centre(view.spec)
        self.anchor, self.pointed = (cell if self._on_board(cell) else None for cell in (self.anchor, self.pointed))
        cursor = self.cell if self.is_shown and view.hasFocus() and not view.paused else None
        outlined = self.pointed if view.shown.settings.pointer_outline or not self._hover else None
        subject = outlined or (cursor and (self.anchor or cursor))
        taught = any(mark.look is Look.IN_EXAMPLE for mark in view.shown.diagram.marks.values())  # which looks the same
        wanted = not (view.shown.dimmed or (taught and view.shown.own_size)) and view.shown.status != "won"
        counted = neighbours(view.spec, subject) if subject and faces[subject] > 0 and wanted else []
        pointer: dict[Cell, Overlay] = {self.pointed: Highlight.HOVER} if self.pointed and self._hover else {}
        pointer |= {cell: look for cell, look in self._pressed.items() if self._on_board(cell)}
        view.item.show_marks(
            Layer.POINTER, {cell: mark for cell, mark in pointer.items() if faces.item(cell) in OPENABLE}
        )
        view.item.show_counted(subject, counted)
        view.item.show_marks(Layer.CURSOR, {cursor: Highlight.CURSOR} if cursor else {})

    def _on_board(self, cell: Cell | None) -> bool:
        return cell is not None and cell[0] < self._view.spec.height and cell[1] < self._view.spec.width
