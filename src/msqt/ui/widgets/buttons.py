"""Buttons, which draw themselves so that a look can shape them."""

import time
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QInputDevice, QMouseEvent, QPaintEvent, QShowEvent, QTouchEvent
from PySide6.QtWidgets import QPushButton

from msqt.language import _
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.ink import CLEAR, MIDDLE, Ink, icon_side

Kind = Literal["plain", "outlined", "primary"]
Form = Literal["full", "caption", "icon"]

_PAD, _GAP = 12, 6  # px
_TOO_SOON = 0.7  # seconds after it appears, in which a press was meant for what stood there before


class Button(QPushButton):
    def __init__(self, skin: Skin, caption: str, icon: str = "", kind: Kind = "outlined", form: Form = "full") -> None:
        super().__init__()
        self.skin, self.icon_name, self.kind, self.form = skin, icon, kind, form
        self.bare = form == "icon"  # it never shows a caption
        self.twins: list[str] = []  # the captions of those that take turns in its place, and so have its width
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_caption(caption)
        skin.changed.connect(self.updateGeometry)

    def set_caption(self, caption: str, spoken: str = "") -> None:
        """A reader says every name that the focused control is given, so it gets only the one that stays."""
        self.caption = caption
        self.setAccessibleName(spoken or caption)
        self.setToolTip(caption * self.bare)
        self.setAccessibleDescription(" ")  # with none, a reader would repeat the name from the tool tip
        self.updateGeometry()
        self.update()

    def runs(self, run: Callable[[], object]) -> "Button":
        self.clicked.connect(lambda: run())
        return self

    def width_in(self, form: Form) -> int:
        if self.bare or (form == "icon" and self.icon_name):
            return self.skin.target
        picture = icon_side(self.skin) + _GAP if form == "full" and self.icon_name else 0
        pad = _PAD + 8 * (self.kind == "primary" and form == "full" and not picture)
        words = max(map(self.skin.metrics["button"].width_of, (self.caption, *self.twins)))
        return max(self.skin.target, words + picture + 2 * pad)

    def sizeHint(self) -> QSize:
        return QSize(self.width_in(self.form), self.skin.target)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.skin.target, self.skin.target)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self.skin) as ink:
            self.draw_on(ink, self._draw_plate(ink), QRectF(self.rect()))
            ink.focus_ring()

    def draw_on(self, ink: Ink, colour: str, area: QRectF) -> None:
        side = icon_side(self.skin)
        if self.icon_name and (self.bare or self.form == "icon"):
            ink.icon(area.center(), self.icon_name, colour)
            return
        if self.icon_name and self.form == "full":
            area = area.adjusted(side + _GAP - 1, 0, 0, 0)
            words = min(area.width() - 8, self.skin.metrics["button"].width_of(self.caption))
            ink.icon(area.center() - QPointF((words + side) / 2 + _GAP, 0), self.icon_name, colour)
        ink.write(area.adjusted(4, 0, -4, 0), self.caption, "button", colour, MIDDLE)

    def _draw_plate(self, ink: Ink) -> str:
        """Return the colour for what is on it."""
        theme, usable = ink.theme, self.isEnabled()
        filled, hovered = usable and (self.kind == "primary" or self.isChecked()), self.skin.hovers_on(self)
        if filled or hovered or self.kind != "plain" or self.isDown():
            fill = theme.accent if filled else theme.hover if hovered else theme.panel
            edge = fill if filled else CLEAR if self.kind == "plain" else theme.border
            ink.plate(self.rect(), "pressed" if self.isDown() or self.isChecked() else "button", fill, edge)
        return theme.on_accent if filled else theme.text if usable else theme.disabled


class CommandButton(Button):
    """Mirrors an action, whose data names its icon. A click leaves the focus where it was, usually on the board."""

    def __init__(self, action: QAction, skin: Skin, *, caption: str | None = "", kind: Kind = "outlined") -> None:
        """`caption` is as in a `Command`."""
        super().__init__(skin, "", kind=kind, form="icon" if caption is None else "full")
        self._action, self._short, self._shown_at = action, caption, 0.0
        self._by_pointer = self._spoilt = False
        self.rash = False  # it gives something up, so a finger that was on its way to another button does not count
        self.first: Callable[[], bool] = lambda: False  # what a mouse or finger does instead, while this is true
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setCheckable(action.isCheckable())
        self.clicked.connect(self._trigger)
        action.changed.connect(self._mirror)
        self._mirror()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_at = time.monotonic()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if time.monotonic() - self._shown_at > _TOO_SOON:
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._by_pointer = self.isDown()
        super().mouseReleaseEvent(event)

    def event(self, event: QEvent) -> bool:
        """Qt makes a mouse of the first finger only, which may be a resting thumb."""
        if not (isinstance(event, QTouchEvent) and event.device().type() == QInputDevice.DeviceType.TouchScreen):
            return super().event(event)
        if event.type() == QEvent.Type.TouchBegin:
            self._spoilt = self.rash and time.monotonic() - self._shown_at < _TOO_SOON
        points = (point.position().toPoint() for point in event.points())
        inside = self.isEnabled() and not self._spoilt and any(map(self.rect().contains, points))
        self.setDown(inside and event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate))
        if inside and event.type() == QEvent.Type.TouchEnd:
            self._by_pointer = True
            self.click()
        event.accept()
        return True

    def _trigger(self) -> None:
        by_pointer, self._by_pointer = self._by_pointer, False
        if not (by_pointer and self.first()):
            self._action.trigger()
        self.setChecked(self._action.isChecked())

    def _mirror(self) -> None:
        action = self._action
        self.icon_name = action.data()
        if (caption := _(self._short) if self._short else action.iconText()) != self.caption:
            self.set_caption(caption, action.iconText())
        self.setAccessibleName(action.iconText())
        self.setToolTip(action.toolTip())
        self.setAccessibleDescription(action.property("keys") or " ")
        self.setEnabled(action.isEnabled())
        self.setChecked(action.isChecked())
