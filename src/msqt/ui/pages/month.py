"""The calendar of dailies."""

import datetime
from functools import partial
from typing import cast

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.app.daily.calendar import CalendarPage
from msqt.language import N_, _, day_in_full, names_in
from msqt.ui.input.actions import key_name
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Graphic
from msqt.ui.widgets.controls import column, label, row, say_at
from msqt.ui.widgets.ink import CLEAR, MIDDLE, Ink
from msqt.words.phrases import sentences, with_full_stop

_STEPS = {  # in months and days
    "Left": (0, -1),
    "Right": (0, 1),
    "Up": (0, -7),
    "Down": (0, 7),
    "PgUp": (-1, 0),
    "PgDown": (1, 0),
    "Ctrl+PgUp": (-12, 0),
    "Ctrl+PgDown": (12, 0),
}
_TURNS = {  # by the months
    -12: (N_("Previous year"), "far_back"),
    -1: (N_("Previous month"), "back"),
    1: (N_("Next month"), "next"),
    12: (N_("Next year"), "far_next"),
}
_WEEKS = 6


class Calendar(QWidget):
    def __init__(self, page: CalendarPage, skin: Skin) -> None:
        super().__init__()
        self._page, self.days, self._month = page, Days(page, skin), label(role="heading")
        self._month.setBuddy(self.days)
        self._month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.turns = {
            months: Button(skin, _(name), icon, "plain", "icon").runs(partial(self.days.step, months, 0))
            for months, (name, icon) in _TURNS.items()
        }
        for turn in self.turns.values():
            turn.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the days have keys for this
        row(heading := QWidget(), *self.turns.values()).insertWidget(2, self._month, 1)
        column(self, heading, self.days, spacing=0, stretchy=self.days)

    def refresh(self) -> None:
        day, today = self._page.day, self._page.today
        form = QLocale.FormatType.LongFormat if self._is_roomy else QLocale.FormatType.ShortFormat
        self._month.setText(f"{QLocale(names_in()).standaloneMonthName(day.month, form).capitalize()} {day.year}")
        for months in (1, 12):
            self.turns[months].setEnabled(day.replace(day=1) < today.replace(day=1))
        self.days.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    @property
    def _is_roomy(self) -> bool:
        return self.width() - 4 * self.days.skin.target >= 8 * self.days.skin.em


class Days(Graphic):
    """A tick marks a daily that was won, and a cross one that was not.

    It is no table, since Orca would read a whole week at each key.
    """

    def __init__(self, page: CalendarPage, skin: Skin) -> None:
        super().__init__(skin)
        self._page = page
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.say(_("Calendar"))

    def refresh(self) -> None:
        if not self.hasFocus():
            how = _("The arrow keys choose another day, and Page Up and Page Down a month.")
            self.setAccessibleDescription(sentences(self._spoken, how))
        self.update()

    def step(self, months: int, days: int) -> None:
        before = self._page.day
        self._page.choose(
            cast(datetime.date, QDate(before.year, before.month, before.day).addMonths(months).addDays(days).toPython())
        )
        say_at(self, _("There is no daily beyond this one.") if self._page.day == before else self._spoken)

    def heightForWidth(self, width: int) -> int:
        return self.skin.line + 4 + _WEEKS * self.skin.target

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(key_name(event.keyCombination())):
            self.step(*step)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for day, area in self.areas().items():
            if area.contains(event.position()) and day <= self._page.today:
                self._page.choose(day)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Taking the press brings the release."""

    def areas(self) -> dict[datetime.date, QRectF]:
        first, width, height = (
            self._page.day.replace(day=1),
            self.width() / 7,
            (self.height() - self.skin.line - 4) / _WEEKS,
        )
        height = min(height, max(width, self.skin.target))
        blanks = (first.isoweekday() - QLocale().firstDayOfWeek().value) % 7
        places = {first + datetime.timedelta(index): divmod(blanks + index, 7) for index in range(31)}
        return {
            day: QRectF(weekday * width, self.skin.line + 4 + week * height, width, height)
            for day, (week, weekday) in places.items()
            if day.month == first.month
        }

    def draw(self, ink: Ink) -> None:
        page, theme, width, results = self._page, ink.theme, self.width() / 7, self._page.results
        form = QLocale.FormatType.ShortFormat if width >= 2.4 * self.skin.em else QLocale.FormatType.NarrowFormat
        for place in range(7):
            name = QLocale(names_in()).standaloneDayName((QLocale().firstDayOfWeek().value + place - 1) % 7 + 1, form)
            ink.write(QRectF(place * width, 2, width, self.skin.line), name, "small", theme.muted, MIDDLE)
        for day, whole in self.areas().items():
            area, entry = whole.adjusted(2, 2, -2, -2), results.get(day)
            won, colour = entry and entry.outcome == "won", theme.disabled if day > page.today else theme.text
            if won:
                ink.plate(area, "button", theme.accent, CLEAR)
            elif day <= page.today:
                ink.plate(area, "button", theme.window, CLEAR)
            colour = theme.on_accent if won else colour
            ink.write(
                area.adjusted(0, 0, 0, -12 * bool(entry)),
                str(day.day),
                "heading" if day == page.today else "text",
                colour,
                MIDDLE,
            )
            if entry:
                ink.icon(area.center() + QPointF(0, 10), "check" if won else "close", colour if won else theme.bad, 14)
            if day == page.day:
                ink.ring(whole, theme.text, 2.5, 2)

    @property
    def _spoken(self) -> str:
        return sentences(with_full_stop(day_in_full(self._page.day)), self._page.result)
