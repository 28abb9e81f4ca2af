"""History: a row for each game."""

from msqt.app.statistics.games import HistoryPage
from msqt.app.statistics.report import row_of_a_game
from msqt.language import _
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.filters import Filters
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.layout import Card, Flow
from msqt.ui.widgets.rows import Rows


class HistoryView(PageView[HistoryPage]):
    widest = 68

    def __init__(self, page: HistoryPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.filters = Filters(page, skin)
        self.first = self.games = Rows(
            skin, _("Games"), lambda game: row_of_a_game(game, with_board=page.category is None)
        )
        self.games.clicked.connect(self._review)
        self.default = Button(skin, _("Review"), "review", "primary").runs(self._review)
        self.buttons = [self.default]
        card = Card(
            skin, "", Flow(skin, [self.filters.board, self.filters.row], apart=True), self.games, stretchy=self.games
        )
        card.rows.setSpacing(2)
        self.lay_out(card, stretchy=card)

    def refresh(self) -> None:
        self.filters.refresh()
        if self.is_new("games", id(self.page.games)):
            self.games.show_items(self.page.games)
        self.buttons[0].setEnabled(bool(self.page.games))

    def _review(self) -> None:
        self.page.review(self.games.chosen)
