"""The flag, the mine and the outlines of cells, in a space where a cell is 100 wide with its centre at 0."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF


def pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def polar(radius: float, degrees: float) -> QPointF:
    return QPointF(radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)))


def star(outer: float, inner: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([polar(inner if point % 2 else outer, 18 * point) for point in range(20)]))
    return path


def draw_flag(painter: QPainter, cloth: str, pole: str) -> None:
    painter.setPen(pen(cloth, 6))
    painter.setBrush(QColor(cloth))
    painter.drawPolygon(QPolygonF([QPointF(-12, -25), QPointF(23, -11), QPointF(-12, 3)]))
    painter.setPen(pen(pole, 7))
    painter.drawLine(QLineF(-14, -26, -14, 24))


def draw_mine(painter: QPainter, colour: str, glint: str) -> None:
    painter.setPen(pen(colour, 6))
    painter.drawLines([QLineF(polar(28, turn), polar(-28, turn)) for turn in range(0, 180, 45)])
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), 19, 19)
    painter.setPen(pen(glint, 10))
    painter.drawPoint(QPointF(-7, -7))


def draw_cross(painter: QPainter, colour: str, halo: str) -> None:
    for ink, width in ((halo, 10), (colour, 6)):
        painter.setPen(pen(ink, width))
        painter.drawLines([QLineF(-32, -32, 32, 32), QLineF(32, -32, -32, 32)])


def rounded_square(half: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), radius, radius)
    return path


def rounded_hexagon(half: float, turned: bool) -> QPainterPath:
    corners, path = (
        [polar(half / math.cos(math.pi / 6), 30 * (not turned) + 60 * turn) for turn in range(6)],
        QPainterPath(),
    )
    path.moveTo(corners[-1] * 0.5 + corners[0] * 0.5)
    for before, corner, after in zip([corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False):
        path.lineTo(corner + (before - corner) * 0.16)
        path.quadTo(corner, corner + (after - corner) * 0.16)
    path.closeSubpath()
    return path
