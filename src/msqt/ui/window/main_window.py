"""The main window: a GameWidget with menus, dialogs and saved games."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from msqt.language import _
from msqt.play.commands import COMMANDS
from msqt.play.jobs import Job
from msqt.play.scene import Question
from msqt.play.session import Session
from msqt.play.settings import Setup
from msqt.play.stakes import Risk
from msqt.records.record import Record
from msqt.rules.board import Board
from msqt.ui.game.widget import GameWidget
from msqt.ui.input.keymap import key_name
from msqt.ui.theme.skin import Skin
from msqt.ui.widgets.command_button import CommandButton
from msqt.ui.window import menus
from msqt.ui.window.autosave import Autosave
from msqt.ui.window.daily import Daily
from msqt.ui.window.daily_button import DailyButton
from msqt.ui.window.fitting import WindowFitter
from msqt.ui.window.preferences import Preferences
from msqt.ui.window.questions import Questions
from msqt.ui.window.standings import Standings
from msqt.ui.workers import Workers
from msqt.words import playing

if TYPE_CHECKING:
    from msqt.ui.window.dialogs.settings import SettingsDialog
    from msqt.ui.window.learning import Learning
    from msqt.ui.window.sharing import Sharing

_SAVE_DELAY = 300  # ms, so that a pinch does not write the settings for every frame


class MainWindow(QMainWindow):
    """Dialogs and sharing are imported where they are used, because the start can do without them."""

    closed = Signal()
    language_changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.setWindowTitle("msqt")
        self.setAcceptDrops(True)
        self._may_lose_games = False
        self._preferences = preferences = Preferences(folder)
        preferences.greet_a_newcomer()
        self._saved_settings = settings = preferences.settings
        Skin(self, settings.theme, touch=settings.touch)
        self.session = session = Session(
            Workers(self).run, settings=settings, setup=preferences.setup, keeps_records=True
        )
        self.game_widget = GameWidget(self, session=session)
        self.controller = self.game_widget.controller
        self.controller.actions.add(self._commands())
        self.autosave = Autosave(self, session, folder)
        self.autosave.troubled.connect(lambda problem: self.notify(_("Saved Games"), problem))
        self.standings = Standings(session, self.autosave)
        self.daily = Daily(self, session, self.autosave)
        Questions(self, session)
        session.listen(self._notice_settings)
        self.controller.find_best = self._find_best
        self.controller.voice.listened_to.connect(self._welcome)
        menus.fill(self.menuBar(), self.controller.actions)
        self._fitter = WindowFitter(self, self.controller)
        self._saving_soon = QTimer(self, singleShot=True, interval=_SAVE_DELAY)
        self._saving_soon.timeout.connect(self._save_settings)
        self._lay_out()
        session.new_game()
        self.autosave.resume()

    @cached_property
    def sharing(self) -> "Sharing":
        from msqt.ui.window.sharing import Sharing

        return Sharing(self, self.session, self._note_seen)

    @cached_property
    def learning(self) -> "Learning":
        from msqt.ui.window.learning import Learning

        self.closed.connect((learning := Learning(self, self.session, self.autosave)).close)
        return learning

    def notify(self, title: str, text: str) -> None:
        from msqt.ui.widgets.dialog import notice

        notice(self, title, text)

    def receive(self, source: str) -> None:
        """Come forward for another launch, and open the link or file that it was given, if any."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or self
        self.raise_()
        front.raise_()
        front.activateWindow()
        if source:
            self.sharing.open_source(source)

    def take_over(self, before: Session) -> None:
        """Follow a window that has closed for another language. A game in progress is back already, from the store."""
        if (attempt := before.attempt) and (record := attempt.record):
            if attempt.over:
                self.session.review(record)
            elif not attempt.begun:
                self.session.play(record.board, record.terms)
        choice = self._show_settings().language
        choice.buttons[choice.value].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.controller.handle_key(event):
            return
        key = key_name(event.keyCombination())
        if key == "F10":  # as on Windows, GNOME and KDE; Qt itself knows only Alt
            self.menuBar().setActiveAction(self.menuBar().actions()[0])
        elif key == "Esc" and self.isFullScreen():
            self.controller.actions["full_screen"].trigger()
        elif key == "Esc" and not self.controller.view.hasFocus():
            self.game_widget.setFocus()
        elif key == "Esc":
            self.session.run("dismiss")  # which says that there is nothing to close
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.daily.check_date()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.controller.actions["full_screen"].setChecked(self.isFullScreen())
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
        if not (self.autosave.secure() or self._may_lose_games):
            event.ignore()
            self._ask_to_quit()
            return
        self._preferences.geometry = self.saveGeometry()
        self._save_settings()
        self.standings.close()
        self.daily.close()
        self.closed.emit()
        self.autosave.close()

    def _welcome(self) -> None:
        if not self.session.settings.welcomed and self.controller.view.hasFocus():
            self.session.configure(welcomed=True)
            keys = self.controller.actions.keymap
            self.controller.voice.say(playing.welcome(keys.shown("open"), keys.shown("help")))

    def _note_seen(self, board: Board) -> None:
        self.autosave.saver.note_seen(board)
        self.daily.note_seen(board)

    def _ask_to_quit(self) -> None:
        from msqt.ui.widgets.dialog import confirm

        def quit_anyway() -> None:
            self._may_lose_games = True
            self.close()

        consequence = _(
            "Your latest games cannot be written to {path}, and would be lost.",
            path=self.autosave.saver.store.path.parent,
        )
        confirm(self, Question(_("Quit without saving?"), consequence, _("Quit Anyway")), quit_anyway)

    def _lay_out(self) -> None:
        actions, skin = self.controller.actions, self.controller.skin
        self.daily_button = DailyButton(actions["calendar"], skin)
        self.daily.standing_changed.connect(self.daily_button.show_standing)
        self.controller.stage.furnish(
            actions["choose"],
            [
                self.daily_button,
                CommandButton(actions["learn"], skin, caption=COMMANDS["learn"].caption),
                CommandButton(actions["statistics"], skin),
            ],
        )
        self.setCentralWidget(self.game_widget)
        self.setMinimumSize(320, 400)
        if not self.restoreGeometry(self._preferences.geometry):
            line = self.fontMetrics().height()
            self.resize(QSize(70 * line, 50 * line).boundedTo(self.screen().availableSize() * 0.9))
        self.game_widget.setFocus()

    def _commands(self) -> dict[str, Callable[[], object]]:
        return {
            "choose": self._show_picker,
            "custom": lambda: self._show_custom(self.session.setup),
            "fit_window": lambda: self._fitter.toggle(),
            "daily": lambda: self.daily.play(),
            "calendar": self._show_calendar,
            "share": lambda: self.sharing.share(),
            "share_daily": lambda: self.daily.share_latest(),
            "paste": lambda: self.sharing.paste(),
            "open_file": lambda: self.sharing.open_file(),
            "save_board": lambda: self.sharing.save_board(),
            "save_replay": lambda: self.sharing.save_replay(),
            "save_position": lambda: self.sharing.save_position(),
            "learn": self._show_learn,
            "statistics": self._show_statistics,
            "settings": self._show_settings,
            "full_screen": self._toggle_full_screen,
            "help": self._show_help,
            "report": self._report_bug,
            "about": self._show_about,
            "quit": self.close,
        }

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.controller.voice.say(_("Full screen") if self.isFullScreen() else _("Full screen off"))

    def _start(self, setup: Setup, seed: int | None = None) -> None:
        def start() -> None:
            self._preferences.setup = setup
            self.session.new_game(setup, seed)

        self.session.ask(_("Start a new game?"), start, Risk.START_OVER)

    def _notice_settings(self, _events: object) -> None:
        if self.session.settings is not self._saved_settings and not self._saving_soon.isActive():
            self._saving_soon.start()

    def _save_settings(self) -> None:
        if self.session.settings is not self._saved_settings:
            self._preferences.settings = self._saved_settings = self.session.settings

    def _start_custom(self, setup: Setup, seed: int | None) -> None:
        self._preferences.custom = setup.spec
        self._start(setup, seed)

    def _show_picker(self) -> None:
        from msqt.ui.window.dialogs.picker import PickerDialog

        dialog = PickerDialog(
            self, self.session.setup, self._preferences.custom, self.autosave.read, self.controller.stage.title
        )
        dialog.chosen.connect(self._start)
        dialog.custom_wanted.connect(self._show_custom)
        dialog.open()

    def _show_custom(self, setup: Setup) -> None:
        from msqt.ui.window.dialogs.custom import CustomDialog

        size = self._preferences.custom or setup.spec
        CustomDialog(self, setup._replace(spec=replace(size, variant=setup.spec.variant)), self._start_custom).open()

    def _show_calendar(self) -> None:
        from msqt.ui.window.dialogs.calendar import CalendarDialog

        CalendarDialog(self, self.daily).open()

    def _find_best(self, job: Job, record: Record, deliver: Callable[[Record | None], None]) -> None:
        from msqt.records.performance import best_beside

        self.autosave.read(job, partial(best_beside, record=record), deliver)

    def _show_learn(self) -> None:
        from msqt.ui.window.dialogs.learn import LearnDialog

        LearnDialog(self, self.learning, self.session.setup.spec.variant).open()

    def _show_statistics(self) -> None:
        from msqt.ui.window.dialogs.statistics import StatisticsDialog

        dialog = StatisticsDialog(self, self.autosave.read, self.session.review)
        dialog.was_reset.connect(lambda: self.standings.refresh())
        dialog.was_reset.connect(self.daily.refresh_standing)
        self.learning.finished.connect(dialog.reload)
        self.learning.refresh()
        dialog.open()

    def _show_settings(self) -> "SettingsDialog":
        from msqt.ui.window.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self, self.session)
        dialog.language.chosen.connect(dialog.accept)
        dialog.language.chosen.connect(self.language_changed)
        dialog.open()
        return dialog

    def _show_help(self) -> None:
        from msqt.ui.window.dialogs.help import HelpDialog

        HelpDialog(self, self.controller.actions.keymap).open()

    def _report_bug(self) -> None:
        from msqt.ui.window.dialogs.versions import report_bug

        report_bug(self, self.sharing.link())

    def _show_about(self) -> None:
        from msqt.ui.window.dialogs.versions import about

        about(self)
