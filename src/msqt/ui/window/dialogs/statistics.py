"""Statistics: a board's summary, the history, and charts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QTableView, QTabWidget, QWidget

from msqt.language import N_, _, ngettext
from msqt.logic.analysis import percent
from msqt.play.jobs import Job
from msqt.play.scene import Question
from msqt.records import dailies, export
from msqt.records.record import Record
from msqt.records.statistics import Category, Entry, Summary, damaged_games, fastest_wins, history, summaries
from msqt.records.store import Store
from msqt.rules.error import Error
from msqt.rules.metrics import format_time
from msqt.ui.theme.style import FINGER
from msqt.ui.widgets.combo import Combo
from msqt.ui.widgets.controls import column, label, named, scroll_by_finger
from msqt.ui.widgets.dialog import Dialog, button, confirm, notice
from msqt.ui.widgets.figures import Figures
from msqt.ui.window.dialogs import charts
from msqt.ui.window.dialogs.files import ask_to_save
from msqt.ui.window.dialogs.history import BOARD_COLUMN, History
from msqt.ui.window.dialogs.reading import Read
from msqt.ui.workers import Workers
from msqt.words.message import Figure, spoken_figures
from msqt.words.names import category_name
from msqt.words.phrases import sentences


class Page(NamedTuple):
    """All that is shown for one board, or for all of them."""

    entries: list[Entry]
    figures: tuple[Figure, ...]
    weeks: charts.Series
    spread: charts.Series
    damaged: int = 0


def pages(store: Store) -> dict[Category | None, Page]:
    entries = history(store)
    totals = summaries(entries, dailies.today())
    by_board: dict[Category, list[Entry]] = {}
    for entry in entries:
        by_board.setdefault(entry.category, []).append(entry)
    whole = Summary(sum(total.played for total in totals.values()), sum(total.won for total in totals.values()))
    mixed = charts.Series(caption=_("Times on different boards cannot be compared. Choose one above."))
    result: dict[Category | None, Page] = {None: Page(entries, _figures(whole)[:3], mixed, mixed, damaged_games(store))}
    for category, games in sorted(by_board.items()):
        wins = fastest_wins(games)
        figures = _figures(totals.get(category, Summary()))
        result[category] = Page(games, figures, charts.over_the_weeks(wins), charts.distribution(wins))
    return result


def _reset(store: Store) -> Path | Error:
    """The player has asked for this, so its failure is told even if the store's trouble has been before."""
    try:
        return store.reset()
    except Error as error:
        return error


def _figures(summary: Summary) -> tuple[Figure, ...]:
    return (
        Figure(_("Played"), f"{summary.played:,}"),
        Figure(_("Won"), f"{summary.won:,}"),
        Figure(_("Win rate"), _("none") if summary.win_rate is None else f"{percent(summary.win_rate)}%"),
        Figure(_("Streak"), str(summary.streak)),
        Figure(_("Best streak"), str(summary.best_streak)),
        Figure(_("Best time"), _("none") if summary.best_time is None else format_time(summary.best_time)),
    )


class StatisticsDialog(Dialog):
    was_reset = Signal()

    def __init__(
        self, parent: QWidget, read: Read, category: Category | None, review: Callable[[Record], None]
    ) -> None:
        super().__init__(parent, _("Statistics"), 60, 38)
        self._read, self._category, self._review = read, category, review
        self._pages: dict[Category | None, Page] = {}
        self.loading = Job(Workers(self).run)
        self.board, self._figures, self.history = Combo(_("Board"), {"": N_("Loading…")}), Figures(), History(self)
        self.board.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.order = Combo(_("Order"), {"newest": N_("Newest first"), "fastest": N_("Fastest wins")})
        self.games = self._games_view()
        column(games := QWidget(), self.order, self.games).setContentsMargins(0, 6, 0, 0)
        self.weeks, self.spread = (
            charts.Chart(self.skin, _("Times over the weeks")),
            charts.Chart(self.skin, _("Spread of times")),
        )
        self.tabs = named(QTabWidget(), _("Statistics"))
        self.tabs.tabBar().setAccessibleName(_("Pages"))
        for tab, name in ((games, _("History")), (self.weeks, _("Weeks")), (self.spread, _("Spread"))):
            self.tabs.addTab(tab, name)
        self.warning = label(name="warning")
        page = QWidget()
        column(page, self.board, self._figures, self.warning, self.tabs, spacing=10, stretchy=self.tabs)
        self.review = button(_("Review"), self._open_game, primary=True)
        exports = [
            button(_("Export {format}…", format=kind.upper()), partial(self._export, kind)) for kind in ("csv", "json")
        ]
        self.assemble(
            page, [button(_("Reset…"), self._ask_to_reset), *exports, button(_("Close"), self.reject), self.review]
        )
        for box in (self.board, self.order):
            box.currentIndexChanged.connect(self._show_page)
        self._show_page()
        self.announce(_("Statistics"))
        read(self.loading, pages, self._loaded)

    def _games_view(self) -> QTableView:
        view = named(QTableView(showGrid=False, wordWrap=False), _("History"))
        view.setTabKeyNavigation(False)
        view.setModel(self.history)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(max(self.fontMetrics().height() + 12, FINGER * self.skin.touch))
        view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # or the whole page scrolls too
        view.setMinimumHeight(3 * view.verticalHeader().defaultSectionSize())
        view.horizontalHeader().setResizeContentsPrecision(30)
        view.horizontalHeader().setStretchLastSection(True)
        view.horizontalHeader().setHighlightSections(False)
        view.doubleClicked.connect(self._open_game)
        scroll_by_finger(view)
        return view

    def _loaded(self, loaded: dict[Category | None, Page] | None) -> None:
        self._pages, current = loaded or {}, self._category
        with QSignalBlocker(self.board):  # or a reader hears the figures of each board on the way
            self.board.clear()
            self.board.addItems([category_name(key) if key else _("All boards") for key in self._pages])
            self.board.setCurrentIndex(list(self._pages).index(current) if current in self._pages else 0)
        self._show_page()

    def _show_page(self) -> None:
        index = self.board.currentIndex()
        empty = Page([], (), charts.Series(), charts.Series())
        page = list(self._pages.values())[index] if 0 <= index < len(self._pages) else empty
        self._figures.show_figures(page.figures)
        damaged = self._pages[None].damaged if self._pages else 0
        self.warning.setText(
            ngettext(
                "{count} game is damaged, and is left out.", "{count} games are damaged, and are left out.", damaged
            )
        )
        self.warning.setVisible(damaged > 0)
        self.board.describe(spoken_figures(page.figures))
        self.history.show(fastest_wins(page.entries) if self.order.currentData() == "fastest" else page.entries[::-1])
        self.games.setColumnHidden(BOARD_COLUMN, index > 0 and not page.entries[0].day)  # it would repeat the choice
        self.games.resizeColumnsToContents()
        for index in range(self.history.columnCount() - 1):
            self.games.setColumnWidth(index, self.games.columnWidth(index) + 14)
        self.games.selectRow(0)
        self.review.setEnabled(bool(self.history.entries))
        self.weeks.show_series(page.weeks)
        self.spread.show_series(page.spread)

    def _open_game(self) -> None:
        if self.history.entries:
            number = self.history.entries[max(0, self.games.currentIndex().row())].number
            self._read(self.loading, lambda store: store.load(number), self._opened)

    def _opened(self, record: Record | None) -> None:
        if record:
            self.accept()
            self._review(record)

    def _export(self, kind: str) -> None:
        entries = self._pages[None].entries if self._pages else []
        write = export.as_csv if kind == "csv" else export.as_json

        def done(result: Path | Error) -> None:
            saved = ngettext(
                "{count} game saved to {path}.", "{count} games saved to {path}.", len(entries), path=result
            )
            notice(self, _("Export"), str(result) if isinstance(result, Error) else saved)

        name, filters = f"msqt-games.{kind}", f"{kind.upper()} (*.{kind})"
        ask_to_save(self, _("Export the Games"), name, filters, lambda _path: "".join(write(lambda: entries)), done)

    def _ask_to_reset(self) -> None:
        reset = partial(self._read, self.loading, _reset, self._was_reset)
        consequence = _("Every finished game is removed. A backup is kept.")
        confirm(self, Question(_("Reset all statistics?"), consequence, _("Reset")), reset)

    def _was_reset(self, backup: Path | Error | None) -> None:
        if isinstance(backup, Error):
            notice(self, _("Nothing Was Reset"), sentences(str(backup), _("All your games are still there.")))
        elif backup:
            notice(self, _("Statistics Reset"), _("The backup is {path}.", path=backup))
            self.was_reset.emit()
            self._read(self.loading, pages, self._loaded)
