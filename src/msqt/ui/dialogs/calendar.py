"""The daily's calendar."""

import datetime
from functools import partial
from typing import cast

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt, QTime
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QAbstractItemView, QCalendarWidget, QToolButton, QWidget

from msqt.logic.phrases import plural
from msqt.records import dailies
from msqt.records.statistics import Entry, first_attempts, history
from msqt.rules.metrics import format_time
from msqt.ui.dialogs.dialog import Dialog, button
from msqt.ui.jobs import Job
from msqt.ui.look.skin import Skin
from msqt.ui.look.style import FINGER, picture, scaled_font
from msqt.ui.parts.controls import column, label, replace_arrows
from msqt.ui.shell.daily import Daily


class Month(QCalendarWidget):
    """A tick marks a daily that was won, and a cross one that was not."""

    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self.setAccessibleName("Calendar of dailies")
        self._skin = skin
        self.results: dict[datetime.date, Entry] = {}
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.SingleLetterDayNames)
        self.setMinimumDate(QDate(2000, 1, 1))
        self.setMinimumHeight(8 * (FINGER if skin.touch else 2 * self.fontMetrics().height() + 4))
        heading = QTextCharFormat()
        heading.setForeground(QColor(skin.theme.muted))
        heading.setBackground(QColor(skin.theme.panel))
        self.setHeaderTextFormat(heading)
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(day, heading)
        self.days = cast(QAbstractItemView, self.findChild(QAbstractItemView))
        self.days.setAccessibleName("Days")
        replace_arrows(self, {"qt_calendar_prevmonth": "back", "qt_calendar_nextmonth": "next"}, skin.theme)
        for name, spoken in (("prevmonth", "Previous month"), ("nextmonth", "Next month")):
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


class CalendarDialog(Dialog):
    def __init__(self, parent: QWidget, daily: Daily) -> None:
        super().__init__(parent, "Daily", 28)
        self._daily = daily
        self._entries: list[Entry] = []
        self.streak, self.next_one, self.status = label(" "), label(" ", "muted"), label(" \n ")
        self.streak.setFont(scaled_font(self, 1.2))
        self.month = Month(self.skin)
        self.play, self.share = button("Play", self._play, primary=True), button("Share", self._share)
        page = QWidget()
        column(page, self.streak, self.next_one, self.month, self.status, stretchy=self.month)
        self.assemble(page, [button("Close", self.reject), self.share, self.play])
        self._loading = Job(self)
        self.month.selectionChanged.connect(self._show_day)
        self.month.activated.connect(self._play)
        daily.released.connect(self._load)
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
        when = "today" if release.date() == dailies.now().astimezone().date() else "tomorrow"
        self.next_one.setText(f"The next daily comes {when} at {time}, your time.")
        self._show_day()
        self._daily.journal.read(self._loading, partial(history, category=dailies.DAILY), self._loaded)

    def _loaded(self, entries: list[Entry] | None) -> None:
        self._entries = entries or []
        summary = dailies.summary(self._entries, dailies.today())
        self.streak.setText(f"Streak: {plural(summary.streak, 'day')} · Best: {summary.best_streak}")
        self.month.results = first_attempts(self._entries)
        self.month.updateCells()
        self._show_day()

    def _show_day(self) -> None:
        entry, live = self.month.results.get(self._day), self._daily.in_progress(self._day)
        counts = self._day == dailies.today() and not entry
        if entry:
            result = f"won in {format_time(entry.time)}, 3BV {entry.bbbv}" if entry.outcome == "won" else "not won"
            result += "" if entry.ranked else ", as practice"
        else:
            result = "in progress" if live else "not played"
        stakes = "Your first attempt counts toward the streak." if counts or live else "Playing it now is practice."
        self.status.setText(f"{self._day}: {result}.\n{stakes}")
        self.play.setText("Continue" if live else "Play" if counts else "Practise")
        self.share.setEnabled(entry is not None)
        if self.month.days.hasFocus():
            self.announce(self.status.text())

    def _play(self) -> None:
        day = self._day
        self.accept()
        self._daily.play(day)

    def _share(self) -> None:
        self.status.setText(f"Copied:\n{self._daily.share(self.month.results[self._day], self._entries)}")
        self.announce(self.status.text())
