"""A board of any size, and optionally of a given seed."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from msqt.language import _, ngettext, number
from msqt.play.settings import Setup
from msqt.rules.board import LARGEST_SEED
from msqt.rules.spec import HEIGHTS, WIDTHS, Spec, most_mines
from msqt.ui.widgets.controls import label
from msqt.ui.widgets.dialog import Dialog, button, form
from msqt.ui.widgets.fields import NumberField
from msqt.words.phrases import sentences


class CustomDialog(Dialog):
    def __init__(self, parent: QWidget, setup: Setup, start: Callable[[Setup, int | None], None]) -> None:
        super().__init__(parent, _("Custom Game"), 24)
        self._setup, self._start, spec = setup, start, setup.spec
        self.columns = NumberField(WIDTHS[0], WIDTHS[-1], spec.width)
        self.rows = NumberField(HEIGHTS[0], HEIGHTS[-1], spec.height)
        self.mines = NumberField(1, most_mines(spec.width, spec.height), spec.mines)
        self._wanted_density = spec.mines / (spec.width * spec.height)
        self.density, self._seed_note = label(), label(name="muted")
        self.seed = QLineEdit(placeholderText=_("Random"), maxLength=40)
        self.play = button(_("Play"), self.accept, primary=True)
        page, rows = form()
        for name, field in ((_("&Width"), self.columns), (_("&Height"), self.rows), (_("&Mines"), self.mines)):
            rows.addRow(name, field)
            field.valueChanged.connect(self._want_mines if field is self.mines else self._resize_board)
        rows.addRow(self.density)
        rows.addRow(_("&Seed"), self.seed)
        rows.addRow(self._seed_note)
        self.seed.textChanged.connect(self._check_seed)
        self._resize_board()
        self._check_seed()
        self.assemble(page, [button(_("Cancel"), self.reject), self.play])
        self.accepted.connect(self._begin)
        self.columns.setFocus()
        self.columns.selectAll()

    @property
    def _cells(self) -> int:
        return self.columns.value() * self.rows.value()

    def _want_mines(self, mines: int) -> None:
        self._wanted_density = mines / self._cells
        self._show_density()

    def _resize_board(self) -> None:
        """The density is kept unrounded, so that a size passed on the way, such as the 5 in 50, does not spoil it."""
        self.mines.blockSignals(True)
        self.mines.setMaximum(most_mines(self.columns.value(), self.rows.value()))
        self.mines.setValue(round(self._wanted_density * self._cells))
        self.mines.blockSignals(False)
        self._show_density()

    def _show_density(self) -> None:
        density = self.mines.value() / self._cells
        most = ngettext(
            "This size takes up to {count} mine.", "This size takes up to {count} mines.", self.mines.maximum()
        )
        self.density.setText(sentences(_("Density {density}.", density=number(density, ".1%")), most))
        self.mines.setAccessibleDescription(self.density.text())

    def _check_seed(self) -> None:
        text = self.seed.text().strip()
        valid = not text or (text.isdecimal() and int(text) <= LARGEST_SEED)
        note = _("A seed's board opens from its centre, and sets no record.")
        self._seed_note.setText(note if valid else _("A seed is a whole number from 0 to {most}.", most=LARGEST_SEED))
        self.seed.setAccessibleDescription(self._seed_note.text())
        self.play.setEnabled(valid)

    def _begin(self) -> None:
        for field in (self.columns, self.rows, self.mines):
            field.interpretText()
        spec = Spec(self.columns.value(), self.rows.value(), self.mines.value(), self._setup.spec.variant)
        seed = self.seed.text().strip()
        self._start(self._setup._replace(spec=spec), int(seed) if seed else None)
