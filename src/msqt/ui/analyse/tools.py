"""The editor's tiles, and the fields for the rest of the position."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, QSignalBlocker, QSize, QSizeF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPaintEvent, QResizeEvent, QValidator
from PySide6.QtWidgets import QAbstractButton

from msqt.app.analyse.screen import AnalyseScreen
from msqt.app.commands import COMMANDS
from msqt.language import N_, _
from msqt.rules.faces import Face
from msqt.rules.sketch import EDGES, Edge
from msqt.rules.spec import HEIGHTS, WIDTHS, size_steps
from msqt.rules.variants import variant_of
from msqt.ui.board.pictures import Picture
from msqt.ui.input.actions import Actions
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button, CommandButton
from msqt.ui.widgets.controls import Region, column
from msqt.ui.widgets.fields import NumberField, field
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.layout import Columns, grows_down
from msqt.ui.widgets.menu import Menu
from msqt.ui.widgets.tiles import ARROWS
from msqt.words.cells import content
from msqt.words.phrases import capitalised

_CUTS: dict[Edge, str] = {
    "top": N_("Cut at the Top"),
    "bottom": N_("Cut at the Bottom"),
    "left": N_("Cut at the Left"),
    "right": N_("Cut at the Right"),
}
_MOST_NUMBERS = 12


class Key(QAbstractButton):
    """A tile to paint with. The one with no face asks about a cell instead."""

    def __init__(self, keypad: "Keypad", skin: Skin, face: int | None) -> None:
        super().__init__(keypad)
        self._keypad, self._skin, self.face = keypad, skin, face
        self.setCheckable(True)
        self.setAutoExclusive(True)  # which a reader calls a radio button
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(_("Ask about a cell") if face is None else capitalised(content(face)))
        self.setAccessibleDescription(" ")
        self.setToolTip(self.accessibleName())

    def nextCheckState(self) -> None:
        """The editor decides."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(event.key()):
            keys = self._keypad.shown
            keys[(keys.index(self) + step) % len(keys)].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            theme, area = ink.theme, QRectF(self.rect())
            lit = self._skin.hovers_on(self) or self.isDown()
            if lit or self.isChecked():
                ink.plate(area, "button", *[theme.accent if self.isChecked() else theme.border] * 2)
            if self.face is None:
                ink.plate(area.adjusted(4, 4, -4, -4), "button", theme.panel, theme.border)
                ink.icon(area.center(), "pointer", theme.text)
            else:
                tile = Picture("square", np.full((1, 1), self.face, np.int8))
                room = QSizeF(self.height(), self.height()) - QSizeF(8, 8)
                ink.drawPixmap(
                    (self.width() - self.height()) // 2 + 4, 4, tile.drawn(theme, room, self.devicePixelRatioF())
                )
                if self.face >= 0:  # an open cell may have the window's colour
                    ink.ring(QRectF((self.width() - self.height()) // 2 + 4, 4, *room.toTuple()), theme.border, 1, -4)
            ink.focus_ring()


class Keypad(Region):
    def __init__(self, skin: Skin, pick: Callable[[int | None], None]) -> None:
        super().__init__(_("Tiles"))
        self._skin, self._pick, self._most = skin, pick, 8
        self._brush: int | None = None
        self.keys = {face: Key(self, skin, face) for face in (None, Face.HIDDEN, Face.FLAG, *range(_MOST_NUMBERS + 1))}
        for face, key in self.keys.items():
            key.clicked.connect(lambda _checked=False, face=face: pick(face))
            key.toggled.connect(partial(self._toggled, face))
        grows_down(self)

    @property
    def shown(self) -> list[Key]:
        return [key for face, key in self.keys.items() if (face or 0) <= self._most]

    def show_brush(self, brush: int | None, most: int) -> None:
        self._brush = brush
        if most != self._most:
            self._most = most
            self.updateGeometry()
            self._arrange()
        for face, key in self.keys.items():
            key.setChecked(face == brush)
            key.setVisible((face or 0) <= most)
            # A click leaves the focus on the board, and Tab comes in at the brush.
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if face == brush else Qt.FocusPolicy.NoFocus)

    def heightForWidth(self, width: int) -> int:
        return -(-len(self.shown) // self._across(width)) * self._skin.target

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _toggled(self, face: int | None, on: bool) -> None:
        """A screen reader's action sets a radio button without clicking it."""
        if on and face != self._brush:
            self.keys[self._brush].setChecked(True)
            self._pick(face)

    def _across(self, width: int) -> int:
        rows = -(-len(self.shown) // max(1, width // self._skin.target))
        return -(-len(self.shown) // rows)

    def _arrange(self) -> None:
        side, across = self._skin.target, self._across(self.width())
        left = (self.width() - across * side) // 2
        for index, key in enumerate(self.shown):
            key.setGeometry(left + index % across * side, index // across * side, side, side)


class CountField(NumberField):
    """Emptying it makes the count unknown. It then says so, since Orca passes an empty field in silence."""

    def __init__(self) -> None:
        super().__init__(0, WIDTHS[-1] * HEIGHTS[-1], 0)
        self.setSpecialValueText(_("Unknown"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.text() == self.specialValueText():  # what is typed replaces the word, wherever the caret is
            self.selectAll()
        super().keyPressEvent(event)

    def valueFromText(self, text: str) -> int:
        return super().valueFromText(text) if text.isdecimal() else 0

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(text, position) if text else (QValidator.State.Acceptable, text, position)


class Form(Region):
    def __init__(self, screen: AnalyseScreen, actions: Actions, skin: Skin) -> None:
        super().__init__(_("Board"))
        self._screen, self._actions = screen, actions
        self.mines, self.columns, self.rows = (
            CountField(),
            NumberField(1, WIDTHS[-1], 1),
            NumberField(1, HEIGHTS[-1], 1),
        )
        self.mines.valueChanged.connect(lambda count: screen.set_count(count or None))
        for side in (self.columns, self.rows):
            side.setKeyboardTracking(False)  # the 1 in 16 is no size to show
            side.valueChanged.connect(lambda: screen.resize(self.rows.value(), self.columns.value()))
        self.edges = Button(skin, _("Edges"), "cut").runs(self._drop_edges)
        self.copy = Button(skin, _("Copy"), "copy").runs(self._drop_copies)
        self._picture = CommandButton(actions["picture"], skin, caption=COMMANDS["picture"].caption)
        mines, *sides = map(field, (_("Mines"), _("Width"), _("Height")), (self.mines, self.columns, self.rows))
        buttons = Columns(skin, [self.edges, self.copy, self._picture], 9.5, gap=6)
        column(self, mines, Columns(skin, sides, 9.5, gap=6), buttons, spacing=8)

    def refresh(self) -> None:
        sketch = self._screen.sketch
        for control, value, step in zip(
            (self.rows, self.columns, self.mines),
            (*sketch.faces.shape, sketch.count or 0),
            (*size_steps(sketch.variant), 1),
            strict=True,
        ):
            control.setSingleStep(step)
            if control.value() != value:  # or typing would be upset
                with QSignalBlocker(control):
                    control.setValue(value)
        self.mines.setEnabled(not sketch.cuts)
        self._picture.setVisible(self._screen.draft.shot is not None)

    def _drop_edges(self) -> None:
        screen, sketch, menu = self._screen, self._screen.sketch, Menu(_("Edges"), self.edges)
        for edge in EDGES:
            _add(menu, _(_CUTS[edge]), partial(screen.toggle_cut, edge), on=edge in sketch.cuts)
        menu.addSeparator()
        _add(menu, _("Wrap Around"), screen.toggle_wrap, on=variant_of(sketch.variant).wraps)
        menu.drop_from(self.edges, menu.actions()[0], once=True)

    def _drop_copies(self) -> None:
        menu = Menu(_("Copy"), self.copy)
        for name, label in (("share", _("Copy as Text")), ("copy_picture", _(COMMANDS["copy_picture"].label))):
            _add(menu, f"{label}\t{self._actions.keymap.shown(name)}", partial(self._screen.app.run, name))
        menu.drop_from(self.copy, menu.actions()[0], once=True)


def _add(menu: Menu, label: str, run: Callable[[], object], *, on: bool | None = None) -> None:
    item = QAction(label, menu, checkable=on is not None, checked=bool(on))
    item.triggered.connect(lambda: run())
    menu.addAction(item)
