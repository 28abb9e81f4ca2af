"""The sea chart. Hidden cells are sea, open cells are sand, and a coastline runs between them."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from msqt.rules.metrics import format_time
from msqt.ui.looks import strokes
from msqt.ui.looks.outline import Coast, Colour, Outline, faded, pen, point, polar
from msqt.ui.looks.theme import Plate, Theme

_BAY = 480  # the rounding of a corner with land on both sides, times the square of the number of corners
_FIGURES = 0.42  # of a counter's height


class Day(Theme):
    window, panel, hover, border = "#e4eeee", "#ffffff", "#d3e4e5", "#c5d6d8"
    text, muted, disabled, accent, on_accent = "#16303d", "#4f6168", "#93a3a7", "#0b6f86", "#ffffff"
    good, bad, warning, gold, cursor = "#0c7040", "#bd2129", "#835400", "#ffcb47", "#0c1f29"
    hidden, open = ("#177a92", "#1a7f97", "#126a80"), ("#fff8e4", "#fcf2d7", "#f8ebc8")
    on_hidden, foam, flag, mine, blast = "#fffdf6", "#9fe3e0", "#ff6b57", "#06181f", "#d92d35"
    swept, risk, rings = "#17915a", "#b3262e", ("#8f5a00", "#b0207a", "#5b35c4", "#075e7d")
    numbers = (
        "#1c5fd1",
        "#187537",
        "#c72626",
        "#7636c2",
        "#a64d00",
        "#00707d",
        "#4a3f2a",
        "#5f6876",
        "#b0177c",
        "#5a6600",
        "#28308f",
        "#7d1228",
    )
    tide, rounding = "#19b3d1", 12
    bed, grid = "#0f6478", "#efdfb8"  # between hidden cells, and between open ones

    def draw_hidden(self, painter: QPainter, cell: Outline, colour: str, coast: Coast) -> None:
        foam, gap = cell.whole_pixels(7), cell.whole_pixels(2.6)
        bed = self.bed if colour in self.hidden else QColor(colour).darker(122).name()
        edges, reach = coast.edges, _BAY / len(cell.corners) ** 2
        bays = tuple(reach * (edge and edges[index - 1]) for index, edge in enumerate(edges))
        _fill(painter, cell, self.open[1] if any(bays) else self.foam if any(edges) else bed)
        if any(bays):
            painter.fillPath(cell.path(0, bays), QColor(self.foam))
        if any(edges):
            shores = tuple(foam if edge else -cell.pixel for edge in edges)
            painter.fillPath(cell.path(shores, tuple(0.8 * bay for bay in bays)), QColor(bed))
        tile = cell.path(tuple(foam if edge else gap for edge in edges), tuple(0.8 * bay or 13 for bay in bays))
        painter.fillPath(tile, QColor(colour))
        painter.setPen(pen(self.foam, 2 * foam))
        for index, corner in enumerate(cell.corners):
            if coast.corners[index] and not (edges[index] or edges[index - 1]):  # off a headland
                painter.drawPoint(point(corner))

    def draw_open(self, painter: QPainter, cell: Outline, colour: str) -> None:
        _fill(painter, cell, colour)
        painter.strokePath(cell.path(), pen(self.grid, cell.pixel))

    def draw_number(self, painter: QPainter, text: str, colour: Colour) -> None:
        strokes.write(painter, text, colour, 52 if len(text) == 1 else 42)

    def draw_flag(self, painter: QPainter, cloth: str) -> None:
        pennant = QPainterPath(QPointF(-13, -26))
        pennant.cubicTo(0, -30, 10, -16, 29, -13)
        pennant.cubicTo(12, -4, 0, 4, -13, 4)
        pennant.closeSubpath()
        painter.strokePath(pennant, pen(self.on_hidden, 8))  # coral alone is as dark as the sea
        painter.setPen(pen(cloth, 2))
        painter.setBrush(QColor(cloth))
        painter.drawPath(pennant)
        painter.setPen(pen(self.on_hidden, 7))
        painter.drawLines([QLineF(-16, -28, -16, 27), QLineF(-26, 28, -5, 28)])

    def draw_mine(self, painter: QPainter, colour: str, glint: str) -> None:
        painter.setPen(pen(colour, 8))
        painter.drawLines([QLineF(polar(28, turn), polar(-28, turn)) for turn in range(0, 180, 45)])
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(), 17, 17)
        painter.setPen(pen(glint, 9))
        painter.drawPoint(QPointF(-7, -7))

    def draw_plate(self, painter: QPainter, rect: QRectF, kind: Plate, fill: Colour, edge: Colour) -> None:
        width, radius = (1, self.rounding + 4) if kind == "card" else (1.5, self.rounding)
        painter.setPen(pen(edge, width))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)
        if kind == "pressed":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(self.text, 0.14))
            painter.drawRoundedRect(rect, radius, radius)

    def counter_width(self, height: int, value: int, *, clock: bool) -> int:
        text = format_time(value, hundredths=False).rjust(5, "0") if clock else str(value).rjust(2, "0")
        return round(max(strokes.width_of(each, _FIGURES * height) for each in ("00:00", text))) + 4

    def draw_counter(self, painter: QPainter, rect: QRectF, value: int, *, clock: bool) -> None:
        """Both stand against New Game, which is between them."""
        text, height = format_time(value, hundredths=False) if clock else str(value), _FIGURES * rect.height()
        width = strokes.width_of(text, height)
        painter.translate(rect.left() + 2 + width / 2 if clock else rect.right() - 2 - width / 2, rect.center().y())
        strokes.write(painter, text, self.text, height, 2.7)
        if not clock:
            painter.translate(-width / 2 - 0.6 * height, 0)
            painter.scale(height / 60, height / 60)
            painter.setPen(pen(self.flag, 6))
            painter.setBrush(QColor(self.flag))
            painter.drawPolygon([QPointF(-17, -27), QPointF(18, -13), QPointF(-17, 1)])
            painter.setPen(pen(self.text, 7))
            painter.drawLine(QLineF(-18, -28, -18, 28))


class Night(Day):
    window, panel, hover, border = "#0a141b", "#14252f", "#203845", "#2a4452"
    text, muted, disabled, accent, on_accent = "#eaf3f4", "#9bb1b9", "#566d77", "#5fd3e0", "#06222a"
    good, bad, warning, gold, cursor = "#68d88e", "#ff8f88", "#ffcf6b", "#ffcb47", "#ffffff"
    hidden, open = ("#17697d", "#1a6f84", "#11566a"), ("#1b2a33", "#1e2e38", "#243641")
    foam, tide, flag, mine = "#7fdbe0", "#1c8aa3", "#ff7d68", "#03090d"
    swept, rings = "#1c8552", Theme.outlines
    numbers = (
        "#74b2ff",
        "#68d88e",
        "#ff8079",
        "#c7a0ff",
        "#ffae55",
        "#55dde8",
        "#fff6dc",
        "#a6aebb",
        "#ff8fd0",
        "#cfe04a",
        "#b4bcff",
        "#ffc2b8",
    )
    bed, grid, dimming = "#0d4655", "#2b3f4a", 0.46


def _fill(painter: QPainter, cell: Outline, colour: str) -> None:
    """It reaches a little too far, or the window would show between two smoothed edges."""
    painter.fillPath(cell.path(-cell.pixel / 2), QColor(colour))
