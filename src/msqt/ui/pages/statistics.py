"""Statistics: a board's chart and main figures, then why games are lost, the days played, and the other boards."""

import datetime
from functools import partial

from PySide6.QtCore import QRectF, Qt

from msqt.app.charts import Row
from msqt.app.statistics.page import StatisticsPage
from msqt.language import _
from msqt.ui.board.pictures import of_variant
from msqt.ui.looks.outline import faded
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.filters import Filters
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Bars, Chart, Figures, Graphic, Note
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.layout import Card, Columns, Flow
from msqt.ui.widgets.menu import Menu
from msqt.ui.widgets.tiles import Tile
from msqt.words.phrases import sentences

_DAY = 19  # px from one square to the next
_WEEKS = 53  # at most


class DaysPlayed(Graphic):
    """A column for each week, the latest at the right. The more games, the stronger a day's colour."""

    def __init__(self, page: StatisticsPage, skin: Skin) -> None:
        super().__init__(skin)
        self._page = page

    def heightForWidth(self, width: int) -> int:
        return 7 * _DAY

    def draw(self, ink: Ink) -> None:
        days, today, weeks = self._page.days, self._page.today, min(_WEEKS, (self.width() + 4) // _DAY)
        first, most = today - datetime.timedelta(today.weekday() + 7 * (weeks - 1)), max(days.values(), default=1)
        ink.setPen(faded(ink.theme.text, 0))
        for index in range((today - first).days + 1):
            games, radius = days.get(first + datetime.timedelta(index), 0), min(4, ink.theme.rounding)
            ink.setBrush(faded(ink.theme.accent, 0.4 + 0.6 * (games / most) ** 0.5 if games else 0.1))
            ink.drawRoundedRect(QRectF(index // 7 * _DAY, index % 7 * _DAY, _DAY - 4, _DAY - 4), radius, radius)


class StatisticsView(PageView[StatisticsPage]):
    def __init__(self, page: StatisticsPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.filters, self.figures, self.chart = Filters(page, skin), Figures(skin), Chart(skin, 11)
        self.first = self.filters.board
        self._main = Card(
            skin,
            "",
            Flow(skin, [self.filters.board, self.figures], apart=True),
            self.filters.row,
            self.chart,
            stretchy=self.chart,
        )
        self._main.rows.setSpacing(0)
        self.play = Tile(
            skin,
            Row(_("Play a game"), _("Your times, streaks and records will be charted here.")),
            picture=of_variant("square", wide=True).drawn,
            above=True,
        )
        self.play.runs(page.close)
        self.losses, self._on_losses = Bars(skin), Note(skin)
        self.days, self._streak = DaysPlayed(page, skin), Note(skin)
        self._streak.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the days say it
        self.boards, self._no_boards = (
            Columns(skin, [], 99, gap=0),
            Note(skin, _("Each board that you play has records of its own.")),
        )
        cards = (
            Card(skin, _("Why you lose, on all boards"), self.losses, self._on_losses),
            Card(skin, _("Days played"), self.days, self._streak),
            Card(skin, _("Your other boards"), self.boards, self._no_boards),
        )
        self.bests, self.more, self.spread = Columns(skin, [], 99, gap=0), Figures(skin), Chart(skin, 8)
        self._records = Columns(
            skin,
            [
                Card(skin, _("Records"), self.bests, self.more),
                Card(skin, _("Spread of times"), self.spread, stretchy=self.spread),
            ],
            22,
        )
        self.history = Button(skin, _("History")).runs(page.show_history)
        self.manage = Button(skin, _("Back Up, Export or Reset"), "more", form="icon").runs(self._offer_more)
        self.buttons = [self.manage, self.history]
        self.lay_out(self._main, self.play, Columns(skin, cards, 17, (1, 1, 1)), self._records)

    def refresh(self) -> None:
        page, skin = self.page, self.skin
        empty = page.overview is not None and not page.overview.boards
        if empty and (self.first.hasFocus() or not self.isVisible()):
            self.play.show()
            self.play.setFocus()
        self.play.setVisible(empty)
        self._main.setVisible(not empty)
        self.history.setEnabled(not empty)
        self.filters.refresh()
        if self.is_new("report", id(report := page.report)):
            self.figures.show_figures(report.figures)
            self.more.show_figures(report.more)
            self.chart.show_series(report.every_game)
            self.spread.show_series(report.spread)
            self.bests.replace(
                [Tile(skin, row, "line", icon="play").runs(partial(page.review, game)) for game, row in report.bests]
            )
            self._records.setVisible(bool(report.bests or report.more))
            self.put_in_order()
        if self.is_new("boards", others := page.other_boards):
            if self.boards.isAncestorOf(self.focusWidget() or self):
                self.filters.board.setFocus()
            self.boards.replace(
                [
                    Tile(skin, row, "line", picture=of_variant(board.variant).drawn).runs(partial(page.choose, board))
                    for board, row in others.items()
                ]
            )
            self._no_boards.setVisible(not others)
            self.put_in_order()
        if self.is_new("losses", losses := page.losses):
            self.losses.show_rows(losses)
        self._on_losses.show_text(page.on_losses)
        self._streak.show_text(page.daily_streak or _("A square is a day: the stronger its colour, the more games."))
        self.days.say(sentences(page.days_in_words, page.daily_streak))

    def _offer_more(self) -> None:
        menu = Menu(self.manage.caption, self.manage)
        menu.addAction(_("Back Up…"), partial(self.page.app.run, "back_up"))
        menu.addAction(_("Merge a Backup…"), partial(self.page.app.run, "open_file"))
        menu.addSeparator()
        for kind in ("csv", "json"):
            menu.addAction(_("Export {format}…", format=kind.upper()), partial(self.page.export, kind))
        menu.addSeparator()
        menu.addAction(_("Reset…"), self.page.reset)
        menu.drop_from(self.manage, menu.actions()[0], once=True)
