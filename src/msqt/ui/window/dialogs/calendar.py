"""The daily's calendar."""

import datetime
from collections.abc import Callable
from typing import Protocol, cast

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt, QTime, SignalInstance
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton, QWidget

from msqt.language import N_, _, ngettext
from msqt.logic.generation import daily, grade
from msqt.play import stakes
from msqt.play.jobs import Job
from msqt.records import dailies
from msqt.records.statistics import Entry, first_attempts
from msqt.rules.metrics import format_time
from msqt.ui.theme.skin import Skin
from msqt.ui.theme.style import FINGER, picture, scaled_font
from msqt.ui.widgets.controls import column, draw_focus_ring, label, replace_arrows
from msqt.ui.widgets.dialog import Dialog, button
from msqt.ui.widgets.notice import say_at
from msqt.ui.workers import Workers
from msqt.words.phrases import labels, lines, sentences

_GRADES = {"easy": N_("Its grade is Easy."), "medium": N_("Its grade is Medium."), "hard": N_("Its grade is Hard.")}
_STEPS = {  # in months and days
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (0, -7),
    Qt.Key.Key_Down: (0, 7),
    Qt.Key.Key_PageUp: (-1, 0),
    Qt.Key.Key_PageDown: (1, 0),
}


class Dailies(Protocol):
    """What the calendar needs of the window."""

    @property
    def released(self) -> SignalInstance: ...
    def in_progress(self, day: datetime.date) -> bool: ...
    def play(self, day: datetime.date) -> None: ...
    def read_results(self, job: Job, deliver: Callable[[list[Entry] | None], None]) -> None: ...
    def read_attempted(self, job: Job, day: datetime.date, deliver: Callable[[bool], None]) -> None: ...
    def share(self, entry: Entry, entries: list[Entry]) -> str: ...


class Month(QCalendarWidget):
    """A tick marks a daily that was won, and a cross one that was not."""

    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self.setAccessibleName(_("Calendar of dailies"))
        self._skin = skin
        self.results: dict[datetime.date, Entry] = {}
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.ShortDayNames)
        self.setMinimumDate(QDate(2000, 1, 1))
        self.setMinimumHeight(8 * (FINGER if skin.touch else 2 * self.fontMetrics().height() + 4))
        heading = QTextCharFormat()
        heading.setForeground(QColor(skin.theme.muted))
        heading.setBackground(QColor(skin.theme.panel))
        self.setHeaderTextFormat(heading)
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(day, heading)
        self.setFocusProxy(None)  # type: ignore[arg-type]
        for part in (self, *self.findChildren(QWidget)):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        replace_arrows(self, {"qt_calendar_prevmonth": "back", "qt_calendar_nextmonth": "next"}, skin.theme)
        for name, spoken in (("prevmonth", _("Previous month")), ("nextmonth", _("Next month"))):
            if arrow := self.findChild(QToolButton, f"qt_calendar_{name}"):
                arrow.setAccessibleName(spoken)

    def paintCell(self, painter: QPainter, rect: QRect, date: QDate) -> None:
        theme, entry = self._skin.theme, self.results.get(cast(datetime.date, date.toPython()))
        chosen, muted = (date == self.selectedDate(), date.month() != self.monthShown() or date > self.maximumDate())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(theme.panel))
        painter.setPen(QPen(QColor(theme.accent), 2) if chosen else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(theme.control if entry or chosen else theme.panel))
        painter.drawRoundedRect(QRectF(rect).adjusted(2, 2, -2, -2), 8, 8)
        painter.setPen(QColor(theme.disabled if muted else theme.text))
        side = self.fontMetrics().height() * 4 // 5 if entry else 0
        painter.drawText(rect.adjusted(0, 0, -side, 0), Qt.AlignmentFlag.AlignCenter, str(date.day()))
        if entry:
            icon, colour = ("check", theme.good) if entry.outcome == "won" else ("close", theme.bad)
            painter.drawPixmap(
                rect.right() - side - 4,
                rect.center().y() - side // 2,
                picture(icon, colour, side, self.devicePixelRatioF()),
            )
        painter.restore()


class DayPicker(QWidget):
    """Holds the focus for a month, and passes on its keys. In a table, Orca reads the whole week at each of them."""

    def __init__(self, month: Month, skin: Skin) -> None:
        super().__init__()
        self._month, self._skin = month, skin
        self.setAccessibleName(_("Day. The arrow keys choose another, and Page Up and Page Down a month."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        column(self, month).setContentsMargins(4, 4, 4, 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (step := _STEPS.get(Qt.Key(event.key()))):
            super().keyPressEvent(event)
            return
        before = self._month.selectedDate()
        self._month.setSelectedDate(before.addMonths(step[0]).addDays(step[1]))
        if self._month.selectedDate() == before:
            say_at(self, _("There is no daily beyond this one."))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_focus_ring(painter, self, self._skin.theme)


class CalendarDialog(Dialog):
    def __init__(self, parent: QWidget, days: Dailies) -> None:
        super().__init__(parent, _("Daily"), 28)
        self._daily = days
        self._entries: list[Entry] = []
        self.streak, self.next_one, self.status = label(" "), label(" ", "muted"), label(" \n \n ")
        self.streak.setFont(scaled_font(self, 1.2))
        self.month = Month(self.skin)
        self.days = DayPicker(self.month, self.skin)
        self.play, self.share = button(_("Play"), self._play, primary=True), button(_("Share"), self._share)
        page = QWidget()
        column(page, self.streak, self.next_one, self.days, self.status, stretchy=self.days)
        self.assemble(page, [button(_("Close"), self.reject), self.share, self.play])
        self._loading, self._checking = Job(Workers(self).run), Job(Workers(self).run)
        self._seen_today = False
        self.month.selectionChanged.connect(self._show_day)
        self.month.activated.connect(self._play)
        days.released.connect(self._load)
        self._load()
        self.play.setFocus()

    @property
    def _day(self) -> datetime.date:
        return cast(datetime.date, self.month.selectedDate().toPython())

    def _load(self) -> None:
        today, release = dailies.today(), dailies.next_release()
        self.month.setMaximumDate(QDate(today.year, today.month, today.day))
        self.month.setSelectedDate(self.month.maximumDate())
        time = QLocale().toString(QTime(release.hour, release.minute), QLocale.FormatType.ShortFormat)
        if release.date() == dailies.now().astimezone().date():
            self.next_one.setText(_("The next daily comes today at {time}, your time.", time=time))
        else:
            self.next_one.setText(_("The next daily comes tomorrow at {time}, your time.", time=time))
        self._show_day()
        self._daily.read_results(self._loading, self._loaded)
        self._daily.read_attempted(self._checking, today, self._checked)

    def _checked(self, seen: bool) -> None:
        self._seen_today = seen
        self._show_day()

    def _loaded(self, entries: list[Entry] | None) -> None:
        self._entries = entries or []
        summary = dailies.summary(self._entries, dailies.today())
        streak = ngettext("Streak: {count} day", "Streak: {count} days", summary.streak)
        self.streak.setText(labels(streak, _("Best: {days}", days=summary.best_streak)))
        self.month.results = first_attempts(self._entries)
        self.month.updateCells()
        self._show_day()

    def _show_day(self) -> None:
        entry, live = self.month.results.get(self._day), self._daily.in_progress(self._day)
        seen = self._seen_today and self._day == dailies.today()
        counts = stakes.ranked(stakes.of_a_daily(self._day, dailies.today(), attempted=seen or entry is not None))
        terms = (
            _("Your first attempt counts toward the streak.") if counts or live else _("Playing it now is practice.")
        )
        if seen and not (entry or live):
            terms = _("You have seen this board before, so playing it is practice.")
        level = grade(daily(self._day))
        assert level, "a daily needs no guess"
        result = _result(self._day, entry, live=live)
        self.status.setText(lines(result, sentences(_(_GRADES[level]), terms)))
        self.play.setText(_("Continue") if live else _("Play") if counts else _("Practise"))
        self.share.setEnabled(entry is not None)
        if self.days.hasFocus():
            say_at(self.days, result)
        else:
            self.days.setAccessibleDescription(result)

    def _play(self) -> None:
        day = self._day
        self.accept()
        self._daily.play(day)

    def _share(self) -> None:
        self.status.setText(lines(_("Copied:"), self._daily.share(self.month.results[self._day], self._entries)))
        say_at(self.focusWidget(), self.status.text())


def _result(day: datetime.date, entry: Entry | None, *, live: bool) -> str:
    if entry is None:
        return _("{day}: in progress.", day=day) if live else _("{day}: not played.", day=day)
    if entry.outcome != "won":
        return _("{day}: not won.", day=day) if entry.ranked else _("{day}: not won, as practice.", day=day)
    won = (
        N_("{day}: won in {time}, 3BV {bbbv}.")
        if entry.ranked
        else N_("{day}: won in {time}, 3BV {bbbv}, as practice.")
    )
    return _(won, day=day, time=format_time(entry.time), bbbv=entry.bbbv)
