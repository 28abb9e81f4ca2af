"""Small boards for the pages, and marks for the middle of a sentence, drawn as the board draws them."""

import base64
import html
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell, Spec, neighbours
from msqt.ui.board.item import corners_of
from msqt.ui.board.marks import Highlight, Overlay
from msqt.ui.board.tiles import Tiles
from msqt.ui.board.tiling import Tiling, largest_side, pattern_of
from msqt.ui.looks.theme import Theme
from msqt.words.diagram import CHIP, Look, Mark

_FACES = {"F": Face.FLAG, "?": Face.QUESTION, **{str(number): number for number in range(9)}}
_OVERLAYS: dict[str, Overlay] = {"+": Highlight.LIT, "v": Mark(Look.ANSWER_SAFE), "*": Mark(Look.ANSWER_MINED)}


class Picture(NamedTuple):
    variant: str
    faces: Faces
    overlays: Mapping[Cell, Overlay] | None = None
    theme: Theme | None = None  # if not the one in use

    def drawn(self, theme: Theme, room: QSizeF, ratio: float) -> QPixmap:
        """Return it as large as fits."""
        (rows, columns), pattern, theme = self.faces.shape, pattern_of(self.variant), self.theme or theme
        side = largest_side(pattern, rows, columns, room.width() * ratio, room.height() * ratio)
        tiles = Tiles(Tiling(pattern, rows, columns, side), theme)
        (pixmap := QPixmap(*tiles.tiling.size)).fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            tiles.draw(painter, tiles.codes(self.faces), range(rows), range(columns))
            for cell, overlay in (self.overlays or {}).items():
                tiles.draw_over(painter, cell, overlay)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            for corner in corners_of(tiles):
                painter.fillPath(corner, Qt.GlobalColor.black)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap


def drawn_as(variant: str, text: str) -> Picture:
    """`text` has a line for each row, and spaces between its cells. A sign that is no face is a hidden cell."""
    rows = [line.split() for line in text.splitlines()]
    faces = np.array([[_FACES.get(sign, Face.HIDDEN) for sign in signs] for signs in rows], np.int8)
    signs = ((row, column, sign) for row, signs in enumerate(rows) for column, sign in enumerate(signs))
    return Picture(variant, faces, {(row, column): _OVERLAYS[sign] for row, column, sign in signs if sign in _OVERLAYS})


def neighbourhood(variant: str, columns: int = 7) -> Picture:
    """A number, with the cells that it counts."""
    middle, faces = (2, columns // 2), np.full((5, columns), Face.HIDDEN, np.int8)
    counted = neighbours(Spec(columns, 5, 1, variant), middle)
    faces[middle] = len(counted)
    return Picture(variant, faces, dict.fromkeys(counted, Highlight.LIT))


def as_html(markup: str, theme: Theme, line: int) -> str:
    """Return a frame's words as rich text, with the very marks that are on the board."""

    def replace(chip: re.Match[str]) -> str:
        mark = Mark.of_chip(chip)
        size = f'width="{line - 2}" height="{line - 2}" style="vertical-align: middle"'
        return f'<img src="data:image/png;base64,{_png(mark, theme, 3 * line)}" {size}>'

    return CHIP.sub(replace, html.escape(markup.strip())).replace("\n", "<br>")


@lru_cache(maxsize=64)
def _png(mark: Mark, theme: Theme, side: int) -> str:
    (pixmap := QPixmap(side, side)).fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        Tiles(Tiling(pattern_of("square"), 1, 1, side), theme).draw_over(painter, (0, 0), mark)
    pixmap.save(file := QBuffer(), "PNG")
    return base64.b64encode(file.data().data()).decode()
