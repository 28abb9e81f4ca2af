"""The dialogs that are left beside the pages: a question, Go to Cell, and the report of a failure."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QLayout, QWidget

from msqt.app.scene import Question
from msqt.language import _
from msqt.rules.spec import Cell, Spec
from msqt.ui.looks.skin import skin_above
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.controls import ANNOUNCES, column, label, scrolling
from msqt.ui.widgets.fields import NumberField, field
from msqt.ui.widgets.layout import Columns
from msqt.words.phrases import sentences

_WIDTH = 28  # ems
_PAD = 18  # px


class Dialog(QDialog):
    """Never larger than the window that it belongs to, and deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.skin, self._room = skin_above(parent), parent.window().size()

    def assemble(self, content: QWidget, answers: dict[str, Callable[[], object]]) -> Button:
        """Return the last answer's button, which Enter presses."""
        *_others, last = buttons = [Button(self.skin, text).runs(run) for text, run in answers.items()]
        row = Columns(self.skin, buttons, max(each.width_in("full") for each in buttons) / self.skin.em, gap=8)
        layout = column(self, area := scrolling(content), row, spacing=_PAD, stretchy=area)
        layout.setContentsMargins(_PAD, _PAD, _PAD, _PAD)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        last.kind = "primary"
        last.setDefault(True)
        self.ensurePolished()
        inner = min(_WIDTH * self.skin.em, max(320, self._room.width())) - 2 * _PAD
        height = content.heightForWidth(inner) + row.heightForWidth(inner) + 3 * _PAD + 4
        self.resize(inner + 2 * _PAD, min(height, max(360, self._room.height() - self.skin.line)))
        return last

    def statement(self, text: str) -> QLabel:
        """Orca reads a dialog's labels by itself. Other readers need its description."""
        self.setAccessibleDescription(text if ANNOUNCES else "")
        return label(text)


def notice(parent: QWidget, title: str, text: str) -> None:
    dialog = Dialog(parent, title)
    dialog.assemble(dialog.statement(text), {_("OK"): dialog.accept})
    dialog.open()


def confirmation(parent: QWidget, question: Question) -> Dialog:
    """Enter and Escape both decline, so that a stray key destroys nothing."""
    text, consequence, yes = question
    dialog = Dialog(parent, yes)
    statement = dialog.statement(sentences(text, consequence))
    dialog.assemble(statement, {yes: dialog.accept, _("Cancel"): dialog.reject}).setFocus()
    return dialog


class GoToDialog(Dialog):
    def __init__(self, parent: QWidget, spec: Spec, cell: Cell, go_to: Callable[[int, int], None]) -> None:
        super().__init__(parent, _("Go to Cell"))
        self.row, self.column = (NumberField(1, spec.height, cell[0] + 1), NumberField(1, spec.width, cell[1] + 1))
        names = _("Row, 1 to {last}", last=spec.height), _("Column, 1 to {last}", last=spec.width)
        fields = Columns(self.skin, list(map(field, names, (self.row, self.column))), 9)
        self.assemble(fields, {_("Cancel"): self.reject, _("Go"): self.accept})
        self.accepted.connect(lambda: go_to(self.row.value() - 1, self.column.value() - 1))
        self.row.setFocus()
        self.row.selectAll()
