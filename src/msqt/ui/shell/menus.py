"""The menu. It leaves out what has a press of its own, such as opening a cell, and most keys that only go back."""

import sys
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QMenuBar

from msqt.language import N_, _
from msqt.ui.game.controller import Controller
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.menu import Menu

Groups = tuple[str, ...]  # each names its commands and submenus

_SUBMENUS: dict[str, tuple[str, Groups]] = {
    "game": (
        N_("This Game"),
        ("restart undo pause", "hint next_step lesson odds", "review details race practise claim"),
    ),
    "view": (N_("View"), ("zoom_in zoom_out fit", "fit_window full_screen")),
    "files": (
        N_("Sharing and Files"),
        ("share copy_picture paste", "open_file save_board save_position save_replay back_up"),
    ),
    "cursor": (
        N_("Keyboard Cursor"),
        (
            "question finish",
            "summary read_row read_column status",
            "go_to next_finishable next_number next_neighbour next_marked back_to_number",
        ),
    ),
    "helping": (N_("Help"), ("help report about",)),
    "play": (N_("Play"), ("new choose", "calendar learn analyse statistics", "settings quit")),
}
_WHEN_USABLE = {"next_step", "lesson", "review", "details", "race", "practise", "claim"}  # seldom, so never greyed
_BUTTON = ("new choose", "calendar learn analyse statistics", "game view files cursor", "settings helping quit")
_BAR = ("play game view files cursor helping",)
_SPOILERS = QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.FocusOut, QEvent.Type.Leave


class Menus(QObject):
    """One button, which F10 and a lone Alt press too. macOS keeps its own bar."""

    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        super().__init__(controller)
        self._window, self._actions, self._alt_alone = window, controller.actions, False
        self.button: Button | None = None
        if sys.platform == "darwin":
            window.setMenuBar(bar := QMenuBar(window))
            self._fill(bar, _BAR)
            return
        self.button = Button(controller.skin, _("Menu"), "menu", "plain", "icon").runs(self.open)
        self.button.setAccessibleDescription("F10")
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        window.winId()  # which makes the handle; it sees every key, whichever control takes it
        window.windowHandle().installEventFilter(self)

    @cached_property
    def menu(self) -> Menu:
        assert self.button
        self._fill(menu := Menu(_("Menu"), self.button), _BUTTON)
        return menu

    def open(self) -> None:
        if self.button:
            self.menu.drop_from(self.button, self.menu.actions()[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            others = event.modifiers() not in (Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.NoModifier)
            self._alt_alone = event.key() == Qt.Key.Key_Alt and not (others or QApplication.activePopupWidget())
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease:
            if self._alt_alone and event.key() == Qt.Key.Key_Alt:
                self.open()
            self._alt_alone = False
        elif event.type() in _SPOILERS:
            self._alt_alone = False
        return False

    def _fill(self, menu: QMenu | QMenuBar, groups: Groups) -> None:
        menu.clear()
        for number, group in enumerate(groups):
            if number:
                menu.addSeparator()  # Qt shows none at the end
            for name in group.split():
                if name in _SUBMENUS:
                    menu.addMenu(submenu := Menu(_(_SUBMENUS[name][0]), menu))
                    (fill := partial(self._fill, submenu, _SUBMENUS[name][1]))()
                    submenu.aboutToShow.connect(fill)
                elif name not in _WHEN_USABLE or self._actions[name].isEnabled():
                    menu.addAction(self._actions[name])
