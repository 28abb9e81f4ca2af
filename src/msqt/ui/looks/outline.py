"""A cell's polygon, in a space where a circle 100 wide fits inside it, with its centre at 0."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

Colour = str | QColor
Each = float | tuple[float, ...]  # for all the edges or corners, or one for each


class Coast(NamedTuple):
    """Where open cells touch a hidden one. Edge n runs from corner n to the next."""

    edges: Sequence[bool]
    corners: Sequence[bool]


class Outline:
    def __init__(self, corners: Sequence[complex], pixel: float) -> None:
        """The `corners` go clockwise, as x + yj. `pixel` is the size of one of the screen's."""
        self.corners, self.pixel = corners, pixel
        edges = (end - start for start, end in zip(corners, (*corners[1:], corners[0]), strict=True))
        # In a cell of a few pixels, corners may fall together or in line.
        self.outward = [-1j * along / (abs(along) or 1) for along in edges]
        self._paths: dict[tuple[Each, Each], QPainterPath] = {}

    def whole_pixels(self, length: float) -> float:
        """A line of such a width is sharp."""
        return max(1, round(length / self.pixel)) * self.pixel

    def inset(self, by: Each) -> list[complex]:
        """Return the corners once each edge has moved inward."""
        shifts, moved = self._for_each(by), []
        for index, corner in enumerate(self.corners):
            before, after = self.outward[index - 1], self.outward[index]
            sine = (before.conjugate() * after).imag
            shift = shifts[index - 1] * after - shifts[index] * before
            moved.append(corner + 1j * shift / sine if abs(sine) > 1e-9 else corner)
        return moved

    def path(self, inset: Each = 0, rounding: Each = 0) -> QPainterPath:
        """`inset` is for the edges and `rounding` for the corners. Many tiles share the path, so leave it as it is."""
        if (inset, rounding) not in self._paths:
            self._paths[inset, rounding] = _rounded(self.inset(inset), self._for_each(rounding))
        return self._paths[inset, rounding]

    def _for_each(self, value: Each) -> tuple[float, ...]:
        return value if isinstance(value, tuple) else (value,) * len(self.corners)


def _rounded(corners: Sequence[complex], reaches: Sequence[float]) -> QPainterPath:
    path = QPainterPath()
    for index, (corner, reach) in enumerate(zip(corners, reaches, strict=True)):
        back, on = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
        start = corner + back * min(0.5, reach / (abs(back) or 1))
        (path.lineTo if index else path.moveTo)(start.real, start.imag)
        if reach:
            end = corner + on * min(0.5, reach / (abs(on) or 1))
            path.quadTo(corner.real, corner.imag, end.real, end.imag)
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
