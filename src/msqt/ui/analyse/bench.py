"""Sharing the board's room with the editor's tools and its screenshot."""

from itertools import pairwise

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from msqt.app.analyse.screen import AnalyseScreen
from msqt.language import _
from msqt.rules.variants import variant_of
from msqt.ui.analyse.picture import MARGIN, PicturePane
from msqt.ui.analyse.tools import Form, Keypad
from msqt.ui.board.cursor import Cursor
from msqt.ui.input.actions import Actions
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.controls import column, scrolling

_WIDE = 44  # ems, from which the tools stand beside the board
_PICTURES_SHARE = 0.44
_PAD = 12  # px


class Bench:
    """Where the tools lie under the board, the tiles and the fields take turns."""

    def __init__(self, stage: QWidget, screen: AnalyseScreen, actions: Actions, cursor: Cursor, skin: Skin) -> None:
        self.screen, self._skin = screen, skin
        self.keypad, self.form = Keypad(skin, screen.pick), Form(screen, actions, skin)
        self.picture = PicturePane(screen, cursor, skin)
        self.more = Button(skin, _("Mines, Size and Edges"), "more", form="icon")
        self.more.setCheckable(True)
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._content = QWidget()
        column(self._content, self.keypad, self.form, spacing=_PAD).addStretch()
        self._tools = scrolling(self._content)
        self._parts = self._tools, self.more, self.picture
        for part in self._parts:
            part.setParent(stage)

    @property
    def needs(self) -> object:
        """All that `arrange` goes by, besides its room."""
        screen = self.screen
        shot = screen.draft.shot
        return screen.sketch.variant, shot and (shot.scan.lattice.shape, screen.shows_picture)

    def follow(self, board: QWidget) -> None:
        """Have Tab go on from the board to the tools."""
        controls = (each for part in self._parts for each in (part, *part.findChildren(QWidget)))
        stops = [
            each for each in controls if (each.focusPolicy() or each.parent() is self.keypad) and not each.focusProxy()
        ]
        for before, after in pairwise([board, *stops]):
            QWidget.setTabOrder(before, after)

    def refresh(self) -> None:
        self.keypad.show_brush(self.screen.brush, variant_of(self.screen.sketch.variant).most)
        self.form.refresh()
        self.picture.refresh()

    def hide(self) -> None:
        for part in self._parts:
            part.hide()

    def discard(self) -> None:
        for part in self._parts:
            part.hide()
            part.deleteLater()

    def arrange(self, room: QRect) -> QRect:
        """Return what is left for the board."""
        target, beside = self._skin.target, room.width() >= _WIDE * self._skin.em
        self.refresh()
        self.more.setVisible(not beside)
        self.keypad.setVisible(beside or not self.more.isChecked())
        self.form.setVisible(beside or self.more.isChecked())
        if beside:
            self._tools.setGeometry(room.left() + _PAD, room.top() + 4, width := 4 * target + _PAD, room.height() - 8)
            room = room.adjusted(width + 2 * _PAD, 0, 0, 0)
        else:
            width = room.width() - target - 8
            shown = self.form if self.more.isChecked() else self.keypad
            height = min(shown.heightForWidth(width), room.height() * 3 // 5)
            self._tools.setGeometry(room.left() + 2, room.bottom() - height - 3, width, height)
            self.more.setGeometry(room.right() - target - 3, room.bottom() - target - 3, target, target)
            room = room.adjusted(0, 0, 0, -height - 6)
        self._tools.show()
        return self._place_picture(room)

    def _place_picture(self, room: QRect) -> QRect:
        """Beside the board or above it, whichever leaves it the larger cells."""
        shot = self.screen.draft.shot
        self.picture.setVisible(bool(shot and self.screen.shows_picture))
        if not (shot and self.screen.shows_picture):
            return room
        high, wide = (cells + 2 * MARGIN for cells in shot.scan.lattice.shape)
        beside = min(_PICTURES_SHARE * room.width() / wide, (room.height() - 8) / high)
        above = min((room.width() - 8) / wide, _PICTURES_SHARE * room.height() / high)
        rows, columns = shot.scan.lattice.shape
        narrowed = min((room.width() - beside * wide) / columns, room.height() / rows)
        if narrowed >= min(room.width() / columns, (room.height() - above * high) / rows):
            self.picture.setGeometry(room.left(), room.top() + 4, width := round(beside * wide), room.height() - 8)
            return room.adjusted(width, 0, 0, 0)
        self.picture.setGeometry(room.left() + 4, room.top(), room.width() - 8, height := round(above * high))
        return room.adjusted(0, height, 0, 0)
