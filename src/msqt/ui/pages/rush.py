"""Rush: the scores, and a picture of each miss with its reason."""

from functools import partial

from msqt.app.learn.rush_page import RushPage
from msqt.language import _
from msqt.rules.faces import faces_of_position
from msqt.ui.board.pictures import Picture
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Figures, Headline
from msqt.ui.widgets.layout import Card, Columns, Flow
from msqt.ui.widgets.tiles import Tile


class RushView(PageView[RushPage]):
    """The focus starts on the scores, so that a key that was meant for the last puzzle starts nothing."""

    def __init__(self, page: RushPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.score, self.bests = Headline(skin), Figures(skin)
        self.first = self.score if page.run else self.bests
        self.score.show_value(*page.score)
        self.misses = []
        for index, (miss, row, marks) in enumerate(page.misses):
            picture = Picture(miss.position.spec.variant, faces_of_position(miss.position), marks)
            self.misses.append(
                tile := Tile(skin, row, picture=picture.drawn, above=True).runs(partial(page.show, index))
            )
            tile.tallest_picture = 280
        (gallery := Columns(skin, self.misses, 15)).least_count = 3
        self.lay_out(Card(skin, page.heading, Flow(skin, [self.score, self.bests], apart=True)), gallery)
        self.score.setVisible(bool(page.run))
        captions = {False: _("Untimed"), True: _("Three Minutes")}
        usual = page.run.timed if page.run else True
        self.buttons = [
            Button(skin, captions[not usual]).runs(partial(page.start, timed=not usual)),
            Button(skin, _("Again") if page.run else _("Start"), kind="primary").runs(partial(page.start, timed=usual)),
        ]

    def refresh(self) -> None:
        self.bests.show_figures(self.page.bests)
