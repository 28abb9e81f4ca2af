"""The board in the accessible tree: a table of cells that hold no state of their own.

PySide6 has no binding for QAccessibleTableInterface, so a cell's row and column are in its name too.
"""

from typing import Any, cast

import shiboken6
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleInterface,
    QAccessibleTableCellInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from msqt.app.board.intents import Intent
from msqt.language import N_, _
from msqt.rules.spec import Cell, index_of
from msqt.ui.access.voice import Voice
from msqt.ui.board.view import BoardView

_NOTHING = shiboken6.VoidPtr(0)  # returning None from interface_cast crashes PySide6
_ACTIONS = {N_("Open"): Intent.OPEN, N_("Flag"): Intent.FLAG, N_("Chord"): Intent.CHORD}

# Qt keeps raw pointers to the cells that it has been given, so Python must never collect one.
_ALL_CELLS: list["_Cell"] = []


def in_role(widget: QWidget, role: QAccessible.Role) -> QAccessibleInterface:
    return QAccessibleWidget(widget, role)


class AccessibleGrid(QAccessibleWidget):
    def __init__(self, view: BoardView) -> None:
        # With any other role, Orca walks all the cells before it says a word.
        super().__init__(view, QAccessible.Role.Table)
        self.view = view
        self._cells: dict[int, _Cell] = {}

    @property
    def voice(self) -> Voice:
        return cast(Voice, self.view.findChild(Voice))

    def childCount(self) -> int:
        return self.view.faces.size if shiboken6.isValid(self.view) else 0

    def child(self, index: int) -> Any:
        if not 0 <= index < self.childCount():
            return None
        if index not in self._cells:
            cell = self._cells[index] = _Cell(self, index)
            _ALL_CELLS.append(cell)
            QAccessible.registerAccessibleInterface(cell)
        return self._cells[index]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return child.index if isinstance(child, _Cell) else -1

    def focusChild(self) -> Any:
        return self._child_for(self.voice.cursor.cell if self.view.hasFocus() else None)

    def childAt(self, x: int, y: int) -> Any:
        return self._child_for(self.view.cell_at(QPointF(self.view.viewport().mapFromGlobal(QPoint(x, y)))))

    def _child_for(self, cell: Cell | None) -> Any:
        return cell and self.child(index_of(self.view.spec, cell))


class _Cell(QAccessibleInterface, QAccessibleActionInterface, QAccessibleTableCellInterface):
    def __init__(self, grid: AccessibleGrid, index: int) -> None:
        QAccessibleInterface.__init__(self)
        QAccessibleActionInterface.__init__(self)
        QAccessibleTableCellInterface.__init__(self)
        self._grid, self._view, self.index = grid, grid.view, index
        _interface, action, table_cell = shiboken6.getCppPointer(self)  # one C++ object for each base
        self._casts = {
            QAccessible.InterfaceType.ActionInterface: shiboken6.VoidPtr(action),
            QAccessible.InterfaceType.TableCellInterface: shiboken6.VoidPtr(table_cell),
        }

    @property
    def _cell(self) -> Cell:
        return divmod(self.index, self._view.spec.width)

    def interface_cast(self, kind: QAccessible.InterfaceType) -> Any:
        return self._casts.get(kind, _NOTHING)

    def isValid(self) -> bool:
        return shiboken6.isValid(self._view) and self.index < self._view.faces.size

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Cell

    def text(self, kind: QAccessible.Text) -> str:
        if self.isValid() and kind == QAccessible.Text.Name:
            return self._grid.voice.name_of(self._cell)
        if self.isValid() and kind == QAccessible.Text.Description:
            return self._grid.voice.description_of(self._cell)
        return ""

    def state(self) -> QAccessible.State:
        state: Any = QAccessible.State()
        state.focusable, state.invalid = True, not self.isValid()
        if self.isValid():
            state.focused = self._view.hasFocus() and self._grid.voice.cursor.cell == self._cell
            state.offscreen = not self._view.cell_rect(self._cell).intersects(QRectF(self._view.viewport().rect()))
        return cast(QAccessible.State, state)

    def rect(self) -> QRect:
        if not self.isValid():
            return QRect()
        rect = self._view.cell_rect(self._cell).toRect()
        return QRect(self._view.viewport().mapToGlobal(rect.topLeft()), rect.size())

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), *_ACTIONS, QAccessibleActionInterface.setFocusAction()]

    def localizedActionName(self, name: str) -> str:
        return _(name) if name in _ACTIONS else super().localizedActionName(name)

    def doAction(self, name: str) -> None:
        if self.isValid():
            # Press is all that readers on Windows and macOS ever send.
            pressed = name == QAccessibleActionInterface.pressAction()
            self._grid.voice.act(self._cell, Intent.OPEN if pressed else _ACTIONS.get(name))

    def rowIndex(self) -> int:
        return self._cell[0]

    def columnIndex(self) -> int:
        return self._cell[1]

    def parent(self) -> Any:
        return self._grid if shiboken6.isValid(self._view) else None

    def table(self) -> Any:
        return self.parent()

    def window(self) -> QWindow | Any:
        return cast(QWidget, self._view).window().windowHandle() if self.isValid() else None

    # A cell has no children, spans nothing and is never selected, but Qt asks all the same.

    def object(self) -> Any:
        return None

    def child(self, index: int) -> Any:
        return None

    def childAt(self, x: int, y: int) -> Any:
        return None

    def childCount(self) -> int:
        return 0

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        pass

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []

    def rowExtent(self) -> int:
        return 1

    def columnExtent(self) -> int:
        return 1

    def isSelected(self) -> bool:
        return False

    def rowHeaderCells(self) -> list[QAccessibleInterface]:
        return []

    def columnHeaderCells(self) -> list[QAccessibleInterface]:
        return []
