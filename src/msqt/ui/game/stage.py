"""Three bands: the top bar, the board or a page, and the strip. Nothing that is said changes their sizes."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.app.commands import COMMANDS
from msqt.app.scene import Scene
from msqt.language import _
from msqt.ui.board import sizing
from msqt.ui.board.view import BoardView
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button, CommandButton, Kind
from msqt.ui.widgets.strip import Strip
from msqt.ui.widgets.top_bar import TopBar
from msqt.ui.widgets.words import Rich

if TYPE_CHECKING:
    from msqt.ui.analyse.bench import Bench
    from msqt.ui.pages.view import AnyPageView
    from msqt.ui.widgets.timeline import Transport

_FRAME = 16  # ms
_LEAST_WIDTH = 320  # px
_PLAIN = "pause", "details", "odds", "undo", "fit", "lesson"  # buttons that are seldom what the player looks for
_RASH = "new", "retry", "continue", "go_on", "play_on", "restart", "first_game", "claim", "race", "lift_cover"
_ONWARD = "why", "next_picture", "go_on", "try_again"  # which would skip the pages that are still unread


class Stage(QWidget):
    def __init__(
        self, view: BoardView, actions: Mapping[str, QAction], skin: Skin, seek: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._view, self._actions, self._skin, self._seek = view, actions, skin, seek
        # Qt gives a finger to the widget that a resting thumb is on, if that is the board's parent.
        self._backdrop = QWidget(self)
        self.strip, self.top_bar = Strip(skin), TopBar(actions, skin)
        self.page: AnyPageView | None = None
        self.bench: Bench | None = None
        self._bench_needs: object = None
        self.buttons: dict[str, CommandButton] = {}
        self._said: object = None
        self._offered: object = None
        for band in (view, self.strip, self.top_bar):  # the order of Tab
            band.setParent(self)
        self.setFocusProxy(view)
        view.board_moved.connect(self._fill_strip)
        skin.changed.connect(self._restyle)

    @property
    def focused(self) -> QWidget | None:
        """The control of the game's that has its window's focus, or will have once a dialog has closed."""
        widget = self.window().focusWidget()
        return widget if widget and self.isAncestorOf(widget) else None

    @cached_property
    def transport(self) -> "Transport":
        from msqt.ui.widgets.timeline import Transport

        transport = Transport(self._actions, self._skin)
        transport.slider.valueChanged.connect(lambda number: self._seek(number - 1))
        return transport

    def show_scene(self, scene: Scene, *, board_first: bool = False) -> None:
        """With `board_first`, the strip follows a frame later."""
        self.top_bar.show_scene(scene, page=self.page is not None)
        if self.bench:
            self.bench.refresh()
            if self.bench.needs != self._bench_needs:
                self._place_bands()
        if board_first:
            QTimer.singleShot(_FRAME, self, self._fill_strip)
        else:
            self._fill_strip()

    def return_focus(self) -> None:
        """To the page or the board. A program around the game keeps the focus that it has."""
        if self.page:
            self.page.take_focus()
        elif self.focused:
            self._view.setFocus()

    def size_for_board(self) -> QSize:
        """Return the size at which the board just fits."""
        size = self._view.item.boundingRect().size().toSize() + QSize(2, 2) * (sizing.MARGIN + 1)
        board, strip = size.expandedTo(QSize(_LEAST_WIDTH, 0)), 0
        while strip < (wanted := self.strip.height_in(board + QSize(0, strip), page=False)):
            strip = wanted
        return board + QSize(0, self._top + strip)

    def sizeHint(self) -> QSize:
        return QSize(800, 600)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 96 + 4 * self._top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _top(self) -> int:
        return self._skin.target + 4

    def turn_to(self, page: "AnyPageView | None") -> None:
        """The focus goes straight to where it is to be, since a screen reader would name each stop on the way."""
        before, self.page = self.page or self._view, page
        if page and page.parent() is not self:
            page.setParent(self)
        self._place_bands()
        (page or self._view).show()
        self.setFocusProxy(page or self._view)
        self.return_focus()
        before.hide()

    def set_bench(self, bench: "Bench | None") -> None:
        if self.bench:
            self.return_focus()
            self.bench.discard()
        self.bench = bench
        if bench:
            bench.more.toggled.connect(self._place_bands)
            bench.follow(self._view)
            bench.refresh()
        self._place_bands()

    def _restyle(self) -> None:
        self._said = None
        self._arrange()

    def _arrange(self) -> None:
        self._place_bands()
        self._fill_strip()

    def _place_bands(self) -> None:
        """The board keeps its room while a page is shown."""
        width, top, room = self.width(), self._top, self.size() - QSize(0, self._top)
        self._backdrop.setGeometry(self.rect())
        self.top_bar.setGeometry(0, 0, width, top)
        height = self.strip.height_in(room, page=False)
        board = QRect(0, top, width, max(1, room.height() - height))
        if self.bench and self.page:
            self.bench.hide()
        elif self.bench:
            board, self._bench_needs = self.bench.arrange(board), self.bench.needs
        self._view.setGeometry(board)
        if self.page:
            height = self.strip.height_in(room, page=True)
            self.page.setGeometry(0, top, width, max(1, room.height() - height))
        self.strip.stacked = self.strip.stacks_in(room, page=self.page is not None)
        self.strip.setGeometry(0, self.height() - height, width, height)
        self.strip.arrange()

    def _fill_strip(self) -> None:
        scene, page, message = self._view.shown, self.page, self._view.shown.message
        aside = scene.description if (message.quiet or scene.paused) and not (page or message.lanes) else ""
        if (message, aside) != self._said:
            self._said = message, aside
            self.strip.show_message(message, Rich(*map(self._rich_text, (message.markup, message.footnote))), aside)
        # A proof needs the timeline's room, where that is the words' room too.
        if timeline := None if page or (scene.dimmed and self.strip.stacked) else scene.timeline:
            self.transport.slider.show_timeline(timeline)
        names = [name for name in (*message.buttons, *self._fit(scene), *scene.toolbar) if name in self._actions]
        buttons: Sequence[Button] = page.buttons if page else list(map(self._button, dict.fromkeys(names[::-1])))[::-1]
        mirrored = scene.settings.flag_mode_side == "left" and not (page or scene.timeline)
        # A win's figures need the room of a second row.
        rows = 2 if page or (scene.status == "lost" and self.strip.stacked) else int(scene.over and not timeline)
        offered = [(each, each.caption) for each in buttons], bool(timeline), mirrored, rows
        if offered != self._offered:
            self._offered = offered
            if self.focused in self.strip.buttons and self.focused not in buttons:
                self._pass_focus(buttons)
            elif not timeline and (focused := self.focused) and focused.parent() is self.strip.timeline:
                self.return_focus()
            self.strip.offer(buttons, self.transport if timeline else None, free_rows=rows, mirrored=mirrored)

    def _pass_focus(self, buttons: Sequence[Button]) -> None:
        """From one way onward to the next, and from any other button that goes, back to the board."""
        onward = [self.buttons[name] for name in _ONWARD if name in self.buttons]
        if self.focused in onward and (
            heir := next((each for each in buttons if each in onward and each.isEnabled()), None)
        ):
            heir.show()
            heir.setFocus()
        else:
            self.return_focus()

    def _fit(self, scene: Scene) -> list[str]:
        """Fit is offered where it would do something."""
        chosen = scene.settings.cell_size and not (scene.settings.fit_window or scene.own_size)
        zoomed = self._view.scrolls or self._view.fitted or chosen
        return ["fit"] * bool(zoomed and (scene.editing or not scene.own_size))

    def _rich_text(self, markup: str) -> str:
        if not markup:
            return ""
        from msqt.ui.board.pictures import as_html

        return as_html(markup, self._skin.theme, self._skin.line)

    def _button(self, name: str) -> CommandButton:
        if name not in self.buttons:
            command = COMMANDS[name]
            kind: Kind = "primary" if command.primary else "plain" if name in _PLAIN else "outlined"
            button = self.buttons[name] = CommandButton(
                self._actions[name], self._skin, caption=command.caption, kind=kind
            )
            button.setParent(self.strip)
            button.rash = name in _RASH
            if name in _ONWARD:
                button.first = self.strip.words.read_on
                button.twins = [_(COMMANDS[each].caption or COMMANDS[each].label) for each in _ONWARD]
        return self.buttons[name]
