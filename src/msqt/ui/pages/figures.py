"""All the figures of a game, and its pace beside the player's best."""

from functools import partial

from msqt.app.charts import Row
from msqt.app.review.figures import FiguresPage
from msqt.app.review.words import on_a_pause
from msqt.language import N_, _
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.chart import Chart, Note
from msqt.ui.widgets.layout import Card, Columns
from msqt.ui.widgets.tiles import Fact, Tile

_GROUPS = N_("Speed"), N_("Clicks"), N_("The board")


class FiguresView(PageView[FiguresPage]):
    def __init__(self, page: FiguresPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.first = self.chart = Chart(skin, 11)
        self.pauses, self.groups = Columns(skin, [], 99, gap=0), Columns(skin, [], 17, (1, 1, 1))
        self._calm = Note(skin, _("No pause stands out in this game."))
        cards = (
            Card(skin, _("Pace"), self.chart, stretchy=self.chart),
            Card(skin, _("Longest pauses"), self.pauses, self._calm),
        )
        self.lay_out(Columns(skin, cards, 26, (2, 1)), self.groups)

    def refresh(self) -> None:
        page, skin = self.page, self.skin
        self.chart.show_series(page.chart)
        if page.pace and self.is_new("pace", id(page.pace)):
            self.pauses.replace(
                [
                    Tile(skin, Row(_("Pause {number}", number=number), on_a_pause(pause)), "line", icon="play").runs(
                        partial(page.go_to, pause.turn)
                    )
                    for number, pause in enumerate(page.pace.pauses, 1)
                ]
            )
            self._calm.setVisible(not page.pace.pauses)
            facts = (
                [Fact(skin, Row(figure.caption, meaning, figure.value)) for figure, meaning in group]
                for group in page.figures
            )
            self.groups.replace(
                [
                    Card(skin, _(name), Columns(skin, group, 99, gap=0))
                    for name, group in zip(_GROUPS, facts, strict=True)
                ]
            )
            self.put_in_order()
