"""Choose a Board."""

from functools import cached_property, partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QAccessible, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from msqt.app.choose.page import CUSTOM, OWN, ChoosePage
from msqt.language import _
from msqt.model.history import Category
from msqt.rules.spec import HEIGHTS, WIDTHS
from msqt.rules.variants import VARIANTS
from msqt.ui.board.pictures import counting, of_variant
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.own import OwnCard
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.controls import column, label
from msqt.ui.widgets.fields import NumberField, field
from msqt.ui.widgets.layout import Card, Columns, Section
from msqt.ui.widgets.tiles import Choice, Picker, Tile

_SMALLEST = 56  # px, of a variant's picture


class ChooseView(PageView[ChoosePage]):
    def __init__(self, page: ChoosePage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.usual: dict[Category, Tile] = {}
        self._boards = Columns(skin, [], 17)
        self._boards.least_count = 4
        self._again = Section(_("Play again"), self._boards)
        pictures = {each: of_variant(each, wide=True).drawn for each in VARIANTS}
        self.choices = {
            "variant": Choice(skin, _("Variant"), page.options("variant"), 8, pictures),
            "size": Choice(skin, _("Size"), page.options("size"), 11),
            "mode": Choice(skin, _("Luck"), page.options("mode"), 11),
        }
        self.pickers = {"grade": Picker(skin, _("Grade"), named=True), "assist": Picker(skin, _("Assist"), named=True)}
        self._controls: dict[str, Choice | Picker] = {**self.choices, **self.pickers}
        for name, control in self._controls.items():
            control.chosen.connect(partial(page.pick, name))
        self._places = {"variant": QWidget(), "size": QWidget()}  # of two cards, which are made once they are wanted
        self.wrap = Button(skin, _("Wrap Around"), "wrap").runs(page.toggle_wrap)
        self.wrap.setCheckable(True)
        self.wrap.setToolTip(_("Opposite edges are joined."))
        self.wrap.setAccessibleDescription(self.wrap.toolTip())
        self.default = self.play = Button(skin, _("Play"), kind="primary").runs(page.play)
        self.buttons = [self.wrap, self.play]
        variant, size, mode = self.choices.values()
        pickers = Columns(skin, [*self.pickers.values()], 15)
        self.lay_out(self._again, variant, self._places["variant"], size, self._places["size"], mode, pickers)

    @cached_property
    def own(self) -> OwnCard:
        column(self._places["variant"], card := OwnCard(self.page, self.skin))
        return card

    @cached_property
    def custom(self) -> "CustomCard":
        column(self._places["size"], card := CustomCard(self.page, self.skin))
        return card

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def refresh(self) -> None:
        page, usual = self.page, self.page.usual
        for name, control in self._controls.items():
            control.show_options(page.options(name), page.picked[name])
        self.pickers["grade"].setEnabled(page.picked["mode"] == "no-guess")
        if self.is_new("usual", list(usual)):
            self.usual = {
                board: Tile(self.skin, row, picture=of_variant(board.variant).drawn, icon="play").runs(
                    partial(page.play_again, board)
                )
                for board, row in usual.items()
            }
            self._boards.replace([*self.usual.values()])
            self._again.setVisible(bool(usual))
            self.put_in_order()
            self._fit_pictures()
        for board, tile in self.usual.items():
            tile.show_row(usual[board])
        if self.is_new("drawn", page.own.steps):
            self.choices["variant"].tiles[OWN].show_picture(counting(page.own.steps, (5, 7)).drawn)
        for name, value in ("variant", OWN), ("size", CUSTOM):
            if wanted := page.picked[name] == value:
                (self.own if name == "variant" else self.custom).refresh()
            if self.is_new(name, wanted):
                self._places[name].setVisible(wanted)
                if wanted and self.isVisible():
                    self.put_in_order()
                    self.bring_into_view(self._places[name])
        self.wrap.setChecked(page.wraps)
        self.play.setEnabled(page.playable)
        if not page.typing:
            self.first = next(iter(self.usual.values()), self.choices["variant"].checked)
        else:  # Orca follows a new field's caret in silence, and would say neither the page nor the field
            self.first = self.choices["size"].checked if QAccessible.isActive() else self.custom.columns

    def _fit_pictures(self) -> None:
        """In a low window, the pictures give way to the rest, and at last stand in one row if they can."""
        variants, spare = self.choices["variant"], self.height() - (31 + 6.5 * bool(self.usual)) * self.skin.em
        count = len(variants.tiles)
        in_one_row = spare < 2 * _SMALLEST and self.width() > 9.5 * count * self.skin.em
        variants.row.most_count = count if in_one_row else count // 2
        for tile in variants.tiles.values():
            tile.tallest_picture = int(min(max(_SMALLEST, spare if in_one_row else spare / 2), 200))
            tile.updateGeometry()


class CustomCard(Card):
    def __init__(self, page: ChoosePage, skin: Skin) -> None:
        self._custom = custom = page.custom
        self.columns = NumberField(WIDTHS[0], WIDTHS[-1], custom.width)
        if page.typing:
            self.columns.selectAll()
        self.rows_high = NumberField(HEIGHTS[0], HEIGHTS[-1], custom.height)
        self.mines = NumberField(1, custom.most_mines, custom.mines)
        self.seed, self._note = QLineEdit(placeholderText=_("Random"), maxLength=40), label(role="small")
        numbers = {"width": self.columns, "height": self.rows_high, "mines": self.mines}
        names = _("Width"), _("Height"), _("Mines"), _("Seed")
        super().__init__(
            skin, "", Columns(skin, list(map(field, names, (*numbers.values(), self.seed))), 10), self._note
        )
        self._note.setBuddy(self.mines)  # which has it as its description
        for name, number in numbers.items():
            number.valueChanged.connect(partial(page.type_in, name))
        self.seed.textChanged.connect(lambda text: page.type_in("typed_seed", text.strip()))

    def refresh(self) -> None:
        custom = self._custom
        if (self.mines.maximum(), self.mines.value()) != (custom.most_mines, custom.mines):  # or typing would be upset
            with QSignalBlocker(self.mines):
                self.mines.setMaximum(custom.most_mines)
                self.mines.setValue(custom.mines)
        self.mines.setAccessibleDescription(custom.on_density)
        self.seed.setAccessibleDescription(custom.on_seed)
        self._note.setText(custom.on_seed if custom.typed_seed else custom.on_density)
