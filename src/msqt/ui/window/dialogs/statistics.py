"""Statistics: an overview of all boards, and for each its bests, averages, charts and history."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QIcon
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from msqt.language import N_, _
from msqt.play.jobs import Job
from msqt.records import dailies
from msqt.records.performance import Overview, Performance, overview, performance
from msqt.records.record import Record
from msqt.records.statistics import Category, Entry, Summary, fastest_wins, history
from msqt.ui.theme.style import picture
from msqt.ui.widgets.chart import Chart, Series
from msqt.ui.widgets.combo import Combo
from msqt.ui.widgets.controls import column, label, named
from msqt.ui.widgets.dialog import Dialog, button
from msqt.ui.widgets.figures import Figures
from msqt.ui.widgets.flow import Flow
from msqt.ui.widgets.table import Table
from msqt.ui.window.dialogs import charts, columns
from msqt.ui.window.dialogs.reading import Read
from msqt.ui.window.dialogs.upkeep import Upkeep
from msqt.ui.workers import Workers
from msqt.words import statistics as words
from msqt.words.message import Figure, spoken_figures
from msqt.words.names import GRADE_NAMES, category_name

_WHOLE_WINDOW = 1000  # lines
_BOARDS, _CHART, _HISTORY, _SPREAD = range(4)  # the tabs


class Page(NamedTuple):
    performance: Performance
    every_game: Series
    spread: Series


def page_of(entries: list[Entry], *, no_flags: bool = False, grade: str = "") -> Page:
    found = performance(entries, dailies.today(), no_flags=no_flags, grade=grade)
    return Page(found, charts.every_game(found.games), charts.distribution(found.games))


class StatisticsDialog(Dialog):
    was_reset = Signal()

    def __init__(self, parent: QWidget, read: Read, review: Callable[[Record], None]) -> None:
        super().__init__(parent, _("Statistics"), _WHOLE_WINDOW, _WHOLE_WINDOW)
        self._read, self._review = read, review
        self._overview = Overview([], 0)
        self._entries: list[Entry] | None = None  # of the chosen board, or of all
        self._listed: list[Entry] = []  # those that pass the filters
        self._best: list[Entry | None] = []
        self.loading, self._paging, self._asking = (Job(Workers(self).run) for _job in range(3))
        self.board = Combo(_("Board"), {"": N_("Overview")})
        self.board.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.board.setMinimumContentsLength(28)
        self.flags = Combo(_("Flags"), {"": N_("With or without flags"), "none": N_("No flags")})
        self.grade = Combo(_("Grade"), {"": N_("Any grade")} | GRADE_NAMES)
        self._figures, self.warning = Figures(), label(name="warning")
        self.bests = [button("", partial(self._open_best, index)) for index in range(3)]
        for best in self.bests:
            best.setIcon(QIcon(picture("play", self.skin.theme.text, 16, self.devicePixelRatioF())))
            best.setAccessibleDescription(_("This opens its replay."))
        self._row_of_bests = Flow([*self.bests])
        parts = (
            Flow([self.board, self.flags, self.grade]),
            self._figures,
            self._row_of_bests,
            self.warning,
            self._tabs(),
        )
        column(page := QWidget(), *parts, spacing=8, stretchy=self.tabs)
        self.open_button = button("", self._open_chosen, primary=True)
        upkeep = Upkeep(self, read, self._asking, self._start_afresh)
        self.assemble(page, [*upkeep.buttons(), button(_("Close"), self.reject), self.open_button])
        self.board.currentIndexChanged.connect(self._choose_board)
        for box in (self.flags, self.grade):
            box.currentIndexChanged.connect(self._filter)
        self._choose_board()
        self.announce(_("Statistics"))
        read(self.loading, overview, self._loaded)

    def reload(self) -> None:
        """More is known of the same games."""
        if self._category:
            self._load_games()

    def _tabs(self) -> QTabWidget:
        self.boards, self.games = (
            Table(_("Boards"), columns.BOARDS, self.skin),
            Table(_("History"), columns.HISTORY, self.skin),
        )
        self.order = Combo(_("Order"), {"newest": N_("Newest first"), "fastest": N_("Fastest wins")})
        column(games := QWidget(), self.order, self.games).setContentsMargins(0, 6, 0, 0)
        self.chart, self.spread = Chart(self.skin, _("Every game")), Chart(self.skin, _("Spread of times"))
        self.tabs = named(QTabWidget(), _("Statistics"))
        self.tabs.tabBar().setAccessibleName(_("Pages"))
        for tab, name in (
            (self.boards, _("Boards")),
            (self.chart, _("Every game")),
            (games, _("History")),
            (self.spread, _("Spread")),
        ):
            self.tabs.addTab(tab, name)
        self.tabs.currentChanged.connect(self._turn_tab)
        self.order.currentIndexChanged.connect(self._list_games)
        self.boards.clicked.connect(self._open_chosen)
        self.games.doubleClicked.connect(self._open_chosen)
        return self.tabs

    @property
    def _category(self) -> Category | None:
        index = self.board.currentIndex()
        return self._overview.boards[index - 1].category if index > 0 else None

    def _loaded(self, found: Overview | None) -> None:
        self._overview = found or Overview([], 0)
        with QSignalBlocker(self.board):  # or a reader hears the figures of each board on the way
            self.board.clear()
            self.board.addItems([_("Overview"), *(category_name(each.category) for each in self._overview.boards)])
        self.boards.show_rows(self._overview.boards)
        self._choose_board()

    def _choose_board(self) -> None:
        category, boards = self._category, self._overview.boards
        self._paging.cancel()
        self._entries, self._listed = None, []
        self._list_games()
        self.flags.setVisible(category is not None and not category.assist)
        self.grade.setVisible(category is not None and category.mode in ("no-guess", "daily"))
        self.games.setColumnHidden(columns.BOARD_COLUMN, category is not None and category.mode != "daily")
        with QSignalBlocker(self.tabs):
            for tab, of_a_board in ((_BOARDS, False), (_CHART, True), (_SPREAD, True)):
                self.tabs.setTabVisible(tab, of_a_board == bool(category))
            self.tabs.setCurrentIndex(_CHART if category else _BOARDS)
        if self.board.hasFocus():  # Qt has just told a reader that the focus is on the tab
            QAccessible.updateAccessibility(QAccessibleEvent(self.board, QAccessible.Event.Focus))
        chosen = [each for each in boards if category in (None, each.category)]
        self._show(words.totals(Summary(sum(each.played for each in chosen), sum(each.won for each in chosen))), [], 0)
        for chart in (self.chart, self.spread):
            chart.show_series(Series(_("Loading…")))
        self._turn_tab()

    def _turn_tab(self) -> None:
        """Games are read only once they are wanted, since there may be very many."""
        if self._entries is None and self.tabs.currentIndex() != _BOARDS and not self._paging.running:
            self._load_games()
        self._offer_to_open()

    def _offer_to_open(self) -> None:
        boards = self.tabs.currentIndex() == _BOARDS
        self.open_button.setText(_("Show") if boards else _("Review"))
        self.open_button.setEnabled(bool(self.boards.chosen if boards else self.games.chosen))

    def _load_games(self) -> None:
        def take(entries: list[Entry] | None) -> None:
            self._entries = entries or []
            self._filter()

        self._read(self._paging, partial(history, category=self._category), take)

    def _filter(self) -> None:
        if (entries := self._entries) is None:
            return
        if self._category is None:
            self._listed = entries
            self._list_games()
            return
        no_flags, grade = (box.currentData() if box.isVisibleTo(self) else "" for box in (self.flags, self.grade))
        self._paging.start(lambda _task: page_of(entries, no_flags=bool(no_flags), grade=grade), self._show_page)

    def _show_page(self, page: Page) -> None:
        self._listed = page.performance.games
        self._show(words.of_a_board(page.performance), words.bests(page.performance), page.performance.unexamined)
        self.chart.show_series(page.every_game)
        self.spread.show_series(page.spread)
        self._list_games()

    def _show(self, figures: tuple[Figure, ...], bests: list[tuple[Entry | None, str]], unexamined: int) -> None:
        self._figures.show_figures(figures)
        for box in (self.board, self.flags, self.grade):
            box.describe(spoken_figures(figures))
        self._best = [entry for entry, _text in bests]
        for best, (entry, text) in zip(self.bests, bests or [(None, "")] * len(self.bests), strict=True):
            best.setText(text)
            best.setVisible(entry is not None)
        self._row_of_bests.setVisible(any(self._best))
        self.warning.setText(words.caveats(self._overview.damaged, unexamined))
        self.warning.setVisible(bool(self.warning.text()))

    def _list_games(self) -> None:
        self.games.show_rows(
            fastest_wins(self._listed)
            if self.order.currentData() == "fastest"
            else sorted(self._listed, key=attrgetter("began"))[::-1]
        )
        self._offer_to_open()

    def _open_chosen(self) -> None:
        if self.tabs.currentIndex() != _BOARDS:
            self._open_game(self.games.chosen)
        elif board := self.boards.chosen:
            self.board.setCurrentIndex(1 + self._overview.boards.index(board))
            self.board.setFocus()

    def _open_best(self, index: int) -> None:
        self._open_game(self._best[index])

    def _open_game(self, entry: Entry | None) -> None:
        def opened(record: Record | None) -> None:
            if record:
                self.accept()
                self._review(record)

        if entry:
            self._read(self._asking, lambda store: store.load(entry.number), opened)

    def _start_afresh(self) -> None:
        self.was_reset.emit()
        self._read(self.loading, overview, self._loaded)
