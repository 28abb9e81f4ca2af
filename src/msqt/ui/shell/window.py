"""The main window: a thin shell around GameWidget."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow, QWidget

from msqt.rules.spec import centre
from msqt.ui import dialogs
from msqt.ui.game_widget import GameWidget, table_of
from msqt.ui.input.commands import key_name
from msqt.ui.look.skin import Skin
from msqt.ui.parts.controls import column
from msqt.ui.play.session import Setup
from msqt.ui.settings import Settings
from msqt.ui.shell import menus
from msqt.ui.shell.daily import Daily
from msqt.ui.shell.guard import Asker
from msqt.ui.shell.journal import Journal
from msqt.ui.shell.preferences import Preferences
from msqt.ui.shell.setup_bar import SetupBar

if TYPE_CHECKING:
    from msqt.ui.shell.sharing import Sharing


class MainWindow(QMainWindow):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.setWindowTitle("msqt")
        self.setAcceptDrops(True)
        self._preferences = preferences = Preferences(folder)
        settings = preferences.settings
        Skin(self, settings.theme)
        self.game_widget = GameWidget(self)
        self.table = table = table_of(self.game_widget)
        table.guard = Asker(self, table.session)
        self.journal = Journal(table, folder)
        self.daily = Daily(table, self.journal)
        table.actions.add(self._commands())
        table.configure(settings)
        menus.fill(self.menuBar(), table)
        self.setup_bar = SetupBar(table)
        self.setup_bar.chosen.connect(self._start)
        self.journal.troubled.connect(lambda problem: dialogs.notice(self, "Saved Games", problem))
        self._lay_out()
        table.session.new_game(preferences.setup)
        self.journal.resume()

    @cached_property
    def sharing(self) -> "Sharing":
        from msqt.ui.shell.sharing import Sharing  # with all the formats, which the start can do without

        return Sharing(self, self.table)

    def receive(self, source: str) -> None:
        """Come forward for another launch, and open the link or file that it was given, if any."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or self
        self.raise_()
        front.raise_()
        front.activateWindow()
        if source:
            self.sharing.open_source(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table.handle_key(event):
            return
        key = key_name(event.keyCombination())
        if key == "F10":  # as on Windows, GNOME and KDE; Qt itself knows only Alt
            self.menuBar().setActiveAction(self.menuBar().actions()[0])
        elif key == "Esc" and self.isFullScreen():
            self.table.actions["full_screen"].trigger()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.daily.check_date()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.table.actions["full_screen"].setChecked(self.isFullScreen())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasText() or event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the source delete its file
        event.accept()
        self.sharing.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._preferences.geometry = self.saveGeometry()
        self.journal.close()

    def _lay_out(self) -> None:
        column(top := QWidget(), self.setup_bar).setContentsMargins(10, 4, 10, 2)
        self.setCentralWidget(page := QWidget())
        layout = column(page, top, self.game_widget, spacing=0, stretchy=self.game_widget)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumSize(320, 400)
        if not self.restoreGeometry(self._preferences.geometry):
            line = self.fontMetrics().height()
            self.resize(QSize(66 * line, 52 * line).boundedTo(self.screen().availableSize() * 0.9))
        self.game_widget.setFocus()

    def _commands(self) -> dict[str, Callable[[], object]]:
        table = self.table
        return {
            "custom": lambda: dialogs.CustomDialog(self, table.session.setup, self._start).open(),
            "daily": self.daily.play,
            "calendar": lambda: dialogs.CalendarDialog(self, self.daily).open(),
            "share": lambda: self.sharing.share(),
            "share_daily": self.daily.share_latest,
            "paste": lambda: self.sharing.paste(),
            "open_file": lambda: self.sharing.open_file(),
            "save_board": lambda: self.sharing.save_board(),
            "save_position": lambda: self.sharing.save_position(),
            "statistics": lambda: dialogs.StatisticsDialog(self, self.journal, table.review).open(),
            "settings": lambda: dialogs.SettingsDialog(self, table.settings, self._configure).open(),
            "full_screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "help": lambda: dialogs.HelpDialog(self, table.actions.keymap).open(),
            "report": lambda: dialogs.report_bug(self, self.sharing.link()),
            "about": lambda: dialogs.about(self),
            "quit": self.close,
        }

    def _start(self, setup: Setup, seed: int | None = None) -> None:
        def start() -> None:
            self._preferences.setup = setup
            self.table.session.new_game(setup)
            if seed is not None:
                self.table.session.play_seed(seed, centre(setup.spec))

        self.table.guard("Start a new game?", start, "start over")

    def _configure(self, settings: Settings) -> None:
        self._preferences.settings = settings
        self.table.configure(settings)
