"""The daily: its board and the streak, and then the calendar."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Row
from msqt.app.daily.calendar import CalendarPage
from msqt.language import _, day_in_full, ngettext, number
from msqt.model.dailies import DAILY
from msqt.ui.board.pictures import Picture
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.month import Calendar
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Graphic
from msqt.ui.widgets.controls import column
from msqt.ui.widgets.ink import Ink, height_of
from msqt.ui.widgets.layout import GAP, Card, Columns
from msqt.ui.widgets.tiles import Tile
from msqt.words.names import board_name
from msqt.words.phrases import sentences, with_full_stop


class Streak(Graphic):
    def __init__(self, page: CalendarPage, skin: Skin) -> None:
        super().__init__(skin)
        self._page, self._lines = page, ("", "", "", "")

    def refresh(self) -> None:
        summary = self._page.summary
        days = ngettext("day in a row", "days in a row", summary.streak)
        best = (
            _("Your best streak is {count}.", count=summary.best_streak)
            if summary.won
            else _("Win today’s to start a streak.")
        )
        if (lines := (number(summary.streak), days, best, self._page.next_one)) != self._lines:
            self._lines = lines
            self.say(
                sentences(
                    ngettext("Your streak is {count} day.", "Your streak is {count} days.", summary.streak), *lines[2:]
                )
            )

    def heightForWidth(self, width: int) -> int:
        return (
            self.skin.metrics["hero"].height() + 6 + height_of(self.skin, sentences(*self._lines[2:]), "small", width)
        )

    def draw(self, ink: Ink) -> None:
        (count, days, *rest), metrics, theme = self._lines, self.skin.metrics["hero"], ink.theme
        side = metrics.height()
        ink.icon(
            QPointF(side / 2 - 4, side / 2), "streak", theme.flag if self._page.summary.streak else theme.disabled, side
        )
        ink.write(QRectF(side, 0, self.width(), side), count, "hero", theme.text)
        left = side + metrics.width_of(count) + 10
        ink.write(QRectF(left, 6, self.width() - left, side), days, "heading", theme.text)
        ink.wrap(QRectF(0, side + 6, self.width(), self.height()), sentences(*rest), "small", theme.muted)


class DailyView(PageView[CalendarPage]):
    def __init__(self, page: CalendarPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.first = self.board = Tile(skin, Row(""), above=True).runs(page.play)
        self.board.tallest_picture, self.board.stretches = 240, True
        self.streak, self.calendar = Streak(page, skin), Calendar(page, skin)
        self.share = Button(skin, _("Share"), "share").runs(page.share)
        self.default = self.play = Button(skin, "", kind="primary").runs(page.play)
        month = Card(skin, "", self.calendar, stretchy=self.calendar)
        column(rest := QWidget(), Card(skin, "", self.streak), month, spacing=GAP, stretchy=month)
        self.lay_out(whole := Columns(skin, [self.board, rest], 24, (6, 5)), stretchy=whole)

    def refresh(self) -> None:
        page = self.page
        if self.is_new("day", (page.day, page.today, page.result)):
            self.board.show_picture(Picture(DAILY.variant, page.opening).drawn)
            title = _("Today’s board") if page.day == page.today else day_in_full(page.day)
            self.board.show_row(Row(title, sentences(with_full_stop(board_name(DAILY.spec)), page.level)))
        self.streak.refresh()
        self.calendar.refresh()
        self.play.set_caption(page.way_in)
        self.buttons = [*[self.share] * (page.day in page.results), self.play]

    def discard(self) -> None:
        self.buttons = [self.share, self.play]
        super().discard()
