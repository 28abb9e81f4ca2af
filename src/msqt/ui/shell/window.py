"""The main window: a GameWidget with menus, for an app that has a profile."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLocale, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPixmap
from PySide6.QtWidgets import QApplication, QMainWindow

from msqt.app.board.words import welcome
from msqt.app.commands import IN_WINDOW
from msqt.app.events import Entered
from msqt.app.scene import Question
from msqt.app.start import new_app
from msqt.language import _
from msqt.model.settings import NextGame, Settings
from msqt.rules.spec import Spec
from msqt.ui.game.widget import GameWidget, qt_queue
from msqt.ui.input.actions import key_name
from msqt.ui.input.touch import has_only_touch
from msqt.ui.looks.skin import Skin
from msqt.ui.shell.daily_button import DailyButton
from msqt.ui.shell.fitting import WindowFitter
from msqt.ui.shell.menus import Menus
from msqt.ui.shell.settings_file import SettingsFile
from msqt.ui.shell.translation import speak
from msqt.ui.widgets.buttons import CommandButton

if TYPE_CHECKING:
    from msqt.formats.pictures.lattice import Pixels

_SAVE_DELAY = 300  # ms, so that a pinch does not write the settings for every frame


class MainWindow(QMainWindow):
    """What the start can do without is imported where it is used."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.setWindowTitle("msqt")
        self.setAcceptDrops(True)
        self._may_lose_games = False
        self._file = file = SettingsFile(folder)
        file.greet_a_newcomer(touch=has_only_touch())
        self.app = app = new_app(qt_queue(), folder, file.settings, file.next_game)
        assert app.profile
        self._profile, app.custom_size = app.profile, file.custom
        app.decode = _decode
        app.always |= {"paste": lambda: self.take(QApplication.clipboard().mimeData()), "open_file": self._open_file}
        self._saved = self._choices
        self._saving_soon = QTimer(self, singleShot=True, interval=_SAVE_DELAY)
        self._saving_soon.timeout.connect(self._save_choices)
        skin = Skin(self, app.settings.theme, touch=app.settings.touch)
        self._furnish()
        app.emit(Entered(app.board.cursor, anew=True))
        self.setMinimumSize(320, 400)
        if not self.restoreGeometry(file.geometry):
            self.resize(QSize(78 * skin.em, 54 * skin.em).boundedTo(self.screen().availableSize() * 0.9))

    def open_source(self, source: str) -> None:
        from msqt.app.sharing.opening import open_source

        open_source(self.app, source)

    def take(self, data: QMimeData | None) -> None:
        """Open what has been pasted or dropped."""
        from msqt.app.sharing.opening import receive

        data = data or QMimeData()
        receive(self.app, data.text(), [url.toLocalFile() for url in data.urls()], _picture_in(data))

    def secure(self) -> bool:
        """Pause, and return whether every game is on the disk."""
        self.app.step_away()
        return self._profile.secure()

    def receive(self, source: str) -> None:
        """Come forward for another launch, and open the link or file that it was given, if any."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or self
        self.raise_()
        front.raise_()
        front.activateWindow()
        if source:
            self.open_source(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.controller.handle_key(event):
            return
        key = key_name(event.keyCombination())
        if key == "F10":
            self.menus.open()
        elif key == "Esc" and self.isFullScreen():
            self.controller.actions["full_screen"].trigger()
        elif key == "Esc" and not self.controller.view.hasFocus():
            self.game_widget.setFocus()
        elif key == "Esc":
            self.app.run("dismiss")  # which says that there is nothing to close
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.app.wake()  # timers stand still while a computer sleeps
        elif event.type() == QEvent.Type.WindowStateChange:
            self.controller.actions["full_screen"].setChecked(self.isFullScreen())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasText() or event.mimeData().hasUrls() or event.mimeData().hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the source delete its file
        event.accept()
        self.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        def quit_anyway() -> None:
            self._may_lose_games = True
            self.close()

        if self.secure() or self._may_lose_games:
            self._file.geometry = self.saveGeometry()
            self._save_choices()
            self._profile.close()
        else:
            event.ignore()
            loss = _("Your latest games cannot be written to {path}, and would be lost.", path=self._profile.folder)
            self.app.confirm(Question(_("Quit without saving?"), loss, _("Quit Anyway")), quit_anyway)

    @property
    def _choices(self) -> tuple[Settings, NextGame, Spec | None]:
        return self.app.settings, self.app.next_game, self.app.custom_size

    def _furnish(self) -> None:
        """Make all that has words in it."""
        self._language = self.app.settings.language
        self.game_widget = GameWidget(self, app=self.app)
        self.controller = controller = self.game_widget.controller
        actions, skin = controller.actions, controller.skin
        actions.add({name: partial(self.app.run, name) for name in IN_WINDOW} | self._own_commands())
        actions["full_screen"].setChecked(self.isFullScreen())
        self.menus = Menus(self, controller)
        self.daily_button = DailyButton(actions["calendar"], skin)
        links = [CommandButton(actions[name], skin, kind="plain") for name in ("learn", "analyse", "statistics")]
        controller.stage.top_bar.furnish(actions["choose"], [self.daily_button, *links], self.menus.button)
        controller.voice.listened_to.connect(self._welcome)
        controller.followed.connect(self._follow)
        self.setCentralWidget(self.game_widget)
        self.game_widget.setFocus()

    def _follow(self) -> None:
        self.daily_button.show_standing(*self._profile.daily_standing)
        if self._choices != self._saved and not self._saving_soon.isActive():
            self._saving_soon.start()
        if self.app.settings.language != self._language:
            self._language = self.app.settings.language
            QTimer.singleShot(0, self, self._change_language)  # not from inside the control that is to go

    def _change_language(self) -> None:
        speak(self._language, QLocale.system())
        before, corner = self.controller, self.controller.view.board_rect.topLeft()
        self._furnish()
        self.game_widget.show()  # now, and the board too, so that it has its size
        (view := self.controller.view).show()
        self.controller.cursor.move_to(before.cursor.cell, scroll=False)
        view.pan_by((corner - view.board_rect.topLeft()).toPoint())
        view.setVisible(not self.app.page)
        self.app.reword()
        if page := self.controller.stage.page:
            page.focus_on("language")

    def _save_choices(self) -> None:
        if self._choices != self._saved:
            self._saved = self._choices
            self._file.write(*self._saved)

    def _welcome(self) -> None:
        if not self.app.settings.welcomed and self.controller.view.hasFocus() and not self.app.scene.cover:
            self.app.configure(welcomed=True)
            self.controller.voice.say(welcome(self.app.key_for))

    def _own_commands(self) -> dict[str, Callable[[], object]]:
        return {
            "fit_window": WindowFitter(self, self.controller).toggle,
            "full_screen": self._toggle_full_screen,
            "report": self._report_a_bug,
            "quit": self.close,
        }

    def _open_file(self) -> None:
        from msqt.ui.widgets.files import ask_to_open

        ask_to_open(self, self.open_source)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.controller.voice.say(_("Full screen") if self.isFullScreen() else _("Full screen off"))

    def _report_a_bug(self) -> None:
        from msqt.ui.pages.help import report_a_bug

        report_a_bug(self.app)


def _decode(data: bytes) -> "Pixels":
    from msqt.ui.images import decode

    return decode(data)


def _picture_in(data: QMimeData) -> "Callable[[], Pixels] | None":
    """As a file's bytes if they are on offer, so that they are unpacked on another thread."""
    from msqt.ui.images import pixels_of

    if kind := next(filter(data.hasFormat, ("image/png", "image/jpeg")), None):
        return partial(_decode, bytes(data.data(kind).data()))
    image = data.imageData()
    return partial(pixels_of, image.toImage() if isinstance(image, QPixmap) else image) if image else None
