"""Painting an explanation over the cells: the outlines, the marks, the lines, and last what is written."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from msqt.rules.faces import Face, Faces
from msqt.ui.board.drafting import Draft, Stroke, unit
from msqt.ui.board.marks import INK, draw_mark, ink_of
from msqt.ui.board.tiles import COPY, Tiles
from msqt.ui.board.tiling import Codes
from msqt.ui.looks import strokes
from msqt.ui.looks.outline import faded, pen, point, polygon
from msqt.ui.looks.theme import Theme
from msqt.words.diagram import RINGS, Diagram, Group, Look, Tie

_LEAST_LABEL, _LEAST_BADGE = 15, 13  # px high
_SHOWS_ITS_FACE = Look.LIT, Look.CHOSEN, Look.IN_EXAMPLE, *RINGS


class DiagramPainter:
    def __init__(self, diagram: Diagram, tiles: Tiles, faces: Faces, ratio: float) -> None:
        self._diagram, self._tiles, self._faces, self._ratio = diagram, tiles, faces, ratio
        self._draft, self._side, self._theme = Draft(diagram, tiles.tiling, faces), tiles.tiling.side, tiles.theme

    def paint(self, painter: QPainter, codes: Codes, *, dimmed: bool) -> None:
        tiles, theme, draft, faces = self._tiles, self._theme, self._draft, self._faces
        marks = {cell: mark for cell, mark in self._diagram.marks.items() if faces.item(cell) != Face.EXPLODED}
        if dimmed:
            painter.fillRect(QRectF(0, 0, *tiles.tiling.size), faded(theme.window, theme.dimming))
        for cell, mark in self._diagram.marks.items():
            # A flag that nothing proves is no evidence, so it is covered. What a loss has shown stays.
            bared = mark.look is Look.COUNTED and faces.item(cell) in (Face.MINE, Face.WRONG_FLAG)
            covered = cell in marks and mark.look not in _SHOWS_ITS_FACE and not bared
            if (dimmed or covered) and not mark.dimmed:
                tiles.draw_cell(painter, (codes.item(cell) & ~COPY) + covered * (Face.HIDDEN - faces.item(cell)), cell)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for group in self._diagram.groups:
            self._outline(painter, group)
        for cell, mark in marks.items():
            faint = mark.dimmed or (mark.look is Look.IN_EXAMPLE and codes.item(cell) & COPY)
            painter.setOpacity(0.45 if faint else 1)
            tiles.draw_over(painter, cell, mark)
        painter.setOpacity(1)
        for stroke in draft.strokes:  # each over the last, so that a line can be followed through a crossing
            self._line(painter, stroke, halo=True)
            self._line(painter, stroke, halo=False)
            if stroke.tie in (Tie.CAUSE, Tie.EFFECT):
                self._arrowhead(painter, stroke)
        for spot, group in draft.labels:
            self._enter(painter, spot, max(0.46 * self._side, _LEAST_LABEL * self._ratio))
            _draw_label(painter, group, theme)
            painter.restore()
        for spot, mark in draft.badges:
            self._enter(painter, spot, max((0.46 if mark.figure else 0.6) * self._side, _LEAST_BADGE * self._ratio))
            draw_mark(painter, mark, theme)
            painter.restore()
        painter.restore()

    def _enter(self, painter: QPainter, spot: complex, height: float) -> None:
        """Go to a space in which so many pixels are 100, and which does not reach over the board's edge."""
        (width, depth), half = self._tiles.tiling.size, height / 2
        painter.save()
        painter.translate(min(max(spot.real, half), width - half), min(max(spot.imag, half), depth - half))
        painter.scale(height / 100, height / 100)

    def _outline(self, painter: QPainter, group: Group) -> None:
        """It runs inside the cells, so that two groups side by side each keep their own."""
        area, colour = QPainterPath(), self._theme.outlines[group.style]
        area.setFillRule(Qt.FillRule.WindingFill)
        for cell in group.cells:
            area.addPolygon(polygon(*self._draft.corners(cell)))
            area.closeSubpath()
        painter.strokePath(area, pen(faded(colour, 0.45), self._ratio))  # so that its cells can be counted
        area, width = area.simplified(), max(2, round(0.085 * self._side))
        painter.save()
        painter.setClipPath(area, Qt.ClipOperation.IntersectClip)
        painter.fillPath(area, faded(colour, 0.14))
        for ink, reach in ((colour, width + self._ratio), (INK, self._ratio)):
            painter.strokePath(area, pen(ink, 2 * reach))
        painter.restore()

    def _line(self, painter: QPainter, stroke: Stroke, *, halo: bool) -> None:
        """The halo keeps it clear on sea and on sand alike."""
        faint, width = stroke.tie is Tie.HAS, max(1.6 * self._ratio, 0.05 * self._side)
        colour = faded(self._theme.panel, 0.75) if halo else QColor(ink_of(stroke.ring, self._theme))
        line = pen(colour, width * (0.7 if faint else 1) + halo * 2 * self._ratio)
        if faint and not halo:
            line.setDashPattern([1, 2.5])
        path = QPainterPath(point(stroke.start))
        path.quadTo(point(stroke.control), point(stroke.end))
        painter.strokePath(path, line)
        if stroke.dotted_end:
            painter.setPen(pen(colour, 3 * width + halo * 2 * self._ratio))
            painter.drawPoint(point(stroke.end))

    def _arrowhead(self, painter: QPainter, stroke: Stroke) -> None:
        way = unit(stroke.end - stroke.control) * max(0.22 * self._side, 6 * self._ratio)
        tip = stroke.end + 0.2 * way
        painter.setPen(pen(self._theme.panel, self._ratio))
        painter.setBrush(QColor(ink_of(stroke.ring, self._theme)))
        painter.drawPolygon(polygon(tip, tip - way * (1.15 + 0.55j), tip - way * (1.15 - 0.55j)))


def _draw_label(painter: QPainter, group: Group, theme: Theme) -> None:
    """It has its number's shape, drawn out."""
    words = strokes.width_of(group.label, 60)
    half, shape = words / 2 + 52, QPainterPath()
    if group.style < 2:
        radius = 14 if group.style else 50
        shape.addRoundedRect(QRectF(-half, -50, 2 * half, 100), radius, radius)
    elif group.style == 2:
        ends = [half - 22 - 50j, half + 12, half - 22 + 50j]
        shape.addPolygon(polygon(*ends, *(-corner for corner in ends), ends[0]))
    else:
        shape.addPolygon(polygon(-half - 50j, half - 50j, half + 36j, 68j, -half + 36j, -half - 50j))
    painter.setPen(pen(INK, 5))
    painter.setBrush(QColor(theme.outlines[group.style]))
    painter.drawPath(shape)
    painter.translate(-33, 0)
    strokes.write(painter, group.label, INK, 60)
    painter.translate(words / 2 + 35, 0)
    painter.scale(0.95, 0.95)
    theme.draw_mine(painter, INK, INK)
