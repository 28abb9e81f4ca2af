"""The puzzle rating: its history, and each technique, which can be practised by itself."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from msqt.app.charts import Row
from msqt.app.learn.page import RatingPage, history_of, trend_of
from msqt.language import _, number
from msqt.logic.techniques import TECHNIQUES
from msqt.ui.looks.outline import faded
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Chart, Headline
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.layout import Card, Columns
from msqt.ui.widgets.tiles import Picker, Tile
from msqt.words.names import variant_name


class Skill(Tile):
    """A technique, over a bar for the share of its puzzles that were solved."""

    def heightForWidth(self, width: int) -> int:
        return super().heightForWidth(width) + 12

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with Ink(self, self.skin) as ink:
            for share, colour in ((1.0, faded(ink.theme.disabled, 0.35)), (self.row.share or 0, ink.theme.accent)):
                ink.bar(QRectF(6, self.height() - 8, share * (self.width() - 12), 4), colour)


class RatingView(PageView[RatingPage]):
    def __init__(self, page: RatingPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.rating, self.chart = Headline(skin), Chart(skin, 7)
        self.skills = {technique: Skill(skin, Row(""), "line", icon="play") for technique in TECHNIQUES}
        for technique, tile in self.skills.items():
            tile.runs(partial(page.learn.solve, technique))
        self.variant = Picker(skin, _("Board"), "line", named=True)
        self.variant.chosen.connect(page.choose)
        self.first, self.default = self.rating, Button(skin, _("Solve"), kind="primary").runs(page.learn.solve)
        self.buttons = [self.default]
        history = Card(skin, _("Rating"), self.rating, self.chart, stretchy=self.chart)
        skills = Card(skin, _("Practise one technique"), *self.skills.values(), self.variant)
        skills.rows.setSpacing(2)
        self.lay_out(whole := Columns(skin, [history, skills], 22, (3, 2)), stretchy=whole)

    def refresh(self) -> None:
        page, rating = self.page, self.page.profile.progress.rating
        value = number(round(rating.value), "d")
        self.rating.show_value(value, trend_of(rating))
        self.chart.show_series(history_of(rating))
        for technique, row in page.techniques.items():
            self.skills[technique].show_row(row)
        self.variant.show_options({each: Row(variant_name(each)) for each in page.variants}, page.learn.variant)
