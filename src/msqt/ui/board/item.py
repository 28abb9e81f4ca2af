"""The one item in the scene. It holds a picture of the game, never the game."""

from collections.abc import Collection, Mapping
from enum import IntEnum, auto
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell
from msqt.ui.board.marks import Overlay
from msqt.ui.board.tiles import Tiles
from msqt.ui.board.tiling import Codes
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
    CURSOR = auto()


class BoardItem(QGraphicsItem):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)  # fills `exposedRect`
        self._dimmed, self._bounds, self.diagram = False, QRectF(), Diagram()
        self.restyle(tiles, 1.0, clear=True)

    def restyle(self, tiles: Tiles, ratio: float, *, clear: bool) -> None:
        """`clear` is for another board."""
        self.prepareGeometryChange()
        self.tiles, self.tiling, self.ratio = tiles, tiles.tiling, ratio
        if clear:
            self.faces: Faces = np.full(self.tiling.kinds.shape, Face.HIDDEN, np.int8)
            self.marks: dict[Layer, Mapping[Cell, Overlay]] = {layer: {} for layer in Layer}
            self._tints: Codes | int = 0
            self.diagram = Diagram()
        self._painter: DiagramPainter | None = None  # until it is wanted
        self._plain = tiles.codes(self.faces)
        self._codes = self._plain + self._tints
        self._bounds = QRectF(0, 0, self.tiling.size[0] / ratio, self.tiling.size[1] / ratio)
        self._corners = [(path.boundingRect(), path) for path in corners_of(tiles)]
        self.update()

    def show_faces(self, faces: Faces, tints: Codes | int = 0) -> None:
        """`tints` are multiples of the tiles' DIM and WET."""
        self._plain = self._plain if faces is self.faces else self.tiles.codes(faces)
        codes = self._plain + tints
        changed = np.flatnonzero(codes != self._codes)[: _FEW_CELLS + 1]
        self.faces, self._tints, self._codes, self._painter = faces, tints, codes, None
        self._repaint([divmod(index, faces.shape[1]) for index in changed.tolist()])

    def show_marks(self, layer: Layer, marks: Mapping[Cell, Overlay]) -> None:
        before, self.marks[layer] = self.marks[layer], marks
        if before or marks:
            self._repaint({cell for cell, _ in before.items() ^ marks.items()})

    def show_diagram(self, diagram: Diagram, *, dimmed: bool) -> None:
        """If the board is `dimmed`, the cells that the diagram marks are spared."""
        if (diagram, dimmed) != (self.diagram, self._dimmed):
            self.diagram, self._dimmed, self._painter = diagram, dimmed, None
            self.scene().update(self._bounds)

    def cell_rect(self, cell: Cell) -> QRectF:
        (x, y), (width, height), ratio = self.tiling.corner(cell), self.tiling.shape(cell).size, self.ratio
        return QRectF(x / ratio, y / ratio, width / ratio, height / ratio)

    def cell_at(self, point: QPointF) -> Cell | None:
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
                if cell[0] in rows and cell[1] in columns:
                    tiles.draw_over(painter, cell, mark)

    def _paint_diagram(self, painter: QPainter) -> None:
        from msqt.ui.board.diagram import DiagramPainter  # the start can do without it

        self._painter = self._painter or DiagramPainter(self.diagram, self.tiles, self.faces, self.ratio)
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

    def _repaint(self, cells: Collection[Cell]) -> None:
        """The item's own `update` would come a frame later than the scene's, and so tear a move in two."""
        for rect in [self._bounds] if len(cells) > _FEW_CELLS else map(self.cell_rect, cells):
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
