"""All the figures of a game, and its pace beside the player's best."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QSize
from PySide6.QtGui import QPaintEvent

from msqt.app.charts import Row
from msqt.app.review.figures import FiguresPage
from msqt.app.review.words import on_a_pause
from msqt.language import N_, _
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.chart import Chart
from msqt.ui.widgets.ink import CLEAR, Ink, figure_height, figure_width
from msqt.ui.widgets.layout import Card, Columns, Flow
from msqt.ui.widgets.tiles import Tile
from msqt.words.figures import Defined

_GROUPS = N_("Speed"), N_("Clicks"), N_("The board")


class Fact(Tile):
    """A figure, which the strip explains while it is pointed at, pressed or focused."""

    def __init__(self, page: FiguresPage, skin: Skin, defined: Defined) -> None:
        figure, meaning = defined
        super().__init__(skin, Row(figure.spoken_caption or figure.caption, meaning, figure.value), "line")
        self._page, self._defined = page, defined

    def sizeHint(self) -> QSize:
        return QSize(max(figure_width(self.skin, self._defined[0]) - 8, 6 * self.skin.em), 0)

    def heightForWidth(self, width: int) -> int:
        return figure_height(self.skin) + 14

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress):
            self._page.explain(self._defined)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self.skin) as ink:
            if self._page.chosen is self._defined:
                ink.plate(self.rect(), "button", ink.theme.hover, CLEAR)
            ink.figures(QPointF(8, 7), [self._defined[0]], ink.theme.text)
            ink.focus_ring()


class FiguresView(PageView[FiguresPage]):
    def __init__(self, page: FiguresPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.first = self.chart = Chart(skin, 11)
        self.pauses, self.groups = Columns(skin, [], 99, gap=0), Columns(skin, [], 17, (1, 1, 1))
        self._pauses = Card(skin, _("Longest pauses"), self.pauses)
        top = Columns(skin, [Card(skin, _("Pace"), self.chart, stretchy=self.chart), self._pauses], 26, (2, 1))
        self._pauses.hide()
        self.lay_out(top, self.groups, stretchy=top)

    def refresh(self) -> None:
        page, skin = self.page, self.skin
        self.chart.show_series(page.chart)
        self.groups.update()
        if page.pace and self.is_new("pace", id(page.pace)):
            self.pauses.replace(
                [
                    Tile(skin, Row(_("Pause {number}", number=number), on_a_pause(pause)), "line", icon="play").runs(
                        partial(page.go_to, pause.turn)
                    )
                    for number, pause in enumerate(page.pace.pauses, 1)
                ]
            )
            self._pauses.setVisible(bool(page.pace.pauses))
            facts = (Flow(skin, [Fact(page, skin, each) for each in group]) for group in page.figures)
            self.groups.replace([Card(skin, _(name), group) for name, group in zip(_GROUPS, facts, strict=True)])
            self.put_in_order()
