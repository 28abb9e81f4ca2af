"""Go to a cell."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from msqt.language import _
from msqt.rules.spec import Cell, Spec
from msqt.ui.widgets.dialog import Dialog, button, form
from msqt.ui.widgets.fields import NumberField


class GoToDialog(Dialog):
    chosen = Signal(int, int)

    def __init__(self, parent: QWidget, spec: Spec, cell: Cell) -> None:
        super().__init__(parent, _("Go to Cell"), 20)
        page, rows = form()
        self.row, self.column = (NumberField(1, spec.height, cell[0] + 1), NumberField(1, spec.width, cell[1] + 1))
        rows.addRow(_("&Row"), self.row)
        rows.addRow(_("&Column"), self.column)
        self.assemble(page, [button(_("Cancel"), self.reject), button(_("Go"), self.accept, primary=True)])
        self.accepted.connect(lambda: self.chosen.emit(self.row.value() - 1, self.column.value() - 1))
        self.row.setFocus()
        self.row.selectAll()
