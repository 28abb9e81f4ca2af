"""All the figures of a game, and its pace beside the player's best."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np
from PySide6.QtWidgets import QGridLayout, QHeaderView, QTabWidget, QWidget

from msqt.language import N_, _
from msqt.logic.pace import Pace, pace_of
from msqt.logic.review import openings
from msqt.play.jobs import Job
from msqt.play.session import Session
from msqt.records.record import Record
from msqt.rules.game import Game
from msqt.rules.metrics import format_time
from msqt.ui.widgets.chart import Chart, Plot, Series
from msqt.ui.widgets.controls import column, label, named, scrolling
from msqt.ui.widgets.dialog import Dialog, button
from msqt.ui.widgets.table import Column, Table
from msqt.ui.workers import Workers
from msqt.words import figures, pace
from msqt.words.message import figures_in_a_line
from msqt.words.phrases import lines, sentences

FindBest = Callable[[Job, Record, Callable[[Record | None], None]], None]

_COLUMNS = {
    N_("Figure"): Column(lambda row: row[0].caption),
    N_("Value"): Column(lambda row: row[0].value, True),
    N_("Meaning"): Column(lambda row: row[1]),
}
_ONE_COLUMN = {N_("Figure"): Column(lambda row: lines(figures_in_a_line([row[0]]), row[1], " "))}
_NARROW = 36  # lines


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, record: Record, session: Session, find_best: FindBest | None) -> None:
        super().__init__(parent, _("Figures and Pace"), 52, 38)
        self._record, self._session = record, session
        self._measuring, self._finding = Job(Workers(self).run), Job(Workers(self).run)
        self._pace: Pace | None = None
        self._best: Pace | None = None
        self.chart, self._pauses = Chart(self.skin, _("Pace")), QGridLayout()
        narrow = parent.window().width() < _NARROW * self.fontMetrics().height()
        self.figures = Table(_("Figures"), _ONE_COLUMN if narrow else _COLUMNS, self.skin)
        self.figures.setWordWrap(True)
        self.figures.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.figures.horizontalHeader().hide()
        column(page := QWidget(), self.chart, stretchy=self.chart).addLayout(self._pauses)
        self.tabs = named(QTabWidget(), _("Figures and Pace"))
        self.tabs.tabBar().setAccessibleName(_("Pages"))
        self.tabs.addTab(self.figures, _("Figures"))
        self.tabs.addTab(scrolling(page), _("Pace"))
        self._close = button(_("Close"), self.accept, primary=True)
        self.assemble(self.tabs, [self._close], scroll=False)
        self.announce(_("Figures and Pace"))
        self._measuring.start(lambda _task: _measure(record), self._show)
        if find_best:
            find_best(self._finding, record, self._measure_best)

    def _measure_best(self, best: Record | None) -> None:
        def show(found: Pace) -> None:
            self._best = found
            self._draw()

        if best:
            self._finding.start(lambda _task: _pace(best), show)

    def _show(self, found: tuple[list[list[figures.Explained]], Pace]) -> None:
        groups, self._pace = found
        self.figures.show_rows([row for group in groups for row in group])
        stops: list[QWidget] = [self.chart]
        for row, pause in enumerate(self._pace.pauses):
            told, show = (
                sentences(pace.when(pause), pace.why(pause)),
                button(_("Show"), partial(self._go_to, pause.turn)),
            )
            show.setAccessibleDescription(told)
            for place, widget in enumerate((label(str(row + 1), "warning"), label(told), show)):
                self._pauses.addWidget(widget, row, place)
            stops.append(show)
        if not self._pace.pauses:
            self._pauses.addWidget(label(_("No pause stands out in this game.")), 0, 1)
        self._pauses.setColumnStretch(1, 1)
        for before, after in pairwise([*stops, self._close]):
            self.setTabOrder(before, after)
        self._draw()

    def _draw(self) -> None:
        if self._pace:
            self.chart.show_series(_series(self._pace, self._best, self._record.board.bbbv))

    def _go_to(self, turn: int) -> None:
        self.accept()
        self._session.review(self._record, turn)


def _pace(record: Record) -> Pace:
    return pace_of(record.board, record.moves, list(openings(record.board, record.moves)))


def _measure(record: Record) -> tuple[list[list[figures.Explained]], Pace]:
    return figures.in_full(Game.replay(record.board, record.moves), record.seconds), _pace(record)


def _series(ours: Pace, best: Pace | None, bbbv: int) -> Series:
    end = max(ours.times[-1], best.times[-1] if best else 0) or 1
    plots = [Plot("line", np.repeat(ours.times, 2)[1:] / end, np.repeat(ours.solved, 2)[:-1])]
    caption = _("Solved 3BV against time.")
    quarters = (np.interp(share * end, ours.times, ours.solved) for share in (0.25, 0.5, 0.75, 1))
    words = _("At each quarter of the time, it is {figures}.", figures=", ".join(f"{each:.0f}" for each in quarters))
    if best:
        plots.insert(0, Plot("dashes", np.divide(best.times, end), best.solved))
        fields = {"time": format_time(best.times[-1]), "bbbv": best.solved[-1]}
        caption = sentences(
            caption, _("The dashed line is your best other game of this size: {time}, with 3BV {bbbv}.", **fields)
        )
    bands = [(pause.start / end, (pause.start + pause.seconds) / end) for pause in ours.pauses]
    labels = "0", format_time(end / 2), format_time(end)
    return Series(caption, plots, max(bbbv, best.solved[-1] if best else 0), labels, bands, words)
