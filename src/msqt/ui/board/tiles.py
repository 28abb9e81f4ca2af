"""The pictures of cells and of the marks on them, drawn once for each size and theme."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QLineF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from msqt.rules.faces import Face, Faces
from msqt.rules.pattern import kind_of
from msqt.rules.spec import Cell
from msqt.ui.board.marks import Overlay, draw_cross, draw_overlay
from msqt.ui.board.tiling import MOST_CORNERS, Codes, Shape, Tiling
from msqt.ui.looks.outline import Coast, Outline, faded, pen, star
from msqt.ui.looks.theme import Theme

# A cell's code is all that its picture depends on: its face, and multiples of these.
_ZERO, DIM, WET, _COAST, COPY, _KIND, _LONGER = 10, 1 << 5, 1 << 6, 1 << 8, 1 << 24, 1 << 25, 1 << 27
VEIL = 0.56  # how much of a copy it hides
_LONGEST_RUN = 10
_BURST = "#ffe9a8"


class Tiles(dict[int, QPixmap]):
    """By its code, the picture of a cell or of a run of like cells. It is drawn when first asked for."""

    def __init__(self, tiling: Tiling, theme: Theme, before: "Tiles | None" = None) -> None:
        """If `before` differs only in size, its pictures stand in, stretched, until `sharpen` gets to them."""
        super().__init__()
        self.tiling, self.theme = tiling, theme
        self._alike = [tiling.shapes.index(shape) for shape in tiling.shapes]  # kinds that can share their tiles
        self._kinds = np.take(self._alike, tiling.kinds) * _KIND
        self._outlines = {shape: shape.outline() for shape in set(tiling.shapes)}
        self._overlays: dict[tuple[int, Overlay], QPixmap] = {}
        self.sort = theme, tiling.pattern, tiling.turned, self._alike
        # Each cell's picture, at whichever size it was last drawn.
        self.latest: dict[int, QPixmap] = before.latest if before is not None and before.sort == self.sort else {}
        self.stretched: list[int] = []

    def sharpen(self) -> None:
        """Draw one cell that is stretched. The runs and copies that were made of them go with the last."""
        if self.stretched:
            code = self.stretched.pop()
            self[code] = self._drawn(code)
        if not self.stretched:
            for made in [each for each in self if each >= _LONGER or each & COPY]:
                del self[made]
            self.latest = {code: pixmap for code, pixmap in self.latest.items() if code in self}  # none of another size

    def codes(self, faces: Faces) -> Codes:
        land = faces >= 0
        return self.tiling.coasts(land) * ~land * _COAST + (faces + _ZERO)

    def draw(self, painter: QPainter, codes: Codes, rows: range, columns: range) -> None:
        """A run of like cells is one picture, and most of a board is such runs."""
        area, tiling = np.s_[rows.start : rows.stop, columns.start : columns.stop], self.tiling
        shown = codes[area]
        starts = np.ones(shown.shape, bool)
        starts[:, 1:] = shown[:, 1:] != shown[:, :-1]
        starts[:, ::_LONGEST_RUN] = True
        firsts = np.flatnonzero(starts)
        row, column = np.divmod(firsts, len(columns))
        along = (column + columns.start) * tiling.stride + np.take(tiling.shifts, tiling.kinds[area][starts])
        runs = shown[starts] + self._kinds[area][starts] + _LONGER * (np.append(firsts[1:], shown.size) - firsts - 1)
        places = tiling.orient(along.tolist(), ((row + rows.start) * tiling.pitch).tolist())
        list(map(painter.drawPixmap, *places, map(self.__getitem__, runs.tolist())))  # quicker than a loop

    def draw_cell(self, painter: QPainter, code: int, cell: Cell) -> None:
        painter.drawPixmap(*self.tiling.corner(cell), self[code + self._kinds.item(cell)])

    def draw_over(self, painter: QPainter, cell: Cell, overlay: Overlay) -> None:
        if (key := (self._alike[kind_of(cell)], overlay)) not in self._overlays:
            shape = self.tiling.shape(cell)
            pixmap = self._overlays[key] = _blank(shape.size)
            with self._painting(pixmap, shape) as (drawing, outline):
                draw_overlay(drawing, overlay, self.theme, outline)
        painter.drawPixmap(*self.tiling.corner(cell), self._overlays[key])

    def __missing__(self, code: int) -> QPixmap:
        if code >= _LONGER:
            self[code] = self._run(code)
        elif code & COPY:
            self[code] = self[code - COPY].copy()
            with QPainter(self[code]) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(self[code].rect(), faded(self.theme.veil or self.theme.window, VEIL))
        elif code in self.latest:
            size = QSize(*self.tiling.shapes[code // _KIND].size)
            self[code] = self.latest[code].scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            self.stretched.append(code)
        else:
            self[code] = self._drawn(code)
        return self[code]

    def _run(self, code: int) -> QPixmap:
        (extra, single), tiling = divmod(code, _LONGER), self.tiling
        kind, single = divmod(single, _KIND)
        kinds = [kind ^ place % 2 for place in range(extra + 1)]
        starts = [place * tiling.stride + tiling.shifts[each] - tiling.shifts[kind] for place, each in enumerate(kinds)]
        sizes = [tiling.orient(*tiling.shapes[each].size) for each in (kind, kind ^ 1)]
        pixmap = self._ground(tiling.orient(starts[-1] + sizes[extra % 2][0], max(across for _along, across in sizes)))
        with QPainter(pixmap) as painter:
            for start, each in zip(starts, kinds, strict=True):
                painter.drawPixmap(*tiling.orient(start, 0), self[single + self._alike[each] * _KIND])
        return pixmap

    def _drawn(self, code: int) -> QPixmap:
        shape = self.tiling.shapes[code // _KIND]
        pixmap = self.latest[code] = self._ground(shape.size)
        with self._painting(pixmap, shape) as (painter, outline):
            _draw_cell(painter, code % _KIND, self.theme, outline, shape.shade)
        return pixmap

    def _ground(self, size: tuple[int, int]) -> QPixmap:
        """An opaque tile is copied, not blended, but only tiles that do not overlap can be opaque."""
        return _blank(size, self.theme.window if self.tiling.is_seamless else None)

    @contextmanager
    def _painting(self, pixmap: QPixmap, shape: Shape) -> Iterator[tuple[QPainter, Outline]]:
        outline = self._outlines[shape]
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(shape.centre.real, shape.centre.imag)
            painter.scale(1 / outline.pixel, 1 / outline.pixel)
            yield painter, outline


def _blank(size: tuple[int, int], colour: str | None = None) -> QPixmap:
    (pixmap := QPixmap(*size)).fill(colour or Qt.GlobalColor.transparent)
    return pixmap


def _draw_cell(painter: QPainter, code: int, theme: Theme, cell: Outline, shade: int) -> None:
    face, bits, count = code % DIM - _ZERO, code // _COAST, range(len(cell.corners))
    if face >= 0:
        theme.draw_open(painter, cell, theme.open[shade])
        if wet := code % _COAST // WET:  # from the crest, at 1, to the depths
            painter.fillPath(cell.path(), faded(theme.tide, 0.17 * wet) if wet > 1 else faded(theme.foam, 0.45))
        if face:
            theme.draw_number(painter, str(face), theme.disabled if code & DIM else theme.numbers[face - 1])
        return
    coast = Coast([bool(bits >> n & 1) for n in count], [bool(bits >> (MOST_CORNERS + n) & 1) for n in count])
    colours: dict[int, str] = {Face.EXPLODED: theme.blast, Face.SWEPT: theme.swept}
    if face == Face.MINE and theme.bares_mines:
        theme.draw_open(painter, cell, theme.open[shade])
    else:
        theme.draw_hidden(painter, cell, colours.get(face, theme.hidden[shade]), coast)
    if face == Face.BEYOND:
        painter.fillPath(cell.path(), faded(theme.veil or theme.window, 0.72))
        painter.setPen(pen(faded(theme.muted, 0.7), 6))
        painter.drawLines([QLineF(-22, 4, 4, -22), QLineF(-4, 22, 22, -4)])
    elif face == Face.QUESTION:
        theme.draw_number(painter, "?", theme.on_hidden)
    elif face in (Face.FLAG, Face.WRONG_FLAG, Face.SWEPT):
        theme.draw_flag(painter, theme.gold if face == Face.SWEPT else theme.flag)
    elif face == Face.MINE:
        theme.draw_mine(painter, theme.mine, theme.foam if theme.bares_mines else theme.hidden[0])
    elif face == Face.EXPLODED:
        painter.fillPath(star(42, 28), QColor(_BURST))
        painter.scale(0.72, 0.72)
        theme.draw_mine(painter, "#2b0a0c", _BURST)
    if face == Face.WRONG_FLAG:
        draw_cross(painter, theme)
