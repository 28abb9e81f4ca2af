"""The strip under the board, where all is said. Its height follows from the window and the font alone."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from msqt.app.scene import Message
from msqt.language import _
from msqt.ui.looks.outline import faded
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button, Form
from msqt.ui.widgets.controls import named
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.words import Rich, Words

_WIDE, _WIDE_FOR_A_PAGE = 44, 20  # ems, from which the buttons stand beside the words
_LINES, _MOST_LINES = 4, 6  # beside the buttons, and above them
_PAD, _GAP = 10, 6  # px

Row = dict[Button, tuple[Form, int]]  # from the edge inward, each with its width


class Strip(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin, self.stacked = skin, False
        self.words = Words(skin)
        self.words.setParent(self)
        self.words.focus_changed.connect(self.update)
        self.buttons: Sequence[Button] = ()
        self.timeline: QWidget | None = None
        self._free_rows, self._mirrored = 0, False

    def stacks_in(self, room: QSize, *, page: bool) -> bool:
        """Whether the words go above the buttons. A page needs only a few."""
        return room.width() < (_WIDE_FOR_A_PAGE if page else _WIDE) * self._skin.em

    def height_in(self, room: QSize, *, page: bool) -> int:
        """`room` is all that is under the top bar."""
        skin = self._skin
        if not self.stacks_in(room, page=page):
            return max(_LINES * skin.line + 2 * _PAD, 2 * skin.target + 8)
        around = skin.target + 2 * _PAD + _GAP
        spare = 0 if page else room.height() - min(room.width(), 0.7 * room.height()) - around
        least = 1 + math.ceil(skin.target / skin.line)  # a line beside the review's timeline
        return max(least, min(int(spare // skin.line), _MOST_LINES)) * skin.line + around

    def show_message(self, message: Message, rich: Rich, aside: str) -> None:
        before = self.words.message
        self.words.show_message(message, rich, aside)
        if message.busy != before.busy:
            self._bar.setMaximum(0 if message.busy else 1)  # only a bar without an end runs a timer
            self._bar.setGeometry(0, 0, self.width(), 3)
            self._bar.setVisible(message.busy)
        if "best" in (message.tone, before.tone):
            self.update()

    def offer(self, buttons: Sequence[Button], timeline: QWidget | None, *, free_rows: int, mirrored: bool) -> None:
        """The last button stands at the edge. Buttons that are pressed only once may fill some `free_rows`."""
        for gone in {*self.buttons, self.timeline} - {*buttons, timeline}:
            if gone:
                gone.hide()
        self.buttons, self.timeline, self._free_rows, self._mirrored = buttons, timeline, free_rows, mirrored
        stops: list[QWidget] = [self.words, *(timeline.findChildren(QWidget) if timeline else ()), *buttons]
        for part in filter(None, (timeline, *buttons)):
            if part.parent() is not self:
                part.setParent(self)
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            ink.plate(self.rect().adjusted(-20, 0, 20, 20), "card", ink.theme.panel, ink.theme.border)
            if self.words.message.tone == "best":
                ink.fillRect(self.rect(), faded(ink.theme.gold, 0.16))
                ink.fillRect(0, 0, self.width(), 3, ink.theme.gold)
            ink.focus_ring(self.words.geometry().adjusted(-8, -5, 6, 3), -4, of=self.words)

    def arrange(self) -> None:
        skin, stacked, target = self._skin, self.stacked, self._skin.target
        side = 24 if self.width() >= 64 * skin.em else 12
        inside = self.rect().adjusted(side, _PAD, -side, -_PAD)
        room = inside.width() if stacked else inside.width() * 52 // 100
        rows = self._rows(room)
        tiers = len(rows) + bool(self.timeline)
        tall = tiers * target + (tiers - 1) * (_GAP if stacked else 2)
        top = inside.bottom() + 1 - tall if stacked else (self.height() - tall) // 2 + 1 - 4 * bool(self.timeline)
        wide = room if self.timeline else max(map(_length, rows))
        self.words.centred = not stacked
        self._put(
            self.words,
            inside.adjusted(4 * stacked, 0, 0, -tall - 4) if stacked else inside.adjusted(0, 0, -wide - 12, 0),
        )
        if self.timeline:
            self._put(self.timeline, QRect(inside.right() + 1 - room, top, room, target))
        for number, row in enumerate(rows):
            right, y = inside.right() + 1, top + tall - target - number * (target + (_GAP if stacked else 2))
            for button, (form, width) in row.items():
                button.form = form
                self._put(button, QRect(right - width, y, width, target))
                right -= width + _GAP
        for button in set(self.buttons).difference(*rows):
            button.hide()
        if self.words.hasFocus():
            self.update()

    @cached_property
    def _bar(self) -> QProgressBar:
        return named(QProgressBar(self, textVisible=False), _("Working"))

    def _put(self, part: QWidget, place: QRect) -> None:
        part.setGeometry(
            place.translated(self.width() - place.right() - 1 - place.left(), 0) if self._mirrored else place
        )
        part.show()

    def _rows(self, room: int) -> list[Row]:
        buttons = list(self.buttons)[::-1]
        if not self._free_rows:
            return [_in_one_row(buttons, room, self._skin.target + _GAP)]
        whole, half = _fitted(buttons, room), len(buttons) // 2
        named = [each for each, (form, _width) in whole.items() if form != "icon" or each.bare or each.isCheckable()]
        if self._free_rows == 1 or not half or named == buttons:
            return [whole]
        return [_justified(_fitted(part, room), room) for part in (buttons[:half], buttons[half:])]


def _justified(row: Row, room: int) -> Row:
    spare = (room - _length(row)) // len(row)
    return {button: (form, width + spare) for button, (form, width) in row.items()}


def _in_one_row(buttons: list[Button], room: int, icon: int) -> Row:
    """No other button affects the one at the edge, and none that is further out affects the way onward."""
    row = {edge: _form_at_the_edge(edge, room) for edge in buttons[:1]}
    if onward := next((index for index, each in enumerate(buttons) if each.twins), 0):
        row = _fitted(buttons[1 : onward + 1], room - icon * (2 if onward == 1 else 1), row)
    return _fitted(buttons[onward + 1 :], room, row)


def _fitted(rest: list[Button], room: int, first: Row | None = None) -> Row:
    """All lose their icons, or else the least needed their captions, or at last the furthest their places."""
    first = first or {}
    by_need = sorted(rest, key=lambda button: button.kind != "primary")
    trials: list[dict[Button, Form]] = [dict.fromkeys(rest, "full")]
    trials += [
        {each: "caption" if each in by_need[:kept] else "icon" for each in rest} for kept in range(len(rest), -1, -1)
    ]
    trials += [dict.fromkeys(rest[:shown], "icon") for shown in reversed(range(1, len(rest)))]
    rows = (first | {each: (form, each.width_in(form)) for each, form in trial.items()} for trial in trials)
    return next((row for row in rows if _length(row) <= room), first or dict.fromkeys(rest[:1], ("caption", room)))


def _form_at_the_edge(button: Button, room: int) -> tuple[Form, int]:
    """A switch is known by its icon, and any other button by its caption."""
    limits: dict[Form, float] = {"full": 0.42} if button.isCheckable() else {"full": 0.3, "caption": 0.42}
    form = next((each for each, share in limits.items() if button.width_in(each) <= share * room), None)
    return (form, button.width_in(form)) if form else ("icon", max(button.width_in("icon"), 64))


def _length(row: Row) -> int:
    return sum(width + _GAP for _form, width in row.values()) - _GAP
