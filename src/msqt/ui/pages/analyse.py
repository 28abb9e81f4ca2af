"""Where an analysis starts, and the question of what a text means."""

from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent

from msqt.app.analyse.page import AnalysePage
from msqt.app.charts import Row
from msqt.app.sharing.meanings import MeaningsPage
from msqt.language import _
from msqt.rules.faces import Faces
from msqt.ui.board.pictures import Picture, drawn_as, of_variant
from msqt.ui.looks.skin import Skin, icon, theme_named
from msqt.ui.looks.theme import Theme
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.layout import Columns, Section
from msqt.ui.widgets.tiles import Tile

_ARROW = 26  # px
_STUCK = "0 1 # # # #\n0 1 # # # #\n1 2 # # # #\n# # # # # #"
_SOLVED = "0 1 # # # #\n0 1 # # # #\n1 2 v # # #\n# # # # # #"


class AnalyseView(PageView[AnalysePage]):
    widest = 64

    def __init__(self, page: AnalysePage, skin: Skin) -> None:
        super().__init__(page, skin)
        app = page.app
        other = _("Or paste a position as text, or drop a file on this window")
        self.paste = Tile(skin, Row(_("Paste a screenshot"), other), picture=_screenshot_read, above=True)
        self.paste.runs(partial(app.run, "paste"))
        self.buttons = [Button(skin, _("Open File…")).runs(partial(app.run, "open_file"))]
        self.positions, self.empty = (
            [_tile(skin, row, variant, faces).runs(run) for row, variant, faces, run in starts]
            for starts in (page.positions, page.empty_boards)
        )
        top = Columns(skin, [self.paste, *self.positions], 14, [2, *[1] * len(self.positions)])
        (boards := Columns(skin, self.empty, 7)).most_count = len(self.empty)
        for tile in self.empty:
            tile.fellows = self.empty
        self.first = self.paste
        self.lay_out(top, Section(_("Or set one up on an empty board"), boards))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for tile in (self.paste, *self.positions):
            tile.tallest_picture = min(13 * self.skin.em, self.width() // 4)
            tile.updateGeometry()


class MeaningsView(PageView[MeaningsPage]):
    widest = 44

    def __init__(self, page: MeaningsPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.tiles = [_tile(skin, *each[:3]).runs(partial(page.choose, each)) for each in page.meanings]
        self.first = self.tiles[0]
        self.lay_out(Columns(skin, self.tiles, 10))


def _tile(skin: Skin, row: Row, variant: str, faces: Faces | None) -> Tile:
    picture = of_variant(variant, wide=True) if faces is None else Picture(variant, faces)
    tile = Tile(skin, row, picture=picture.drawn, above=True)
    tile.tallest_picture, tile.types = 80 if faces is None else 13 * skin.em, ("button", "button")
    return tile


def _screenshot_read(theme: Theme, room: QSizeF, ratio: float) -> QPixmap:
    """Another game's board, and what msqt makes of it."""
    half, gap = QSizeF(room.width() / 2 - _ARROW, room.height()), 2 * _ARROW
    before = drawn_as("square", _STUCK).drawn(theme_named("retro"), half, ratio)
    after = drawn_as("square", _SOLVED).drawn(theme, half, ratio)
    width, height = before.deviceIndependentSize().toSize().toTuple()
    (pixmap := QPixmap(QSize(2 * width + gap, height) * ratio)).fill(Qt.GlobalColor.transparent)
    pixmap.setDevicePixelRatio(ratio)
    with QPainter(pixmap) as painter:
        painter.drawPixmap(0, 0, before)
        painter.drawPixmap(width + _ARROW // 2, (height - _ARROW) // 2, icon("next", theme.text, _ARROW, ratio))
        painter.drawPixmap(width + gap, 0, after)
    return pixmap
