"""Small boards for the pages, and marks for the middle of a sentence, drawn as the board draws them."""

import base64
import html
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from msqt.rules.faces import Face, Faces
from msqt.rules.pattern import Step, kind_of
from msqt.rules.spec import Cell
from msqt.rules.variants import COUNTED, variant_of
from msqt.ui.board.item import corners_of
from msqt.ui.board.marks import Highlight, Overlay
from msqt.ui.board.tiles import Tiles
from msqt.ui.board.tiling import Tiling, largest_side
from msqt.ui.looks.theme import Theme
from msqt.words.diagram import CHIP, Look, Mark

_COPIED_CELL = 48  # px
_FACES = {"F": Face.FLAG, "?": Face.QUESTION, **{str(number): number for number in range(9)}}
_OVERLAYS: dict[str, Overlay] = {"+": Highlight.LIT, "v": Mark(Look.ANSWER_SAFE), "*": Mark(Look.ANSWER_MINED)}


class Picture(NamedTuple):
    variant: str
    faces: Faces
    overlays: Mapping[Cell, Overlay] | None = None
    theme: Theme | None = None  # if not the one in use

    def tiling_in(self, room: QSizeF) -> Tiling:
        (rows, columns), pattern = self.faces.shape, variant_of(self.variant).pattern
        return Tiling(pattern, rows, columns, largest_side(pattern, rows, columns, room.width(), room.height()))

    def drawn(self, theme: Theme, room: QSizeF, ratio: float) -> QPixmap:
        """Return it as large as fits."""
        (rows, columns), tiles = self.faces.shape, Tiles(self.tiling_in(room * ratio), self.theme or theme)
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


@lru_cache(maxsize=64)  # the gallery knows a picture by its identity
def drawn_as(variant: str, text: str) -> Picture:
    """`text` has a line for each row, and spaces between its cells. A sign that is no face is a hidden cell."""
    rows = [line.split() for line in text.splitlines()]
    faces = np.array([[_FACES.get(sign, Face.HIDDEN) for sign in signs] for signs in rows], np.int8)
    signs = ((row, column, sign) for row, signs in enumerate(rows) for column, sign in enumerate(signs))
    return Picture(variant, faces, {(row, column): _OVERLAYS[sign] for row, column, sign in signs if sign in _OVERLAYS})


@lru_cache(maxsize=64)
def of_variant(name: str, *, wide: bool = False) -> Picture:
    """A number, with the cells that it counts."""
    variant = variant_of(name)
    across, down = variant.pattern.step
    rows = 3 if down > 1.5 * across else 5  # tall cells would be too small
    columns = 7 if wide else 5
    middle = rows // 2, columns // 2
    if len(variant.steps[kind_of(middle)]) < variant.most:
        columns, middle = 5, (middle[0], 2)
    return counting(variant.steps[kind_of(middle)], (rows, columns), name)


def counting(steps: Collection[Step], size: tuple[int, int] = (5, 5), variant: str = "square") -> Picture:
    (row, column), faces = (size[0] // 2, size[1] // 2), np.full(size, Face.HIDDEN, np.int8)
    marks: dict[Cell, Overlay] = {(row + down, column + across): Highlight.LIT for down, across in steps}
    faces[row, column] = len(steps) if len(steps) in COUNTED else 0
    if len(steps) not in COUNTED:
        marks[row, column] = Mark(Look.BROKEN_CLUE, 0, str(len(steps)))
    return Picture(variant, faces, marks)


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
        Tiles(Tiling(variant_of("square").pattern, 1, 1, side), theme).draw_over(painter, (0, 0), mark)
    pixmap.save(file := QBuffer(), "PNG")
    return base64.b64encode(file.data().data()).decode()


def to_pass_on(picture: Picture, theme: Theme) -> QPixmap:
    """Return it on a margin of the window's colour."""
    board = picture.drawn(theme, QSizeF(*picture.faces.shape[::-1]) * _COPIED_CELL, 1)
    (pixmap := QPixmap(board.size() + QSize(_COPIED_CELL, _COPIED_CELL))).fill(theme.window)
    with QPainter(pixmap) as painter:
        painter.drawPixmap(_COPIED_CELL // 2, _COPIED_CELL // 2, board)
    return pixmap
