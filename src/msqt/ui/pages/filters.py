"""The pickers that Statistics and its History share."""

from functools import partial

from msqt.app.statistics.games import GamesPage
from msqt.language import N_, _
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.layout import Flow
from msqt.ui.widgets.tiles import Picker

_NAMES = {"flags": N_("Flags"), "grade": N_("Grade"), "order": N_("Order")}


class Filters:
    def __init__(self, page: GamesPage, skin: Skin) -> None:
        self._page, self.board = page, Picker(skin, _("Board"), "line")
        self.board.types = "heading", "heading"
        self.board.chosen.connect(page.choose)
        self.pickers = {name: Picker(skin, _(_NAMES[name]), "line") for name in page.picked}
        for name, picker in self.pickers.items():
            picker.chosen.connect(partial(page.pick, name))
        self.row = Flow(skin, [*self.pickers.values()])

    def refresh(self) -> None:
        page = self._page
        self.board.show_value(page.boards, page.category)
        for name, picker in self.pickers.items():
            picker.show_options(page.options(name), page.picked[name])
