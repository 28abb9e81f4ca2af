"""Learn: the path and, beside it, the puzzles, Rush and the player's mistakes."""

from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Row
from msqt.app.learn import words
from msqt.app.learn.page import LearnPage, history_of, trend_of
from msqt.language import _, ngettext, number, pgettext
from msqt.ui.board.pictures import drawn_as
from msqt.ui.looks.outline import pen
from msqt.ui.looks.skin import Skin
from msqt.ui.looks.theme import Theme
from msqt.ui.pages.sea_chart import Land, Sea
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Graphic, Headline, Note
from msqt.ui.widgets.controls import column, row
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.layout import GAP, Card, Columns, Flow
from msqt.ui.widgets.tiles import Tile
from msqt.words.phrases import aloud

_CARDS, _LEAST_SEA = 21, 30  # ems wide
_SAMPLE = "# # # # # #\n# # # ? # #\nF 2 1 2 3 #\n1 1 0 0 2 #"


class Sparkline(Graphic):
    """The rating's page has its history in words. Until there is one, a puzzle stands in its place."""

    values = np.zeros(0)

    def __init__(self, skin: Skin) -> None:
        super().__init__(skin)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def heightForWidth(self, width: int) -> int:
        return 0

    def draw(self, ink: Ink) -> None:
        area, values = QRectF(self.rect()).adjusted(3, 3, -3, -3), self.values
        if len(values) < 2 and area.height() >= 4 * self.skin.line:
            picture = _sample(ink.theme, 0.9 * area.width(), 0.9 * area.height(), self.devicePixelRatioF())
            size = picture.deviceIndependentSize()
            ink.drawPixmap((area.center() - QPointF(size.width(), size.height()) / 2).toPoint(), picture)
        elif len(values) > 1 and area.height() >= self.skin.line:
            x = np.linspace(area.left(), area.right(), len(values))
            y = (
                area.center().y()
                - (values - (values.max() + values.min()) / 2) / max(np.ptp(values), 100) * area.height()
            )
            ink.setPen(pen(ink.theme.accent, 2.5))
            ink.drawPolyline(QPolygonF([QPointF(*point) for point in zip(x.tolist(), y.tolist(), strict=True)]))


@lru_cache(1)
def _sample(theme: Theme, width: float, height: float, ratio: float) -> QPixmap:
    return drawn_as("square", _SAMPLE).drawn(theme, QSizeF(width, height), ratio)


class Cards(QWidget):
    def __init__(self, page: LearnPage, skin: Skin) -> None:
        super().__init__()
        self.rating, self.line, self.weakest = Headline(skin), Sparkline(skin), Note(skin)
        solve, more = Button(skin, _("Solve")).runs(page.solve), Button(skin, _("By Technique"))
        ways = Flow(skin, [solve, more.runs(page.show_rating)])
        puzzles = Card(skin, _("Puzzles"), self.rating, self.line, self.weakest, ways, stretchy=self.line)
        self.best = Headline(skin, "banner")
        start = Button(skin, _("Start")).runs(partial(page.rush, timed=True))
        untimed = Button(skin, _("Untimed")).runs(partial(page.rush, timed=False))
        untimed.setAccessibleName(_("Start Untimed"))
        rules = Note(skin, _("Three minutes, three misses"))
        rush = Card(skin, _("Rush"), rules, Flow(skin, [self.best, Flow(skin, [start, untimed])], apart=True))
        self.due, self.mistakes = Headline(skin, "banner"), Note(skin)
        self.practise = Button(skin, _("Practise")).runs(page.practise)
        mistakes = Card(skin, _("Your mistakes"), self.mistakes, Flow(skin, [self.due, self.practise], apart=True))
        for card in puzzles, rush, mistakes:
            card.rows.setSpacing(4)
        column(self, puzzles, rush, mistakes, spacing=GAP, stretchy=puzzles)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)


class LearnView(PageView[LearnPage]):
    """Where the cards have no room, a row of small tiles under the chart leads to the same."""

    def __init__(self, page: LearnPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.sea, self.cards = Sea(skin, page.show_island), Cards(page, skin)
        self.tiles = [Tile(skin, Row("")).runs(run) for run in (page.show_rating, page.show_rush, page.practise)]
        self._tiles = Columns(skin, self.tiles, 6.5, gap=8)
        row(both := QWidget(), self.sea, self.cards, spacing=GAP, stretchy=self.sea)
        self.lay_out(both, self._tiles, stretchy=both)
        self.buttons = [Button(skin, "", kind="primary").runs(page.go_on)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_a_layout()
        self.sea.bring_into_view(self.first)

    def bring_into_view(self, part: QWidget) -> None:
        (self.sea.bring_into_view if isinstance(part, Land) else super().bring_into_view)(part)

    def refresh(self) -> None:
        page, progress, following = self.page, self.page.profile.progress, self.page.next_stop
        for land in (lands := self.sea.chart.lands):
            land.show_progress(progress, following)
        if self.is_new("next", following and following.island.name):
            self.first = first = next((each for each in lands if each.is_next), lands[0])
            (first.setFocus if isinstance(self.focusWidget(), Land) else partial(self.sea.chart.make_the_stop, first))()
            self.sea.bring_into_view(first)
        self._show_figures()
        self._choose_a_layout()
        self.buttons[0].set_caption(_("Continue") if progress.visits else _("Begin"))
        self.buttons[0].setAccessibleDescription(aloud(page.message.title))

    def _show_figures(self) -> None:
        cards, progress, mistakes = self.cards, self.page.profile.progress, self.page.profile.mistakes
        rating, best = progress.rating, progress.best_rush[words.rush_subject(timed=True)]
        value = number(round(rating.value), "d")
        cards.rating.show_value(value, trend_of(rating))
        cards.line.values = np.array([plot.y for plot in history_of(rating).plots]).ravel()
        cards.line.update()
        cards.weakest.show_text(words.on_puzzles(rating.weakest, self.page.variant))
        cards.best.show_value(number(best), pgettext("a score", "best"), _("Your best score is {score}.", score=best))
        due = ngettext("{count} mistake is due.", "{count} mistakes are due.", mistakes.due)
        cards.due.show_value(number(mistakes.due), pgettext("mistakes", "due"), due)
        cards.mistakes.show_text(words.on_mistakes(mistakes))
        cards.practise.setVisible(mistakes.due > 0)
        rows = (
            Row(_("Puzzles"), _("Rating {rating}", rating=value)),
            Row(_("Rush"), _("Best {score}", score=best)),
            Row(_("Mistakes"), _("{count} due", count=mistakes.due)),
        )
        for tile, shown in zip(self.tiles, rows, strict=True):
            tile.show_row(shown)

    def _choose_a_layout(self) -> None:
        self.cards.setFixedWidth(width := _CARDS * self.skin.em)
        wide = self.width() >= width + _LEAST_SEA * self.skin.em
        roomy = wide and self.cards.heightForWidth(width) + 2 * GAP <= self.height()
        self.cards.setVisible(roomy)
        self._tiles.setVisible(not roomy)
