"""The one item in the scene. It holds a picture of the game, never the game."""

from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum, auto
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from msqt.rules.faces import Face, Faces, blank
from msqt.rules.spec import Cell
from msqt.ui.board.marks import Highlight, Overlay
from msqt.ui.board.tiles import COPY, VEIL, Tiles
from msqt.ui.board.tiling import Codes
from msqt.ui.board.wrapping import Place, Wrapping
from msqt.words.diagram import Diagram

if TYPE_CHECKING:
    from msqt.ui.board.diagram import DiagramPainter

_FEW_CELLS = 24  # beyond this, one rectangle around all the changes is cheaper than one for each


class Layer(IntEnum):
    """Marks are painted in this order."""

    POINTER = auto()
    ODDS = auto()
    COUNTED = auto()
    WAVE = auto()  # over the diagram
    EDITING = auto()
    CURSOR = auto()


_ECHO = 0.25  # the strength of a counted cell's outline, away from its number
_ON_COPIES = {Layer.ODDS: 1 - VEIL, Layer.WAVE: 1 - VEIL, Layer.CURSOR: 0.3}  # how strongly marks show there


class BoardItem(QGraphicsItem):
    """It is told of cells, and draws them at their places."""

    def __init__(self, tiles: Tiles, wrapping: Wrapping) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)  # fills `exposedRect`
        self._dimmed, self._bounds, self.diagram = False, QRectF(), Diagram()
        self.restyle(tiles, wrapping, 1.0, clear=True)

    def restyle(self, tiles: Tiles, wrapping: Wrapping, ratio: float, *, clear: bool) -> None:
        """`clear` is for another board."""
        self.prepareGeometryChange()
        self.tiles, self.tiling, self.wrapping, self.ratio = tiles, tiles.tiling, wrapping, ratio
        if clear:
            self.faces: Faces = blank(wrapping.spec, Face.HIDDEN)
            self.marks: dict[Layer, Mapping[Cell, Overlay]] = {layer: {} for layer in Layer}
            self._tints: Codes | int = 0
            self.diagram = Diagram()
            self._counter: Cell | None = None
        self._painter: DiagramPainter | None = None  # until it is wanted
        self._plain = tiles.codes(wrapping.spread(self.faces))
        self._codes = self._tinted(self._tints)
        self._bounds = QRectF(0, 0, self.tiling.size[0] / ratio, self.tiling.size[1] / ratio)
        self._corners = [(path.boundingRect(), path) for path in corners_of(tiles)]
        self.update()

    def show_faces(self, faces: Faces, tints: Codes | int = 0) -> None:
        """`tints` are multiples of the tiles' DIM and WET."""
        self._plain = self._plain if faces is self.faces else self.tiles.codes(self.wrapping.spread(faces))
        codes = self._tinted(tints)
        changed = np.flatnonzero(codes != self._codes)[: _FEW_CELLS + 1]
        self.faces, self._tints, self._codes, self._painter = faces, tints, codes, None
        self._repaint([divmod(index, codes.shape[1]) for index in changed.tolist()])

    def show_marks(self, layer: Layer, marks: Mapping[Cell, Overlay]) -> None:
        before, self.marks[layer] = self.marks[layer], marks
        if before or marks:
            self._repaint({at for cell, _ in before.items() ^ marks.items() for at in self.wrapping.places_of(cell)})

    def show_counted(self, number: Cell | None, cells: Iterable[Cell]) -> None:
        if self.wrapping.wraps and number != self._counter:  # a cell that both count may stand out elsewhere now
            self.show_marks(Layer.COUNTED, {})
        self._counter = number
        self.show_marks(Layer.COUNTED, dict.fromkeys(cells, Highlight.COUNTED))

    def show_diagram(self, diagram: Diagram, *, dimmed: bool) -> None:
        """If the board is `dimmed`, the cells that the diagram marks are spared."""
        if (diagram, dimmed) != (self.diagram, self._dimmed):
            self.diagram, self._dimmed, self._painter = diagram, dimmed, None
            self.scene().update(self._bounds)

    def cell_rect(self, cell: Cell) -> QRectF:
        return self._rect(self.wrapping.home_of(cell))

    def place_at(self, point: QPointF) -> Place | None:
        return self.tiling.cell_at(point.x() * self.ratio, point.y() * self.ratio)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        exposed, tiles = QTransform.fromScale(self.ratio, self.ratio).mapRect(option.exposedRect), self.tiles
        rows, columns = self.tiling.within(exposed.left(), exposed.top(), exposed.right(), exposed.bottom())
        self._align_with_device_pixels(painter)
        if rows and columns:
            tiles.draw(painter, self._codes, rows, columns)
        for layer, marks in self.marks.items():
            if layer is Layer.WAVE and self.diagram.marks:
                self._paint_diagram(painter)
            if layer is Layer.CURSOR:
                self._round_off(painter, exposed)
            for cell, mark in marks.items():
                for place in self.wrapping.places_of(cell):
                    if place[0] in rows and place[1] in columns:
                        painter.setOpacity(self._strength(layer, cell, place))
                        tiles.draw_over(painter, place, mark)
            if marks:
                painter.setOpacity(1)

    def _strength(self, layer: Layer, cell: Cell, place: Place) -> float:
        if layer is Layer.COUNTED and self._counter:
            return 1 if place == self.wrapping.beside(self._counter, cell) else _ECHO
        return _ON_COPIES.get(layer, 1) if self._codes.item(place) & COPY else 1

    def _tinted(self, tints: Codes | int) -> Codes:
        codes = self._plain + (tints if isinstance(tints, int) else self.wrapping.spread(tints))
        return codes + self.wrapping.copies * COPY if self.wrapping.wraps else codes

    def _rect(self, place: Place) -> QRectF:
        (x, y), (width, height), ratio = self.tiling.corner(place), self.tiling.shape(place).size, self.ratio
        return QRectF(x / ratio, y / ratio, width / ratio, height / ratio)

    def _paint_diagram(self, painter: QPainter) -> None:
        from msqt.ui.board.diagram import DiagramPainter  # the start can do without it

        if not self._painter:
            diagram, faces = self.wrapping.placed(self.diagram), self.wrapping.spread(self.faces)
            self._painter = DiagramPainter(diagram, self.tiles, faces, self.ratio)
        self._painter.paint(painter, self._codes, dimmed=self._dimmed)

    def _round_off(self, painter: QPainter, exposed: QRectF) -> None:
        for rect, corner in self._corners:
            if rect.intersects(exposed):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(corner, QColor(self.tiles.theme.window))
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def _align_with_device_pixels(self, painter: QPainter) -> None:
        """At 125% or 150% scaling, the view's origin can fall between two pixels."""
        device = painter.deviceTransform()
        wanted = QTransform.fromTranslate(round(device.dx()), round(device.dy()))
        painter.setWorldTransform(wanted * device.inverted()[0], combine=True)

    def _repaint(self, places: Collection[Place]) -> None:
        """The item's own `update` would come a frame later than the scene's, and so tear a move in two."""
        for rect in [self._bounds] if len(places) > _FEW_CELLS else map(self._rect, places):
            self.scene().update(rect)


def corners_of(tiles: Tiles) -> list[QPainterPath]:
    """Return what is cut off a board that is a rectangle, to round it."""
    (width, height), reach, corners = tiles.tiling.size, 0.3 * tiles.tiling.side, []
    for x, y in ((0, 0), (width, 0), (0, height), (width, height)):
        path = QPainterPath(QPointF(x, y))
        path.lineTo(x - reach if x else reach, y)
        path.quadTo(x, y, x, y - reach if y else reach)
        corners.append(path)
    return corners if tiles.tiling.is_seamless and tiles.theme.rounding else []
