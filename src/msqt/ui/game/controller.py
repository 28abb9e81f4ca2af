"""The view of an App: input goes in, and each new scene is shown and spoken."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QAbstractButton

from msqt.app.app import App
from msqt.app.board.words import narrate
from msqt.app.commands import COMMANDS, IN_GAME, IN_WINDOW, ON_BOARD
from msqt.app.events import Copied, CopiedAsPicture, CopiedResult, Ended, Entered, Event, Explained, Moved, Switched
from msqt.app.scene import Scene
from msqt.language import _, ngettext
from msqt.model.settings import Settings
from msqt.ui.access import factory
from msqt.ui.access.voice import Voice
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.view import ZOOM_STEP, BoardView
from msqt.ui.board.wrapping import Wrapping
from msqt.ui.game.dialogs import Dialogs
from msqt.ui.game.pages import Pages
from msqt.ui.game.stage import Stage
from msqt.ui.input.actions import Actions, key_name
from msqt.ui.input.keyboard import Keyboard
from msqt.ui.input.mouse import Mouse
from msqt.ui.input.touch import Touch
from msqt.ui.looks.skin import Skin

if TYPE_CHECKING:
    from msqt.app.analyse.screen import AnalyseScreen

_ON_PAGES = {*IN_WINDOW, "new", "dismiss", "back", "read_on"}  # the commands whose keys work there
_MANY_CELLS = 500  # take most of a frame to paint


class Controller(QObject):
    finished = Signal(object)
    followed = Signal()  # a change has been shown

    def __init__(self, parent: QObject, app: App, skin: Skin) -> None:
        super().__init__(parent)
        factory.install()
        self.app, self.skin = app, skin
        self.view = view = BoardView(app.scene, skin)
        self.cursor = Cursor(view)
        self.voice = Voice(view, self.cursor)
        self.actions = Actions(self)
        self.actions.add({name: partial(app.run, name) for name in IN_GAME})
        zoom = {"zoom_in": partial(view.zoom_by, ZOOM_STEP), "zoom_out": partial(view.zoom_by, 1 / ZOOM_STEP)}
        self.actions.add(zoom | {"fit": view.toggle_fit})
        for name in (*zoom, "fit"):
            self.actions[name].triggered.connect(self._say_size)
        self._mouse, self._touch = Mouse(view, self.cursor), Touch(view, self.cursor)
        keyboard = Keyboard(view, self.cursor, self.voice, self.actions, app.tell)
        self.stage = Stage(view, self.actions, skin, app.seek)
        self.actions.add({"read_on": self._read_on})
        self.voice.notice.setParent(self.stage)  # the view is hidden while a page is shown
        self._pages, self._dialogs = Pages(app, skin), Dialogs(app, self.stage)
        self._settings: Settings | None = None
        self._alarm = QTimer(self, singleShot=True)
        self._alarm.timeout.connect(lambda: app.wake())
        for source in (self._mouse, self._touch, keyboard, self.voice):
            source.intended.connect(lambda intent, cell: app.act(intent, cell))
        keyboard.written.connect(lambda cell, face: app.write(cell, face))
        self._mouse.moved.connect(lambda x, y: app.board.trace(x, y))
        self.cursor.moved.connect(lambda: app.move_cursor(self.cursor.cell))
        self.cursor.moved.connect(self._sound_the_cursor)
        view.size_chosen.connect(lambda size: app.configure(cell_size=size))
        view.board_moved.connect(self._show_fit)
        app.view, app.key_for = self._follow, lambda name: self.actions.keymap.shown(name)
        self._follow(())

    @property
    def is_the_view(self) -> bool:
        """Another may have taken the app over, in a new language."""
        return self.app.view == self._follow

    def handle_key(self, event: QKeyEvent) -> bool:
        """Run the command of a key that the focused control had no use for."""
        name = self.actions.keymap.command(event) or ""
        if key_name(event.keyCombination()) == "Return" and isinstance(button := self.stage.focused, QAbstractButton):
            button.click()  # Qt does so only in a dialog
            return True
        if self.app.page and name not in _ON_PAGES:
            return False
        if name in ON_BOARD and event.text().isalpha():
            self.view.setFocus()  # the player has taken the focus to be there
            return True
        if name not in self.actions or name in ON_BOARD:
            return False
        enabled = self.actions[name].isEnabled()
        if name == "dismiss" and not enabled:
            return False  # Escape is then left to the program around the game
        if not event.isAutoRepeat() or (COMMANDS[name].repeats and enabled):
            (self.actions[name].trigger if enabled else partial(self.app.run, name))()  # which says why not
        return True

    def _follow(self, events: Sequence[Event]) -> None:
        if not shiboken6.isValid(self):  # a program has kept the game, and deleted the widget
            return
        scene, spec = self.app.scene, self.view.spec
        if scene.settings is not self._settings:
            self._settings = scene.settings
            self.actions.rebind(scene.settings.keys)
            self.skin.choose(scene.settings.theme, touch=scene.settings.touch)
        move = next((event for event in reversed(events) if isinstance(event, Moved)), None)
        self._show(scene, move)
        anew = any(isinstance(event, Entered) and event.anew for event in events)  # which is spoken by its title
        if scene.spec != spec and not self.app.page:  # the reader's cell is another one now
            self.voice.arrive(resized=scene.faces.shape != (spec.height, spec.width) and not (anew or scene.editing))
        if anew:
            self.voice.hush()
            self.view.slide.to(Wrapping(scene.spec))
        for event in events:
            if (words := narrate(event, scene, self.app.key_for)) and not self._speaks_for_itself(event):
                self.voice.say(words)
            if scene.settings.sound:
                _sound(event, scene)
        for event in events:
            self._react(event, scene)
        if _is_cascade(move):
            self.view.viewport().repaint()  # ahead of the solver's answer and the speech, which are queued by now
        self._dialogs.follow(events)
        self.followed.emit()

    def _show(self, scene: Scene, last_move: Moved | None) -> None:
        page = self._pages.on_top()
        if page is not self.stage.page:  # before the buttons that have the focus are disabled
            self.stage.turn_to(page)
        self.actions.show_scene(scene, page=page is not None)
        self._fit_bench(scene)
        self.view.show_scene(scene, last_move)
        self.stage.show_scene(scene, board_first=_is_cascade(last_move))
        self._pages.tidy()
        if (seconds := self.app.wake_after()) is None:
            self._alarm.stop()
        else:
            # On Windows, a precise timer costs power for as long as it runs, and this one may wait for midnight.
            self._alarm.setTimerType(Qt.TimerType.PreciseTimer if seconds <= 1 else Qt.TimerType.CoarseTimer)
            self._alarm.start(int(1000 * seconds) + 1)

    def _fit_bench(self, scene: Scene) -> None:
        bench, board = self.stage.bench, self.app.board
        if scene.editing and not (bench and bench.screen is board):
            from msqt.ui.analyse.bench import Bench

            self.stage.set_bench(Bench(self.stage, cast("AnalyseScreen", board), self.actions, self.cursor, self.skin))
        elif bench and not scene.editing:
            self.stage.set_bench(None)

    def _read_on(self) -> None:
        """The ear gets the whole text, which has no pages."""
        self.stage.strip.words.turn()
        self.voice.say(self.app.scene.message.spoken or _("No message"))

    def _show_fit(self) -> None:
        self.actions["fit"].setChecked(self.view.fitted)

    def _say_size(self) -> None:
        size = round(self.view.cell_size)
        self.voice.say(ngettext("Cells of {count} pixel", "Cells of {count} pixels", size))

    def _sound_the_cursor(self) -> None:
        if self.app.settings.sound and self.cursor.is_shown:
            from msqt.ui.sound.speaker import speaker
            from msqt.ui.sound.tones import cursor_tone

            middle, board = self.view.cell_rect(self.cursor.cell).center(), self.view.board_rect
            speaker().play(
                cursor_tone((middle.y() - board.top()) / board.height()), (middle.x() - board.left()) / board.width()
            )

    def _speaks_for_itself(self, event: Event) -> bool:
        return isinstance(event, Switched) and self.stage.buttons.get(event.command, self) is self.stage.focused

    def _react(self, event: Event, scene: Scene) -> None:
        if isinstance(event, Switched | Explained):
            self._touch.rest()
        match event:
            case Entered(cursor):
                self.view.hold_still(False)
                self.stage.return_focus()
                self._mouse.cancel()
                self._touch.cancel()
                if cursor:
                    self.cursor.move_to(cursor)
            case Explained(cursor, cells) if cursor:
                self.cursor.move_to(cursor, scroll=False)
                self.view.bring_to_middle(cells)
                self.view.reveal(cells)
            case Moved(status="lost"):
                self.view.reveal(scene.focus)
            case Copied(text):
                QGuiApplication.clipboard().setText(text)
            case CopiedAsPicture(variant, faces):
                from msqt.ui.board.pictures import Picture, to_pass_on

                QGuiApplication.clipboard().setImage(to_pass_on(Picture(variant, faces), self.skin.theme).toImage())
            case CopiedResult(title, result):
                from msqt.ui.widgets.result_card import picture_of

                QGuiApplication.clipboard().setImage(picture_of(title, result, self.skin))
            case Ended(game):
                self.finished.emit(game)


def _is_cascade(move: Moved | None) -> bool:
    return move is not None and move.status == "playing" and len(move.changed) > _MANY_CELLS


def _sound(event: Event, scene: Scene) -> None:
    from msqt.ui.sound.speaker import speaker  # only once sound is wanted
    from msqt.ui.sound.tones import samples, tone_for

    if tone := tone_for(event, scene.faces):
        speaker().play(samples(tone))
