"""A player at a GameWidget, who uses real mouse, key and touch events."""

from functools import cache

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

import msqt
from msqt.app.game import screen
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.rules.clock import Clock

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton

touch_screen = cache(QTest.createTouchDevice)


class Player:
    def __init__(self, qtbot, widget):
        self.qtbot = qtbot
        self.heard = []
        self._buttons = Qt.MouseButton.NoButton
        self.sit_at(widget)

    def sit_at(self, widget):
        self.widget, self.controller, self.app = widget, widget.controller, widget.controller.app
        self.view, self.viewport = widget.view, widget.view.viewport()
        self.controller.voice.said.connect(self.heard.append)

    @property
    def game(self):
        return self.widget.game

    @property
    def opened(self):
        return set(cells_of(self.game.position.numbers >= 0))

    @property
    def flags(self):
        return set(cells_of(self.game.position.flags))

    @property
    def message(self):
        return self.controller.stage.strip.words.message

    @property
    def scoreboard(self):
        return self.controller.stage.top_bar.scoreboard

    @property
    def title(self):
        return self.controller.stage.top_bar.title.caption

    @property
    def page(self):
        """The view of the page that is shown."""
        self.settle()
        assert self.controller.stage.page, "no page is open"
        return self.controller.stage.page

    @property
    def offered(self):
        """The captions of the strip's buttons, from left to right."""
        buttons = (button for button in self.controller.stage.strip.buttons if button.isVisible())
        return [button.caption for button in buttons]

    @property
    def attempt(self):
        return screen.game_of(self.app).attempt

    def play(self, board, terms):
        screen.play(self.app, board, terms)

    def new_game(self, choice):
        screen.new_game(self.app, choice)

    def begin(self):
        """Deal a board that its first click does not win."""
        self.new_game(NextGame(msqt.Spec(9, 9, 10), "no-guess", "medium"))
        self.click((4, 4))
        self.settle()

    def lose(self):
        self.click(cells_of(self.game.board.mines & ~self.game.position.flags)[0])
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")

    def stored(self):
        self.app.profile.read_games(self.app.job(), None, (found := []).extend)
        self.settle()
        return found

    def spend(self, seconds):
        """Put so much more on the clock."""
        self.attempt.clock = Clock(self.attempt.clock.elapsed + seconds)
        self.app.wake()

    def configure(self, **settings):
        self.app.configure(**settings)

    def marks(self, layer):
        return dict(self.view.item.marks[layer])

    @property
    def diagram(self):
        return self.view.item.diagram

    def settle(self):
        """Wait for all background work, and for what it sets off."""

        def idle():
            QApplication.processEvents()
            drawing = self.controller.view.item.tiles.stretched or self.controller.skin.gallery.waiting
            return not (drawing or any(task.wanted for task in self.app.queue.tasks))

        self.qtbot.waitUntil(idle)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def at(self, place):
        return place if isinstance(place, QPoint) else self.widget.cell_center(place)

    def mouse(self, kind, place, button=Qt.MouseButton.NoButton):
        self._buttons = self._buttons & ~button if kind == "MouseButtonRelease" else self._buttons | button
        point = QPointF(self.at(place))
        where = point, self.viewport.mapToGlobal(point)
        event = QMouseEvent(QEvent.Type[kind], *where, button, self._buttons, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.viewport, event)

    def press(self, place, button=LEFT):
        self.mouse("MouseButtonPress", place, button)

    def release(self, place, button=LEFT):
        self.mouse("MouseButtonRelease", place, button)

    def click(self, place, button=LEFT):
        self.press(place, button)
        self.release(place, button)

    def keys(self, names):
        """Press keys on whatever has the focus, and return the last thing that was said."""
        self.settle()
        before = len(self.heard)
        for name in names.split():
            key = QKeySequence(name)[0]
            QTest.keyClick(QApplication.focusWidget() or self.view, key.key(), key.keyboardModifiers())
            self.settle()
        return self.heard[-1] if len(self.heard) > before else None

    def walk_to(self, cell):
        down, across = (goal - now for goal, now in zip(cell, self.controller.cursor.cell, strict=True))
        for key, count in (
            (Qt.Key.Key_Down, down),
            (Qt.Key.Key_Up, -down),
            (Qt.Key.Key_Right, across),
            (Qt.Key.Key_Left, -across),
        ):
            for _ in range(count):
                QTest.keyClick(self.view, key)

    def touch(self, *fingers):
        """Send one touch event. Each finger is (what it does, its number, where)."""
        sequence = QTest.touchEvent(self.viewport, touch_screen(), False)
        for what, number, place in fingers:
            getattr(sequence, what)(number, self.at(place), self.viewport)
        sequence.commit()

    def tap(self, place):
        point = self.at(place)
        self.touch(("press", 0, point))
        self.touch(("release", 0, point))

    def win(self, open_cell):
        while self.game.status == "playing":
            safe = cells_of(msqt.analyse(self.game.position).safe)
            assert safe, "the board needs a guess"
            for cell in safe:
                if self.game.position.numbers[cell] < 0:
                    open_cell(cell)

    def dialog(self):
        self.settle()
        dialog = QApplication.activeModalWidget()
        assert dialog, "no dialog is open"
        return dialog

    def statement(self):
        return self.dialog().findChild(QLabel).text()

    def pick_file(self, path):
        dialog = self.dialog()
        dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()
        self.window.activateWindow()
        self.settle()

    def choose(self, *names):
        """Start a new game from Choose a Board, by clicking these options."""
        QTest.mouseClick(self.controller.stage.top_bar.title, LEFT)
        options = {tile.row.title: tile for choice in self.page.choices.values() for tile in choice.tiles.values()}
        pickers = {row.title: picker for picker in self.page.pickers.values() for row in picker.options.values()}
        for name in names:
            if name in options:
                self.hit(options[name])
            else:
                self.pick(pickers[name], name)
        self.push("Play")

    def hit(self, control):
        """Click a control, after scrolling to it if it is on a page."""
        self.settle()
        if (page := self.controller.stage.page) and page.area.isAncestorOf(control):
            page.area.ensureWidgetVisible(control)
        QTest.mouseClick(control, LEFT)

    def pick(self, button, text):
        """Click a button that has a menu, and then the item that starts with this text."""
        window = self.widget.window()  # a new language deletes the widget
        self.hit(button)
        menu = QApplication.activePopupWidget()
        item = next(item for item in menu.actions() if item.text().startswith(text))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
        self.settle()
        if not QApplication.activeModalWidget():
            window.activateWindow()
            self.settle()

    def push(self, text, inside=None):
        """Click the visible button with this name. The strip's and a page's come before the top bar's."""
        self.settle()
        inside = inside or QApplication.activeModalWidget() or self.widget.window()
        buttons = sorted(inside.findChildren(QAbstractButton), key=self.controller.stage.top_bar.isAncestorOf)
        button = next(b for b in buttons if b.isVisible() and text in (b.accessibleName(), getattr(b, "caption", "")))
        self.hit(button)
        self.settle()
        if not QApplication.activeModalWidget():
            self.widget.window().activateWindow()
            self.settle()
