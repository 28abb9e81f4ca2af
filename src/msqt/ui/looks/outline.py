"""A cell's polygon, in a space where a circle 100 wide fits inside it, with its centre at 0."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

Colour = str | QColor


class Coast(NamedTuple):
    """Where open cells touch a hidden one. Edge n runs from corner n to the next."""

    edges: Sequence[bool]
    corners: Sequence[bool]


class Outline(NamedTuple):
    corners: Sequence[complex]  # clockwise, as x + yj
    pixel: float  # the size of one of the screen's

    def whole_pixels(self, length: float) -> float:
        """A line of such a width is sharp."""
        return max(1, round(length / self.pixel)) * self.pixel

    def outward(self, edge: int) -> complex:
        along = self.corners[(edge + 1) % len(self.corners)] - self.corners[edge]
        return -1j * along / (abs(along) or 1)  # in a cell of a few pixels, corners may fall together or in line

    def inset(self, by: float | Sequence[float]) -> list[complex]:
        """Return the corners once each edge has moved inward."""
        shifts, moved = by if isinstance(by, Sequence) else [by] * len(self.corners), []
        for index, corner in enumerate(self.corners):
            before, after = self.outward(index - 1), self.outward(index)
            sine = (before.conjugate() * after).imag
            moved.append(
                corner + 1j * (shifts[index - 1] * after - shifts[index] * before) / sine
                if abs(sine) > 1e-9
                else corner
            )
        return moved

    def path(self, inset: float | Sequence[float] = 0, rounding: float | Sequence[float] = 0) -> QPainterPath:
        """`inset` is for each edge and `rounding` for each corner, or one value for all."""
        corners, path = self.inset(inset), QPainterPath()
        reaches = rounding if isinstance(rounding, Sequence) else [rounding] * len(corners)
        for index, (corner, reach) in enumerate(zip(corners, reaches, strict=True)):
            sides = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
            start, end = (point(corner + side * min(0.5, reach / (abs(side) or 1))) for side in sides)
            (path.lineTo if index else path.moveTo)(start)
            if reach:
                path.quadTo(point(corner), end)
        path.closeSubpath()
        return path


def point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def polygon(*corners: complex) -> QPolygonF:
    return QPolygonF([point(corner) for corner in corners])


def polar(radius: float, degrees: float) -> QPointF:
    return QPointF(radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)))


def pen(colour: Colour, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def faded(colour: Colour, opacity: float) -> QColor:
    (result := QColor(colour)).setAlphaF(opacity)
    return result


def star(outer: float, inner: float, points: int = 10) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([polar(inner if n % 2 else outer, 180 * n / points) for n in range(2 * points)]))
    return path
